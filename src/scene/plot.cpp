#include "scene/plot.hpp"

#include "scene/animations.hpp"

#include <algorithm>

namespace bakestone {
namespace {

bool isSameData(const Nbt& a, const Nbt& b) {
    return a.type() == b.type() && (!a || std::ranges::equal(a.encoded(), b.encoded()));
}

/// Makes one mesh of pieces that share a material, and points each at its part of that.
StillMesh mergePieces(std::span<Painted::Piece* const> pieces, const BlockPos& origin) {
    std::size_t total = 0;
    for (const Painted::Piece* piece : pieces) {
        total += piece->quads().size();
    }
    const StillMesh& before = pieces.front()->mesh;
    if (before && before.quads().size() == total &&
        std::ranges::all_of(pieces, [&](const Painted::Piece* piece) { return piece->mesh == before; })) {
        return before;
    }
    std::vector<QuadVertices> quads;
    quads.reserve(total);
    for (Painted::Piece* piece : pieces) {
        const std::span<const QuadVertices> own = piece->quads();
        const std::size_t first = quads.size();
        quads.insert(quads.end(), own.begin(), own.end());
        *piece = {.material = std::move(piece->material), .first = first, .count = own.size()};
    }
    StillMesh mesh(std::move(quads), origin);
    for (Painted::Piece* piece : pieces) {
        piece->mesh = mesh;
    }
    return mesh;
}

} // namespace

void Plot::comeNear() {
    sight_ = Sight::Near;
    blocksStale_ = true;
    entitiesStale_ = true;
}

void Plot::update(const TerrainLink& link, Easel& easel, BlockCasting& casting,
                  const SectionEntities* entities) {
    const bool terrainChanged = std::exchange(checkedAt_, link.revision()) != link.revision();
    if (!terrainChanged && !blocksStale_ && !entitiesStale_) {
        return;
    }
    if (std::shared_ptr<const SectionBlocks> shown = shownBlocks(link);
        std::exchange(blocksStale_, false) || shown != source_) {
        source_ = std::move(shown);
        takeBlocks(link, easel, casting);
    }
    const SectionEntities none;
    const SectionEntities& present = entities != nullptr && sight_ == Sight::Near ? *entities : none;
    if (std::exchange(entitiesStale_, false)) {
        takeEntities(easel, present);
    }
    if (terrainChanged) {
        repaintStale(easel, present);
    }
}

/// A sign's text waits for its board.
std::shared_ptr<const SectionBlocks> Plot::shownBlocks(const TerrainLink& link) const {
    const SectionRef where = link.grid().find(position_);
    if (!where || !where.column->shown) {
        return nullptr;
    }
    const LoadedSection& section = where.section();
    const bool waiting = where.view().slot == SectionView::kNoSlot && (section.dirty || section.ticket != 0);
    return waiting && !source_ ? nullptr : section.contents.blocks;
}

std::size_t Plot::placeOf(const BlockPos& position) const {
    const auto found = std::ranges::lower_bound(
        blocks_, cellOf(position), {}, [](const Block& block) { return cellOf(block.entity.position); });
    return found != blocks_.end() && found->entity.position == position
               ? static_cast<std::size_t>(found - blocks_.begin())
               : blocks_.size();
}

const Painted* Plot::paintedAt(const BlockPos& position) const {
    const std::size_t place = placeOf(position);
    return place < blocks_.size() ? &blocks_[place].painted : nullptr;
}

void Plot::takeBlocks(const TerrainLink& link, Easel& easel, BlockCasting& casting) {
    const auto wanted = [&](StateId state) {
        return sight_ == Sight::Near ? casting.of(state).isDrawn() : casting.of(state).isFar();
    };
    const std::vector<BlockEntity> found =
        source_ ? findBlockEntities(link.world(), position_, *source_, wanted, false)
                : std::vector<BlockEntity>();
    std::vector<Block> blocks;
    blocks.reserve(found.size());
    for (const BlockEntity& entity : found) {
        Block& block = blocks.emplace_back(Block{entity, casting.of(entity.state)});
        const std::size_t old = placeOf(entity.position);
        if (old < blocks_.size() && blocks_[old].entity.state == entity.state &&
            isSameData(blocks_[old].entity.data, entity.data)) {
            block.painted = std::move(blocks_[old].painted);
        } else if (block.cast.renderer == nullptr) {
            block.painted = easel.paint(*block.cast.role, entity.position, entity.state, entity.data);
        } else if (block.cast.renderer->model == BlockModel::Hidden) {
            block.painted.hidden = link.hideModel(entity.position, entity.state);
        }
    }
    blocks_ = std::move(blocks);
    merged_ = false;
}

void Plot::takeEntities(Easel& easel, const SectionEntities& entities) {
    std::erase_if(entities_, [&](const auto& entity) { return !entities.contains(entity.first); });
    for (const auto& [id, entity] : entities) {
        if (!entities_.contains(id)) {
            entities_.emplace(id, easel.paint(id, entity));
        }
    }
    merged_ = false;
}

void Plot::repaintStale(Easel& easel, const SectionEntities& entities) {
    for (Block& block : blocks_) {
        if (!easel.isCurrent(block.painted)) {
            const BlockEntity& entity = block.entity;
            block.painted = easel.paint(*block.cast.role, entity.position, entity.state, entity.data);
            merged_ = false;
        }
    }
    for (auto& [id, painted] : entities_) {
        if (!easel.isCurrent(painted)) {
            painted = easel.paint(id, entities.at(id));
            merged_ = false;
        }
    }
}

void Plot::merge() {
    stills_.clear();
    apart_.clear();
    std::vector<std::vector<Painted::Piece*>> pieces; // Of each of `stills_`.
    std::unordered_multimap<const void*, std::size_t> byTexture;
    const auto take = [&](Painted& painted) {
        for (Painted::Piece& piece : painted.pieces) {
            const auto [first, last] = byTexture.equal_range(piece.material.texture.identity());
            auto found = std::find_if(first, last, [&](const auto& entry) {
                return stills_[entry.second].material == piece.material;
            });
            if (found == last) {
                found = byTexture.emplace(piece.material.texture.identity(), stills_.size());
                stills_.push_back({piece.material});
                pieces.emplace_back();
            }
            pieces[found->second].push_back(&piece);
        }
        if (!painted.groups.empty() || !painted.movers.empty()) {
            apart_.push_back(&painted);
        }
    };
    for (Block& block : blocks_) {
        if (!block.animated) {
            take(block.painted);
        }
    }
    for (auto& entity : entities_) {
        take(entity.second);
    }
    for (std::size_t i = 0; i < stills_.size(); ++i) {
        stills_[i].mesh = mergePieces(pieces[i], originOf(position_));
    }
}

void Plot::draw(const PlotFrame& into, Sight sight) {
    if (!merged_) {
        hosted_.clear();
        animatable_.clear();
        for (Block& block : blocks_) {
            block.animated = false;
            if (block.cast.renderer != nullptr) {
                hosted_.push_back(&block);
            } else if (block.painted.animated) {
                animatable_.push_back(&block);
            }
        }
        hidesModels_ =
            std::ranges::any_of(blocks_, [](const Block& block) { return block.painted.hidden != nullptr; });
    }
    for (Block* block : animatable_) {
        const bool animated = into.animations.isMoving(block->entity.position);
        merged_ = std::exchange(block->animated, animated) == animated && merged_;
    }
    if (!std::exchange(merged_, true)) {
        merge();
    }

    DrawList& list = into.context.list;
    const bool near = sight == Sight::Near;
    for (const Still& still : std::span(stills_).first(near ? stills_.size() : 0)) {
        if (still.material.isBlended()) {
            into.coatings.push_back(&still);
        } else {
            list.addStill(still.mesh, still.material);
        }
    }
    for (const Painted* painted : apart_) {
        for (const Painted::Group& group :
             std::span(painted->groups).first(near ? painted->groups.size() : 0)) {
            list.beginGroup(list.relative(group.center));
            for (const Still& still : group.stills) {
                list.addStill(still.mesh, still.material);
            }
            list.endGroup();
        }
        for (const Painted::PlacedMover& placed : painted->movers) {
            if (near || placed.sight == Sight::Far) {
                const PoseStack::Scope pose = into.context.poses.scoped();
                placed.mover(into.frame, into.context);
            }
        }
    }
    if (near) {
        drawHosted(into);
    }
}

void Plot::drawHosted(const PlotFrame& into) {
    for (Block* block : hosted_) {
        BlockEntity& entity = block->entity;
        entity.light = into.link.lightOn(entity.position);
        entity.amount = into.animations.amountAt(entity.position);
        const PoseStack::Scope pose = into.context.poses.scoped();
        translateTo(into.context, entity.position);
        block->cast.renderer->draw(entity, into.context);
    }
}

} // namespace bakestone
