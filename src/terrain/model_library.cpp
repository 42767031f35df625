#include "terrain/model_library.hpp"

#include <algorithm>
#include <bit>

namespace bakestone {
namespace {

int plainVariantsOf(const BakedBlock& block) {
    if (block.parts.size() != 1) {
        return 0;
    }
    const std::size_t count = block.parts[0].variants.size();
    const Placement& placement = block.placement;
    const bool plain = std::has_single_bit(count) && std::cmp_equal(count, block.parts[0].totalWeight) &&
                       !placement.multipart && !placement.legacyRandom &&
                       placement.seedOffset == glm::ivec3(0);
    return count == 1 || plain ? static_cast<int>(count) : 0;
}

} // namespace

std::uint64_t mostQuadsOf(const BakedBlock& block) {
    constexpr std::uint64_t kFluidQuads = 11; // A floor, and five faces with two sides.
    std::uint64_t sum = block.fluid != Fluid::None ? kFluidQuads : 0;
    for (const BakedBlock::Part& part : block.parts) {
        std::size_t most = 0;
        for (const BakedBlock::Variant& variant : part.variants) {
            most = std::max(most, variant.model->allQuads().size());
        }
        sum += most;
    }
    return sum;
}

const PreparedBlock* PreparedBlocks::prepare(const BakedBlock& block, const ShapeStore& store) {
    if (const auto known = blocks_.find(&block); known != blocks_.end()) {
        return &known->second;
    }
    PreparedBlock prepared{.baked = &block,
                           .parts = block.parts.size(),
                           .plainVariants = plainVariantsOf(block),
                           .mostQuads = mostQuadsOf(block),
                           .isOffset = block.placement.maxOffset != glm::vec2(0.0F)};
    Key key{.setting = ModelSetting(block)};
    for (const BakedBlock::Part& part : block.parts) {
        for (const BakedBlock::Variant& variant : part.variants) {
            key.model = variant.model.get();
            const PreparedModel* model = prepare(key, store);
            if (model == nullptr) {
                return nullptr;
            }
            prepared.models.push_back(model);
            prepared.overhang =
                std::max(prepared.overhang, model->overhang + (prepared.isOffset ? 1.0F : 0.0F));
        }
    }
    return &blocks_.emplace(&block, std::move(prepared)).first->second;
}

const PreparedModel* PreparedBlocks::prepare(const Key& key, const ShapeStore& store) {
    if (const auto known = models_.find(key); known != models_.end()) {
        return &known->second;
    }
    fresh_.clear();
    PreparedModel model(*key.model, key.setting, fresh_);
    const std::optional<ShapeId> first = store(fresh_);
    if (!first) {
        return nullptr;
    }
    model.moveShapes(*first);
    return &models_.emplace(key, std::move(model)).first->second;
}

const PreparedBlock* ModelLibrary::prepare(const BakedBlock& block) {
    const std::scoped_lock lock(mutex_);
    return blocks_.prepare(block, [this](std::span<const QuadShape> shapes) { return shapes_->add(shapes); });
}

} // namespace bakestone
