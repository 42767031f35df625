#pragma once

#include "block/traits_table.hpp"
#include "scene/painter.hpp"

#include <deque>
#include <unordered_map>

namespace bakestone {

inline constexpr const char* kSceneryFile = "assets/bakestone/scenery.json";

/// Which painter draws what, from every pack's `scenery.json`. It is a part of a workshop, and makes each
/// painter when it is first needed.
class PainterTable {
public:
    /// How one state is painted.
    struct BlockRole {
        std::size_t rule = 0;
        BlockState block; ///< Completed.
        std::string captured;
        bool paints = false; ///< False for the painter "none".
        bool far = false;
    };

    explicit PainterTable(Workshop& workshop);

    /// Null if no rule matches. It lasts as long as the table.
    [[nodiscard]] const BlockRole* roleOf(StateId state);
    void paint(const BlockRole& role, const PlacedBlock& block, Canvas& canvas);

    /// Empty if no rule matches.
    [[nodiscard]] std::string_view painterNameOf(const ResourceId& entity);
    void foresee(const EntityRecord& entity);
    void paint(const EntityRecord& entity, Canvas& canvas);

private:
    template <class Painter>
    struct Rule {
        BlockSelector selector;
        JsonValue source;
        std::string_view name;
        std::optional<std::unique_ptr<Painter>> painter; ///< Null if no painter has that name.
    };

    struct EntityRole {
        Rule<EntityPainter>* rule = nullptr;
        std::string captured;
    };

    template <class Painter>
    static void readRules(const JsonValue& list, std::vector<Rule<Painter>>& rules);
    template <class Painter, class Make>
    [[nodiscard]] Painter* painterOf(Rule<Painter>& rule, Make make);
    [[nodiscard]] const BlockRole* findRole(StateId state);
    [[nodiscard]] const EntityRole& roleOf(const ResourceId& entity);

    Workshop& workshop_;
    std::vector<JsonDocument> documents_;
    std::vector<Rule<BlockPainter>> blockRules_; ///< Later ones win.
    std::vector<Rule<EntityPainter>> entityRules_;
    std::deque<BlockRole> blockRoles_;
    std::vector<std::optional<const BlockRole*>> byState_;
    std::unordered_map<ResourceId, EntityRole> byEntity_;
    int depth_ = 0; ///< Of entities that are being painted, one inside another.
};

} // namespace bakestone
