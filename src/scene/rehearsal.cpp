#include "scene/rehearsal.hpp"

#include "scene/painter_table.hpp"
#include "terrain/grid_maths.hpp"

#include <algorithm>

namespace bakestone {
namespace {

/// Takes whatever is painted, and keeps nothing.
class RehearsalCanvas final : public Canvas, public Surroundings {
public:
    explicit RehearsalCanvas(const MemoryWorld& world) : world_(world) {}

    /// For the next thing.
    RehearsalCanvas& at(const glm::dvec3& position) {
        list_.clear(position);
        poses_ = {};
        return *this;
    }

    [[nodiscard]] const RenderContext& context() const override { return context_; }
    [[nodiscard]] const Surroundings& around() const override { return *this; }
    /// It may look things up only as it draws.
    void addMover(const WorldBox& /*bounds*/, Mover mover, Sight /*sight*/) override {
        PoseStack poses;
        mover({camera_}, {poses, list_, this});
    }
    void hideModel() override {}
    void animateAs(AnimatedBlock /*block*/) override {}
    void fault(std::string /*message*/) override {}
    void undrawn(const ResourceId& /*id*/) override {}

    [[nodiscard]] Light lightAt(const glm::dvec3& /*point*/) const override { return {}; }
    [[nodiscard]] std::optional<double> groundBelow(const glm::dvec3& /*point*/,
                                                    double /*reach*/) const override {
        return std::nullopt;
    }
    [[nodiscard]] StateId stateAt(const BlockPos& position) const override { return world_.block(position); }
    [[nodiscard]] HeightRange heights() const override { return world_.heights(); }

private:
    const MemoryWorld& world_;
    Camera camera_;
    PoseStack poses_;
    DrawList list_;
    RenderContext context_{poses_, list_, this};
};

void rehearseBlocks(const MemoryWorld& world, PainterTable& table, RehearsalCanvas& canvas) {
    std::vector<const PainterTable::BlockRole*> roles; // By state.
    for (const StateId state : world.states()) {
        if (const PainterTable::BlockRole* role = table.roleOf(state); role != nullptr && role->paints) {
            roles.resize(static_cast<std::size_t>(state) + 1);
            roles.back() = role;
        }
    }
    if (roles.empty()) {
        return;
    }
    const Nbt none;
    const auto data = std::make_unique<SectionData>();
    for (const SectionPos& section : world.sections()) {
        *data = {};
        world.readSection(section, *data);
        for (std::size_t cell = 0; cell < kSectionCells; ++cell) {
            const auto index = static_cast<std::size_t>(data->states[cell]);
            if (const PainterTable::BlockRole* role = index < roles.size() ? roles[index] : nullptr) {
                const BlockPos position = originOf(section) + cellOffset(cell);
                const BlockRecord* record = world.record(position);
                table.paint(*role,
                            {position, data->states[cell], role->block, role->captured,
                             record != nullptr ? record->data : none},
                            canvas.at(position));
            }
        }
    }
}

} // namespace

void lookUpScenery(const Assets& trial, const MemoryWorld& world, std::span<const EntityRecord> entities,
                   const SceneryOptions& options) {
    Workshop workshop(trial, options);
    auto& table = workshop.shared<PainterTable>();
    RehearsalCanvas canvas(world);
    rehearseBlocks(world, table, canvas);
    for (const EntityRecord& entity : entities) {
        if (isInWorld(entity.position)) {
            table.paint(entity, canvas.at(entity.position));
        }
    }
}

std::string entityPainterName(const Assets& assets, const ResourceId& entity) {
    Workshop workshop(assets, {});
    return std::string(workshop.shared<PainterTable>().painterNameOf(entity));
}

} // namespace bakestone
