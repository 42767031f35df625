// Sponge schematics, versions 1 to 3, as WorldEdit saves them: a palette, and an index for every cell.

#include "io/build/formats.hpp"

#include <fmt/format.h>

namespace bakestone {
namespace {

/// Palettes may have gaps, as some tools use the game's own numbers, so their tables need a bound.
constexpr int kHighestPaletteIndex = (1 << 20) - 1;

/// Numbers of seven bits a byte, lowest first, that can be read from any place.
class VarintArray {
public:
    explicit VarintArray(std::span<const std::byte> bytes) : bytes_(bytes) {
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            if (isLast(bytes[i]) && ++size_ % kStride == 0) {
                starts_.push_back(static_cast<std::uint32_t>(i + 1));
            }
        }
    }

    [[nodiscard]] std::uint64_t size() const { return size_; }

    /// A number of more than four bytes reads as one that no palette has.
    void read(std::uint64_t first, std::span<std::uint32_t> numbers) const {
        const std::byte* at = bytes_.data() + starts_[first / kStride];
        for (std::size_t skip = first % kStride; skip > 0; ++at) {
            skip -= isLast(*at) ? 1 : 0;
        }
        for (std::uint32_t& number : numbers) {
            number = static_cast<std::uint32_t>(*at) & 127U;
            for (std::size_t length = 1; !isLast(*at++); ++length) {
                number |= length < 4 ? (static_cast<std::uint32_t>(*at) & 127U) << (7 * length) : ~0U;
            }
        }
    }

private:
    static constexpr std::size_t kStride = 16;

    static bool isLast(std::byte byte) { return byte < std::byte{128}; }

    std::span<const std::byte> bytes_;
    std::vector<std::uint32_t> starts_{0}; ///< Of every `kStride`th number.
    std::uint64_t size_ = 0;
};

/// A side is an unsigned short, which NBT can only store as a signed one.
std::optional<int> spongeSide(const NbtTag& tag) {
    const int side = tag.integer().value_or(-1) & (tag.type() == NbtType::Short ? 0xFFFF : -1);
    return side >= 0 && side <= kFurthestBlock ? std::optional(side) : std::nullopt;
}

std::optional<std::size_t> paletteIndex(const NbtTag& entry) {
    const int index = entry.integer().value_or(-1);
    return index >= 0 && index <= kHighestPaletteIndex ? std::optional<std::size_t>(index) : std::nullopt;
}

/// A gap in the numbering is filled with a placeholder, so that a cell that points there shows.
Result<Palette> readSpongePalette(const NbtTag& entries, const NbtTag& declaredSize, BuildAssembler& out) {
    const Result<StateId> gap = out.state("bakestone:unreadable");
    Palette palette;
    std::size_t count = 0;
    for (const NbtTag& entry : entries) {
        const std::optional<std::size_t> index = paletteIndex(entry);
        if (!index) {
            return fail("", fmt::format("its palette gives \"{:.80}\" no index from 0 to {}", entry.name(),
                                        kHighestPaletteIndex));
        }
        const Result<StateId> state = gap ? out.state(entry.name()) : gap;
        if (!state) {
            return fail(state.error());
        }
        palette.resize(std::max(palette.size(), *index + 1), *gap);
        palette[*index] = *state;
        ++count;
    }
    if (const auto declared = declaredSize.integer(); declared && std::cmp_not_equal(*declared, count)) {
        out.warn(fmt::format("PaletteMax is {}, but the palette has {} entries; the entries are used",
                             *declared, count));
    }
    return palette;
}

/// Version 2 has a biome for each column, and version 3 one for each cell.
void attachSpongeBiomes(const NbtTag& schematic, DenseGrid& grid, const BuildAssembler& out) {
    const NbtTag nested = schematic["Biomes"];
    const NbtTag data = nested ? nested["Data"] : schematic["BiomeData"];
    if (!data) {
        return;
    }
    VarintArray indices(data.byteArray());
    const std::uint64_t columns = std::uint64_t{1} * grid.size.x * grid.size.z;
    if (indices.size() != columns && indices.size() != columns * grid.size.y) {
        out.warn("its biomes are ignored: there is not one for each column or cell");
        return;
    }
    std::vector<std::string_view> names;
    for (const NbtTag& entry : nested ? nested["Palette"] : schematic["BiomePalette"]) {
        if (const std::optional<std::size_t> index = paletteIndex(entry)) {
            names.resize(std::max(names.size(), *index + 1));
            names[*index] = entry.name();
        }
    }
    const std::uint64_t layerStep = indices.size() == columns ? 0 : columns;
    grid.biomeAt = [indices = std::move(indices), names = std::move(names), layerStep,
                    width = static_cast<std::uint64_t>(grid.size.x)](const BlockPos& cell) {
        std::uint32_t index = 0;
        indices.read(cell.y * layerStep + cell.z * width + cell.x, {&index, 1});
        return index < names.size() ? names[index] : std::string_view();
    };
}

/// Version 3 keeps the game's own keys under "Data", though some writers put them beside "Id" there too.
std::pair<NbtTag, NbtTag> spongeIdAndData(const NbtTag& entry, int version) {
    const NbtTag nested = version == 3 ? entry["Data"] : NbtTag();
    const NbtTag data = nested.type() == NbtType::Compound ? nested : entry;
    const NbtTag id = entry["Id"];
    return {id ? id : data["id"], data};
}

/// Before version 3 WorldEdit saved entities in the world's coordinates, in which the low corner is the
/// Offset, while other writers count from the corner.
class SpongeEntityPlacer {
public:
    SpongeEntityPlacer(const NbtTag& entities, const glm::dvec3& offset, const BlockBox& box)
        : offset_(offset), box_(box) {
        for (const NbtTag& entity : entities) {
            const std::optional<glm::dvec3> saved = savedPoint(entity["Pos"]);
            votes_ += saved ? voteOf(*saved) : 0;
        }
    }

