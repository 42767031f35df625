#include <bakestone/scene/scenery.hpp>

#include "block/assets_data.hpp"
#include "scene/animations.hpp"
#include "scene/block_entity_finder.hpp"
#include "scene/scenery_link.hpp"

#include <bakestone/core/precondition.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace bakestone {
namespace {

/// Adds them material by material, so that each takes one draw call.
void addCoatings(DrawList& list, std::span<const Still*> coatings) {
    list.beginCoatingGroup();
    while (!coatings.empty()) {
        const Material& material = coatings.front()->material;
        const auto others =
            std::ranges::partition(coatings, [&](const Still* still) { return still->material == material; });
        for (const Still* still : std::span(coatings.begin(), others.begin())) {
            list.addStill(still->mesh, material);
        }
        coatings = others;
    }
    list.endGroup();
}

/// Sets a flag for its own lifetime.
class BusyScope {
public:
    explicit BusyScope(bool& busy) : busy_(busy) { busy_ = true; }
    BusyScope(const BusyScope&) = delete;
    BusyScope& operator=(const BusyScope&) = delete;
    ~BusyScope() { busy_ = false; }

private:
    bool& busy_;
};

} // namespace

struct Scenery::Impl {
    /// All that is made from one `Assets`.
    struct Studio {
        Studio(const Assets& assets, const SceneryOptions& options)
            : workshop(assets, options), faults(assets.diagnostics(), options.file) {}

        Workshop workshop;
        FaultLog faults;
        SceneryId foreseen{}; ///< The painters have been shown the entities up to this one.
    };

    struct KeptPlot {
        Plot plot;
        std::uint64_t neededAt = 0; ///< The last frame that needed all that it holds.
        std::uint64_t drawnAt = 0;
        Sight drawnFrom = Sight::Near;
    };

    /// All that depends on the host's renderers too.
    struct Stock {
        Stock(Workshop& workshop, const HostRenderers& renderers) : casting(workshop, renderers) {}

        BlockCasting casting;
        Reach reach;
        BlockEntityFinder finder;
        std::map<SectionPos, KeptPlot, GridOrder> plots;
    };

    std::weak_ptr<const void> terrain;
    SceneryOptions options;
    HostRenderers renderers;
    EntitiesBySection entities;
    std::map<SceneryId, SectionPos> homes;
    std::uint64_t lastId = 0;

    std::unique_ptr<Studio> studio;
    std::unique_ptr<Stock> stock;
    Animations animations;
    DrawList scratch;
    PoseStack poses;
    std::vector<const Still*> coatings;
    std::uint64_t frame = 0;
    bool rendering = false;

    void checkIdle() const {
        detail::precondition(!rendering, "a BlockEntityRenderer may call only Scenery::animate");
    }

    void forgetAssets() {
        stock.reset();
        animations.forgetModels();
        studio.reset();
    }

    void followAssets(const Assets& assets) {
        if (!studio || &AssetsData::of(studio->workshop.assets()) != &AssetsData::of(assets)) {
            forgetAssets();
            studio = std::make_unique<Studio>(assets, options);
        }
        if (!stock) {
            stock = std::make_unique<Stock>(studio->workshop, renderers);
        }
    }

    void entitiesChanged(const SectionPos& section, bool emptiedOrBegun) const {
        if (!stock) {
            return;
        }
        if (emptiedOrBegun) {
            stock->reach.entitiesChanged();
        }
        if (const auto kept = stock->plots.find(section); kept != stock->plots.end()) {
            kept->second.plot.entitiesChanged();
        }
    }

    void add(SceneryId id, EntityRecord entity) {
        checkIdle();
        lastId = std::max(lastId, static_cast<std::uint64_t>(id));
        const SectionPos section = sectionOf(nearestBlock(entity.position));
        SectionEntities& own = entities[section];
        own.emplace_hint(own.end(), id, std::move(entity));
        homes.emplace_hint(homes.end(), id, section);
        entitiesChanged(section, own.size() == 1);
    }

    void foreseeEntities() {
        for (auto home = homes.upper_bound(studio->foreseen); home != homes.end(); ++home) {
            const EntityRecord& entity = entities.at(home->second).at(home->first);
            if (isInWorld(entity.position)) {
                studio->workshop.shared<PainterTable>().foresee(entity);
            } else { // No camera will ever come near it.
                studio->faults.report({entity.id, entity.position, static_cast<std::uint64_t>(home->first)},
                                      std::array{std::string(kOutOfWorld)}, {});
            }
        }
        studio->foreseen = SceneryId{lastId};
    }

    /// Marks the plots that this frame draws, and brings them up to date.
    void updatePlots(const TerrainLink& link, const Vicinity& vicinity) {
        std::erase_if(stock->plots,
                      [&](const auto& kept) { return kept.second.neededAt + kCallsKept < frame; });
        for (const Reach::Section& section : stock->reach.find(link, stock->casting, entities, vicinity)) {
            auto found = stock->plots.find(section.position);
            if (found == stock->plots.end()) {
                found =
                    stock->plots.emplace(section.position, KeptPlot{{section.position, section.sight}}).first;
            }
            KeptPlot& kept = found->second;
            if (section.sight == Sight::Near && kept.plot.sight() == Sight::Far) {
                kept.plot.comeNear();
            }
            kept.neededAt = kept.plot.sight() == section.sight ? frame : kept.neededAt;
            kept.drawnAt = frame;
            kept.drawnFrom = section.sight;
        }
        Easel easel(link, studio->workshop, studio->faults, scratch);
        for (auto& [position, kept] : stock->plots) {
            // The terrain lacks a model until its plot is dropped.
            if (kept.plot.hidesModels()) {
                kept.drawnAt = frame;
                kept.drawnFrom = Sight::Near;
            }
            if (kept.drawnAt == frame) {
                const auto own = entities.find(position);
                kept.plot.update(link, easel, stock->casting, own != entities.end() ? &own->second : nullptr);
            }
        }
    }

