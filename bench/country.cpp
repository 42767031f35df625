#include "country.hpp"

#include "core/files.hpp"
#include "generated_world.hpp"
#include "terrain/grid_maths.hpp"

#include <bakestone/io/build_reader.hpp>

namespace bakestone::bench {
namespace {

constexpr double kLowestFlight = 110.0;

class RepeatedWorld final : public World {
public:
    explicit RepeatedWorld(MemoryWorld tile)
        : tile_(std::move(tile)), sections_(sectionsOf(tile_.bounds())) {}

    [[nodiscard]] HeightRange heights() const override { return tile_.heights(); }
    [[nodiscard]] bool hasLight() const override { return tile_.hasLight(); }
    bool readSection(const SectionPos& position, SectionData& out) const override {
        const SectionPos size = sections_.max - sections_.min + 1;
        const SectionPos inTile = sections_.min + (position % size + size) % size;
        return tile_.readSection({inTile.x, position.y, inTile.z}, out);
    }

private:
    MemoryWorld tile_;
    BlockBox sections_;
};

} // namespace

Country generatedCountry(const Assets& assets) {
    return {"the generated world", std::make_unique<GeneratedWorld>(assets), kLowestFlight};
}

std::optional<Country> realCountry(const Settings& settings, const Assets& assets) {
    for (const std::filesystem::path& path : settings.scenes) {
        Build build = loadBuild(path, assets).value();
        if (build.format == "anvil" && build.blocks > 0) {
            const double height = std::max(kLowestFlight, build.world.bounds().max.y + 2.0);
            return Country{displayName(path.filename()),
                           std::make_unique<RepeatedWorld>(std::move(build.world)), height};
        }
    }
    return std::nullopt;
}

Country loadCountry(const Settings& settings, const Assets& assets) {
    std::optional<Country> real = realCountry(settings, assets);
    return real ? std::move(*real) : generatedCountry(assets);
}

} // namespace bakestone::bench
