#pragma once

#include "terrain/column.hpp"

#include <bakestone/core/direction.hpp>

#include <vector>

namespace bakestone {

/// Keeps sky and block light equal to what the loaded columns give, whatever order they came or changed in.
///
/// Light loses the opacity of the cell that it enters, and at least 1, except that full sky light falls
/// freely through clear cells. It cannot cross a wall that the shapes on its two sides cover between them.
class LightEngine {
public:
    /// For a column that has just been linked to its neighbours.
    void add(Column& column);
    /// For a column that its neighbours have just been unlinked from, and that still points to them.
    void remove(Column& column);
    /// Notes that the contents of a cell have changed, for `relight`.
    void cellChanged(const SectionRef& section, std::size_t cell);
    /// Appends the sections whose light it has changed.
    void relight(std::vector<SectionChange>& changes);

private:
    /// Its value is the place of its plane in a `SectionLight`.
    enum class Channel : std::uint8_t { Block, Sky };
    static constexpr std::array<Channel, 2> kChannels = {Channel::Block, Channel::Sky};

    [[nodiscard]] static LightPlane& planeOf(LoadedSection& section, Channel channel) {
        return section.contents.light.planes[static_cast<std::size_t>(channel)];
    }

    struct Node {
        Column* column = nullptr;
        std::uint32_t index = 0; ///< y * 256 + z * 16 + x, from the bottom of the column.

        [[nodiscard]] LoadedSection& section() const { return column->sections[index / kSectionCells]; }
        [[nodiscard]] const PaletteEntry& entry() const {
            return section().contents.blocks->at(index % kSectionCells);
        }
        [[nodiscard]] int level(Channel channel) const {
            return static_cast<int>(planeOf(section(), channel)[index % kSectionCells]);
        }
        /// Its column is null past the edge of what is loaded.
        template <Direction Towards>
        [[nodiscard]] Node step() const;
    };

    struct Darkened {
        Node node;
        int level = 0; ///< What it had.
    };

    /// A cell that is lighting its neighbours, most of which are in its own section.
    struct Shining {
        Node node;
        const SectionBlocks& blocks;
        const PaletteEntry& entry;
        const std::uint8_t* levels; ///< Its section's plane, as it was before this cell shone.
    };

    struct Draft {
        SectionRef where;
        Channel channel = Channel::Block;
        LightPlane before;
    };

    void fillSkyLight(Column& column);
    void addEmitters(Column& column);
    void exchangeWithNeighbours(Column& column, Channel channel);

    void set(const Node& node, Channel channel, int level);
    void draft(const SectionRef& where, Channel channel);
    void enqueue(const Node& node, int level);
    void addEmitter(const Node& node);
    void darken(const Node& node, Channel channel);
    void spreadLight(Channel channel);
    void spreadDarkness(Channel channel);
    template <Direction Towards>
    void spreadLightTo(const Shining& from, Channel channel, int level);
    template <Direction Towards>
    void spreadDarknessTo(const Darkened& from, Channel channel);
    void commit(std::vector<SectionChange>* changes);

    template <class Visit>
    void forEachBorderPair(Column& column, Channel channel, int leastGap, Visit&& visit);

    std::array<std::vector<Node>, 16> lit_; ///< Cells that have yet to shine, by level.
    std::vector<Darkened> darkened_;
    std::vector<Node> changed_;
    std::vector<Draft> drafts_;
};

} // namespace bakestone
