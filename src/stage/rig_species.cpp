#include "stage/rig_species.hpp"

#include <bakestone/entity/rig_renderer.hpp>
#include <bakestone/io/rig_reader.hpp>

#include <utility>

namespace bakestone {
namespace {

class RigSpecies final : public Species {
public:
    RigSpecies(Assets assets, Rig rig) : assets_(std::move(assets)), rig_(std::move(rig)) {}

    [[nodiscard]] std::unique_ptr<LivingEntityRenderer> makeRenderer() const override {
        return std::make_unique<RigRenderer>(assets_, rig_);
    }

private:
    Assets assets_;
    Rig rig_;
};

} // namespace

Result<std::shared_ptr<const Species>> speciesOfRigFile(const std::filesystem::path& file,
                                                        const Assets& assets, Posing& posing) {
    return loadRig(file, assets.diagnostics(),
                   {.texture = std::exchange(posing.texture, {}),
                    .animations = std::exchange(posing.animationFiles, {}),
                    .geometry = std::exchange(posing.geometry, {}),
                    .limits = assets.limits()})
        .map([&](const Rig& rig) -> std::shared_ptr<const Species> {
            return std::make_shared<RigSpecies>(assets, rig);
        });
}

} // namespace bakestone
