#pragma once

#include "scene/plot.hpp"

#include <unordered_map>

namespace bakestone {

using EntitiesBySection = std::unordered_map<SectionPos, SectionEntities, GridHash>;

/// What is made for a camera outlasts this many calls without it: enough for any number of players that a
/// terrain follows, and for one who steps back and forth.
inline constexpr std::uint64_t kCallsKept = 64;

/// The sections that are near enough to a camera.
struct Vicinity {
    SectionPos center{0};
    double distance = 0.0;

    [[nodiscard]] static Vicinity of(const Camera& camera, double blocks);

    /// True if any point of the section is within the distance of any point of the camera's.
    [[nodiscard]] bool contains(const SectionPos& section) const;

    bool operator==(const Vicinity&) const = default;
};

/// Finds the sections that have something to draw for a camera.
class Reach {
public:
    struct Section {
        SectionPos position{0};
        Sight sight = Sight::Near;
    };

    /// In `GridOrder`. The span lasts until the next call.
    [[nodiscard]] std::span<const Section> find(const TerrainLink& link, BlockCasting& casting,
                                                const EntitiesBySection& entities, const Vicinity& vicinity);

    /// A section has got its first entity, or lost its last.
    void entitiesChanged() { vicinity_.reset(); }

private:
    struct ColumnSurvey {
        std::uint64_t revision = 0;
        std::vector<Section> sections; ///< That have a block to draw, and from how far it may show.
    };

    [[nodiscard]] static ColumnSurvey survey(const ColumnGrid& grid, Column& column, BlockCasting& casting);

    std::unordered_map<ColumnPos, ColumnSurvey, GridHash> columns_;
    std::vector<Section> found_;
    std::optional<Vicinity> vicinity_; ///< That `found_` is for, with the next.
    std::uint64_t revision_ = 0;
};

} // namespace bakestone
