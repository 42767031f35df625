#include "scene/easel.hpp"

#include "block/assets_data.hpp"
#include "core/safely_finite.hpp"

#include <algorithm>

namespace bakestone {
namespace {

/// Ours, and a renderer's copy with its indices.
constexpr std::uint64_t kBytesPerStillQuad = 3 * sizeof(QuadVertices);
/// About what a mob holds, and adds to each frame's list.
constexpr std::uint64_t kBytesPerMover = 2048;

std::vector<QuadVertices> flattenRange(const Batch& batch, const BatchRange& range) {
    const auto slice = [&]<class Entry>(const std::vector<Entry>& all, std::size_t each) {
        const auto part =
            all.empty() ? std::span(all) : std::span(all).subspan(range.first * each, range.count * each);
        return std::vector<Entry>(part.begin(), part.end());
    };
    return DrawList::flatten({.quads = slice(batch.quads, 1),
                              .mesh = batch.mesh,
                              .instances = slice(batch.instances, 1),
                              .matrices = slice(batch.matrices, batch.mesh ? batch.mesh.partCount() : 0),
                              .stills = slice(batch.stills, 1)});
}

} // namespace

Easel::Easel(const TerrainLink& link, Workshop& workshop, FaultLog& faults, DrawList& list)
    : link_(link), workshop_(workshop), table_(workshop.shared<PainterTable>()), log_(faults), list_(list) {}

Painted Easel::paint(const PainterTable::BlockRole& role, const BlockPos& position, StateId state,
                     const Nbt& data) {
    Painted painted = bake({role.block.block, position}, [&] {
        const Light light = lightOnBlock(*link_.grid().entryAt(position).block, position,
                                         [this](const BlockPos& cell) { return lightAt(cell); });
        table_.paint(role, {position, state, role.block, role.captured, data, light}, *this);
    });
    if (hides_) {
        painted.hidden = link_.hideModel(position, state);
    }
    return painted;
}

Painted Easel::paint(SceneryId id, const EntityRecord& entity) {
    return bake({entity.id, entity.position, static_cast<std::uint64_t>(id)}, [&] {
        if (isInWorld(entity.position)) {
            table_.paint(entity, *this);
        } else {
            fault(std::string(kOutOfWorld));
            undrawn(entity.id);
        }
    });
}

template <class Paint>
Painted Easel::bake(const FaultLog::Culprit& culprit, Paint work) {
    const BlockPos origin = originOf(sectionOf(nearestBlock(culprit.position)));
    list_.clear(origin);
    poses_ = {};
    readings_.clear();
    faults_.clear();
    hides_ = false;
    if (!refusal_) {
        work();
        const std::uint64_t bytes = takeQuads(origin) * kBytesPerStillQuad +
                                    readings_.size() * sizeof(Reading) +
                                    painted_.movers.size() * kBytesPerMover + sizeof(Painted);
        if (Result<MemoryCharge> charge =
                AssetsData::of(workshop_.assets()).budget.charge(bytes, "the scenery")) {
            painted_.charge = std::move(*charge);
            painted_.readings = readings_;
        } else {
            refusal_ = charge.error();
        }
    }
    if (refusal_) {
        painted_ = {.undrawn = {culprit.id}};
        faults_ = {refusal_->message};
        hides_ = false;
    }
    log_.report(culprit, faults_, painted_.undrawn);
    list_.clear();
    return std::exchange(painted_, {});
}

std::size_t Easel::takeQuads(const BlockPos& origin) {
    std::size_t count = 0;
    Box box;
    const auto noted = [&](std::vector<QuadVertices> quads) {
        // A mesh would drop these, and its pieces lose their places.
        std::erase_if(quads, [](const QuadVertices& quad) { return !isSafelyFinite(quad); });
        count += quads.size();
        for (const QuadVertices& quad : quads) {
            for (const Vertex& corner : unpackQuad(quad)) {
                box.include(corner.position);
            }
        }
        return quads;
    };
    // A glint needs no place in the sort, unless it may lie on a blended surface.
    const std::span<const Batch> batches = list_.batches();
    const bool glintsAreSorted = std::ranges::any_of(batches, [](const Batch& batch) {
        return batch.material.isBlended() && batch.material.depth == Depth::TestAndWrite;
    });
    const auto isSorted = [&](const Material& material) {
        const bool glint = material.blend == Blend::Glint && material.depth == Depth::Equal;
        return material.isBlended() && (glintsAreSorted || !glint);
    };

    for (const Batch& batch : batches) {
        if (!isSorted(batch.material)) {
            painted_.pieces.push_back({batch.material, noted(DrawList::flatten(batch))});
        }
    }
    for (const OrderedGroup& group : list_.groups()) {
        Painted::Group baked;
        for (const BatchRange& range : list_.rangesOf(group)) {
            if (const Batch& batch = batches[range.batch]; isSorted(batch.material)) {
                baked.stills.push_back(
                    {batch.material, StillMesh(noted(flattenRange(batch, range)), origin)});
            }
        }
        if (!baked.stills.empty()) {
            baked.center = list_.origin() + glm::dvec3(group.scattered ? box.center() : group.center);
            painted_.groups.push_back(std::move(baked));
        }
    }
    if (!box.empty()) {
        painted_.bounds.include(
            WorldBox{list_.origin() + glm::dvec3(box.min), list_.origin() + glm::dvec3(box.max)});
    }
    return count;
}

void Easel::addMover(const WorldBox& bounds, Mover mover, Sight sight) {
    painted_.movers.push_back({std::move(mover), sight});
    if (sight == Sight::Near) {
        painted_.bounds.include(bounds);
    }
}

void Easel::fault(std::string message) {
    constexpr std::size_t kMostForOneThing = 16;
    if (faults_.size() < kMostForOneThing && std::ranges::find(faults_, message) == faults_.end()) {
        faults_.push_back(std::move(message));
    }
}

bool Easel::isCurrent(const Painted& painted) const {
    return std::ranges::all_of(
        painted.readings, [this](const Reading& reading) { return answerTo(reading) == reading.answer; });
}

std::optional<double> Easel::answerTo(const Reading& reading) const {
    const Terrain& terrain = link_.terrain();
    switch (reading.kind) {
    case Reading::Kind::Light: return terrain.lightAt(reading.point).packed();
    case Reading::Kind::State:
        return static_cast<std::uint32_t>(terrain.stateAt(nearestBlock(reading.point)));
    case Reading::Kind::Ground: return terrain.groundBelow(reading.point, reading.reach);
    case Reading::Kind::Lowest: return link_.world().heights().min;
    case Reading::Kind::Highest: break;
    }
    return link_.world().heights().max;
}

std::optional<double> Easel::ask(Reading reading) const {
    reading.answer = answerTo(reading);
    if (readings_.empty() || readings_.back() != reading) {
        readings_.push_back(reading);
    }
    return reading.answer;
}

Light Easel::lightAt(const glm::dvec3& point) const {
    return Light::fromPacked(static_cast<std::uint32_t>(ask({Reading::Kind::Light, point}).value_or(0.0)));
}

std::optional<double> Easel::groundBelow(const glm::dvec3& point, double reach) const {
    return ask({Reading::Kind::Ground, point, reach});
}

StateId Easel::stateAt(const BlockPos& position) const {
    return StateId{static_cast<std::uint32_t>(ask({Reading::Kind::State, position}).value_or(0.0))};
}

HeightRange Easel::heights() const {
    return {static_cast<int>(ask({Reading::Kind::Lowest}).value_or(0.0)),
            static_cast<int>(ask({Reading::Kind::Highest}).value_or(0.0))};
}

} // namespace bakestone