    [[nodiscard]] const Painted* paintedAt(const BlockPos& position) const {
        const auto kept = stock->plots.find(sectionOf(position));
        return kept != stock->plots.end() && kept->second.drawnAt == frame
                   ? kept->second.plot.paintedAt(position)
                   : nullptr;
    }

    template <class Visit>
    void forEachDrawn(Visit visit) const {
        if (!stock) {
            return;
        }
        for (const auto& [position, kept] : stock->plots) {
            if (kept.drawnAt == frame && kept.drawnFrom == Sight::Near) {
                kept.plot.forEachPainted(visit);
            }
        }
    }
};

Scenery::Scenery(Terrain& terrain, SceneryOptions options) : impl_(std::make_unique<Impl>()) {
    impl_->terrain = terrain.watch();
    setDistance(options.distance);
    impl_->options = std::move(options);
}

Scenery::Scenery(Scenery&&) noexcept = default;
Scenery& Scenery::operator=(Scenery&&) noexcept = default;
Scenery::~Scenery() = default;

SceneryId Scenery::add(EntityRecord entity) {
    const SceneryId id{impl_->lastId + 1};
    impl_->add(id, std::move(entity));
    return id;
}

void Scenery::add(std::span<const EntityRecord> entities) {
    for (const EntityRecord& entity : entities) {
        add(entity);
    }
}

bool Scenery::remove(SceneryId id) {
    impl_->checkIdle();
    const auto home = impl_->homes.find(id);
    if (home == impl_->homes.end()) {
        return false;
    }
    SectionEntities& own = impl_->entities.at(home->second);
    own.erase(id);
    impl_->entitiesChanged(home->second, own.empty());
    if (own.empty()) {
        impl_->entities.erase(home->second);
    }
    impl_->homes.erase(home);
    return true;
}

void Scenery::animate(const BlockPos& position, float amount) {
    impl_->animations.set(position, amount);
}

void Scenery::setRenderer(const ResourceId& block, BlockEntityRenderer renderer, BlockModel model) {
    impl_->checkIdle();
    impl_->stock.reset();
    if (renderer) {
        impl_->renderers[block] = {std::move(renderer), model};
    } else {
        impl_->renderers.erase(block);
    }
}

void Scenery::setDistance(double blocks) {
    detail::precondition(blocks >= 0.0, "a scenery's distance is 0 or more");
    impl_->options.distance = blocks;
}

void Scenery::follow(Reload& /*reload*/) {
    impl_->checkIdle();
    impl_->forgetAssets();
}

void Scenery::render(const Camera& camera, const RenderContext& context, double seconds) {
    Impl& self = *impl_;
    self.checkIdle();
    const BusyScope busy(self.rendering);
    const TerrainLink link(self.terrain);
    ++self.frame;
    self.followAssets(link.terrain().assets());
    self.foreseeEntities();
    self.updatePlots(link, Vicinity::of(camera, self.options.distance));
    self.animations.draw(
        link, [&](const BlockPos& position) { return self.paintedAt(position); }, context.list);
    link.remeshHidden();

    const MoverFrame frame{camera, std::isfinite(seconds) ? seconds * kTicksPerSecond : 0.0};
    const RenderContext own{self.poses, context.list,
                            context.probe != nullptr ? context.probe : &link.terrain(), context.partialTick};
    self.coatings.clear();
    for (auto& [position, kept] : self.stock->plots) {
        if (kept.drawnAt == self.frame) {
            kept.plot.draw({frame, own, link, self.animations, self.coatings}, kept.drawnFrom);
        }
    }
    addCoatings(context.list, self.coatings);
}

std::vector<BlockEntity> Scenery::inView(const Camera& camera) {
    Impl& self = *impl_;
    self.checkIdle();
    const TerrainLink link(self.terrain);
    self.followAssets(link.terrain().assets());
    std::vector<BlockEntity> seen = self.stock->finder.find(link, self.stock->casting, camera,
                                                            Vicinity::of(camera, self.options.distance));
    for (BlockEntity& entity : seen) {
        entity.amount = self.animations.amountAt(entity.position);
    }
    return seen;
}

std::vector<WorldBox> Scenery::boxes() const {
    std::vector<WorldBox> all;
    impl_->forEachDrawn([&](const Painted& painted) {
        if (!painted.bounds.empty()) {
            all.push_back(painted.bounds);
        }
    });
    return all;
}

std::map<ResourceId, std::uint64_t> Scenery::undrawn() const {
    std::map<ResourceId, std::uint64_t> counts;
    impl_->forEachDrawn([&](const Painted& painted) {
        for (const ResourceId& id : painted.undrawn) {
            ++counts[id];
        }
    });
    return counts;
}

void SceneryLink::add(Scenery& scenery, SceneryId id, EntityRecord entity) {
    Scenery::Impl& self = *scenery.impl_;
    self.add(id, std::move(entity));
    if (self.studio) {
        self.studio->foreseen = {};
    }
}

void SceneryLink::clear(Scenery& scenery) {
    Scenery::Impl& self = *scenery.impl_;
    self.stock.reset();
    self.entities.clear();
    self.homes.clear();
}

} // namespace bakestone
