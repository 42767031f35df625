#pragma once

#include "terrain/cell_flags.hpp"
#include "terrain/model_library.hpp"
#include "terrain/section_contents.hpp"

#include <vector>

namespace bakestone {

/// One mesher's flat tables of the blocks that it has met, filled as it goes, and the shapes of the section
/// at hand that no other shares. One thread at a time.
class BlockTable {
public:
    explicit BlockTable(std::shared_ptr<ModelLibrary> library) : library_(std::move(library)) {}

    /// Forgets the last section's one-off blocks, which may be gone by now.
    void beginSection();

    [[nodiscard]] CellFlags flagsOf(const PaletteEntry& entry) {
        const auto state = static_cast<std::size_t>(entry.state);
        if (state < flags_.size() && flags_[state].known && !entry.oneOff) [[likely]] {
            return flags_[state].flags;
        }
        return describe(entry);
    }

    /// For a block of the section at hand. It has no parts if there is no room for their shapes.
    [[nodiscard]] const PreparedBlock& prepare(const PaletteEntry& entry);

    [[nodiscard]] ShapeTable& sharedShapes() { return *library_->shapes(); }
    /// Nothing if the section has no room for them, and then it has `overflowed`.
    [[nodiscard]] std::optional<ShapeId> addOwnShapes(std::span<const QuadShape> shapes);
    [[nodiscard]] bool overflowed() const { return overflowed_; }
    /// Gives `quads` all the shapes that the section's records may name.
    void moveShapesInto(PackedQuads& quads);

private:
    struct KnownFlags {
        CellFlags flags;
        bool known = false;
    };

    CellFlags describe(const PaletteEntry& entry);

    std::shared_ptr<ModelLibrary> library_;
    std::vector<KnownFlags> flags_;            ///< By state.
    std::vector<const PreparedBlock*> blocks_; ///< By state.
    PreparedBlocks ownBlocks_;
    std::vector<QuadShape> ownShapes_;
    bool overflowed_ = false;
};

} // namespace bakestone
