#pragma once

#include "io/build/build_assembler.hpp"

namespace bakestone {

/// The top tags of a chunk. Looking one up in the NBT itself would walk through all its sections.
class ChunkTags {
public:
    explicit ChunkTags(const NbtTag& root);

    [[nodiscard]] NbtTag operator[](std::string_view key) const;

private:
    static constexpr std::size_t kMostKept = 64;

    NbtTag root_;
    std::vector<NbtTag> first_;
};

/// A finished chunk of Minecraft 1.18 or later. It has been checked, and is a view of its NBT.
class Chunk {
public:
    /// Whether the game has generated all its blocks.
    [[nodiscard]] static bool isFinished(const ChunkTags& root);
    /// Where it says that it lies. Nothing if it does not say, or that is out of range.
    [[nodiscard]] static std::optional<ColumnPos> storedColumn(const ChunkTags& root);
    /// The same from two tags.
    [[nodiscard]] static std::optional<ColumnPos> columnAt(const NbtTag& x, const NbtTag& z);

    /// Fails with no `column`, or when its blocks cannot be read.
    [[nodiscard]] static Result<Chunk> parse(const ChunkTags& root, const std::optional<ColumnPos>& column);

    /// The whole height of its dimension.
    [[nodiscard]] BlockBox box() const;

    /// Fails only past a limit. `place` is what its losses call it.
    [[nodiscard]] Result<void> addTo(BuildAssembler& out, std::string_view place) const;

private:
    /// A palette, and indices of equal width that never run from one long into the next.
    struct PalettedCells {
        NbtTag palette;
        std::span<const std::byte> longs;
        std::size_t cells = 0;
        unsigned bits = 0; ///< 0 when every cell has the first entry.

        [[nodiscard]] static Result<PalettedCells> parse(const NbtTag& tag, std::size_t cells,
                                                         unsigned fewestBits);

        [[nodiscard]] std::size_t indexAt(std::size_t cell) const;
        /// Gives how many cells have an index that is not in `states`; those become air.
        std::size_t unpack(Palette states, std::span<StateId> out) const;
    };

    struct Section {
        int y = 0;
        PalettedCells blocks;
        NbtTag biomes;
        std::span<const std::byte> skyLight; ///< Four bits a cell, or empty, unless it is damaged.
        std::span<const std::byte> blockLight;
    };

    [[nodiscard]] static Result<Section> parseSection(const NbtTag& tag);
    static Result<void> readLight(const Section& section, bool underOpenSky, std::vector<Light>& light);
    /// A failure leaves the best guess in `biomes`.
    static Result<void> readBiomes(const NbtTag& tag, const SectionPos& position, BiomeTable& table,
                                   std::vector<Biome>& biomes);

    ColumnPos column_{0};
    int lowest_ = 0; ///< In sections.
    int highest_ = 0;
    std::optional<int> dataVersion_;
    bool isLit_ = false;
    std::vector<Section> sections_;
};

} // namespace bakestone