    /// In the way that puts it in the box. If both or neither do, in the way of most of the others.
    [[nodiscard]] glm::dvec3 placed(const glm::dvec3& saved) const {
        const int vote = voteOf(saved);
        return (vote != 0 ? vote : votes_) > 0 ? saved : saved - offset_;
    }

private:
    /// Positive for counting from the corner.
    [[nodiscard]] int voteOf(const glm::dvec3& saved) const {
        const auto inside = [this](const glm::dvec3& at) { return box_.contains(glm::floor(at)) ? 1 : 0; };
        return inside(saved) - inside(saved - offset_);
    }

    glm::dvec3 offset_;
    BlockBox box_;
    std::int64_t votes_ = 0;
};

Result<void> addSpongeRecords(const NbtTag& schematic, int version, const BlockBox& box,
                              BuildAssembler& out) {
    const NbtTag nested = schematic["Blocks"];
    const NbtTag blockEntities = (nested ? nested : schematic)["BlockEntities"];
    for (const NbtTag& entry : out.recordList(blockEntities ? blockEntities : schematic["TileEntities"])) {
        const auto [id, data] = spongeIdAndData(entry, version);
        if (auto added = out.addBlockEntity({entry["Pos"].triple(), id, data}, box); !added) {
            return added;
        }
    }
    const NbtTag entities = out.recordList(schematic["Entities"]);
    const glm::dvec3 offset =
        savedPoint(version < 3 ? schematic["Offset"] : NbtTag()).value_or(glm::dvec3(0.0));
    const SpongeEntityPlacer placer(entities, offset, box);
    for (const NbtTag& entry : entities) {
        const auto [id, data] = spongeIdAndData(entry, version);
        const std::optional<glm::dvec3> saved = savedPoint(entry["Pos"]);
        if (auto added = out.addEntity({saved ? std::optional(placer.placed(*saved)) : saved, id, data});
            !added) {
            return added;
        }
    }
    return {};
}

} // namespace

Result<void> readSponge(const NbtTag& schematic, BuildAssembler& out) {
    const NbtTag nested = schematic["Blocks"];
    const int version = schematic["Version"].integer().value_or(nested ? 3 : 2);
    if (version < 1 || version > 3) {
        return fail("",
                    fmt::format("it is a Sponge schematic of version {}; versions 1 to 3 are read", version));
    }
    const auto width = spongeSide(schematic["Width"]);
    const auto height = spongeSide(schematic["Height"]);
    const auto length = spongeSide(schematic["Length"]);
    if (!width || !height || !length) {
        return fail("", "its Width, Height or Length is missing or out of range");
    }
    DenseGrid grid{.size = {*width, *height, *length}};
    out.declare(fmt::format("sponge v{}", version), grid.low, grid.size);
    // Version 1 has no place for a DataVersion, and WorldEdit wrote it for Minecraft 1.13.2.
    constexpr int kDataVersionOfVersion1 = 1631;
    out.setDataVersion(schematic["DataVersion"].integer().value_or(version == 1 ? kDataVersionOfVersion1
                                                                                : kTodaysDataVersion));
    const BlockBox box{grid.low, grid.size - 1};
    if (auto reserved = out.reserve(box); !reserved) {
        return reserved;
    }
    const NbtTag data = nested ? nested["Data"] : schematic["BlockData"];
    if (version == 3 && !nested && !data) {
        return addSpongeRecords(schematic, version, box, out); // it may hold only entities or biomes
    }

    const VarintArray indices(data.byteArray());
    const double cells = 1.0 * *width * *height * *length;
    if (const auto stored = static_cast<double>(indices.size()); stored != cells) {
        std::string fault = fmt::format("it has data for {} cells, but its size holds {}", stored, cells);
        if (stored < cells) {
            return fail("", std::move(fault));
        }
        out.warn(std::move(fault));
    }
    const NbtTag entries = (nested ? nested : schematic)["Palette"];
    if (entries.type() != NbtType::Compound) {
        return fail("", "it has no Palette; numeric block ids are not read");
    }
    return readSpongePalette(entries, schematic["PaletteMax"], out).and_then([&](Palette&& palette) {
        grid.palette = std::move(palette);
        grid.readCells = [&indices](std::uint64_t first, std::span<std::uint32_t> row) {
            indices.read(first, row);
        };
        attachSpongeBiomes(schematic, grid, out);
        out.addGrid(grid);
        return addSpongeRecords(schematic, version, box, out);
    });
}

} // namespace bakestone
