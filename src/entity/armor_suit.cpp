#include "entity/armor_suit.hpp"

#include "entity/armor_data.hpp"
#include "entity/mob_maths.hpp"

#include <utility>

namespace bakestone {

ArmorSuit::ArmorSuit(Skeleton wearer, ArmorSize size, std::vector<ArmorPiece> pieces, Texture cape)
    : wearer_(std::move(wearer)), size_(size), pieces_(std::move(pieces)),
      wings_(wearer_, size == ArmorSize::Baby, std::move(cape)) {}

ArmorSuit::Garment ArmorSuit::bake(ArmorSlot slot) const {
    const std::vector<ArmorPiece> adults = usualArmor(wearer_, ArmorSize::Adult);
    std::vector<BoneCube> cubes;
    std::vector<BoneCube> repainted;
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        if (pieces_[index].slot != slot || !wearer_.findBone(pieces_[index].part)) {
            continue;
        }
        for (Cube cube : pieces_[index].cubes) {
            cubes.push_back({static_cast<BoneId>(index), cube});
            cube.faces = adults[index].cubes.front().textureLayout();
            cube.mirror = adults[index].cubes.front().mirror;
            repainted.push_back({static_cast<BoneId>(index), cube});
        }
    }

    const bool baby = size_ == ArmorSize::Baby;
    const PartMesh baked = PartMesh::bake(cubes, {64, baby ? 64 : 32});
    Garment garment{baked.mesh, baby ? PartMesh::bake(repainted, {64, 32}).mesh : baked.mesh};
    for (const BoneId index : baked.bones) {
        const ArmorPiece& piece = pieces_[indexOf(index)];
        garment.seats.push_back({*wearer_.findBone(piece.part), piece.offset / kPixelsPerBlock});
    }
    return garment;
}

void ArmorSuit::place(const Garment& garment, const PosedMob& mob, const glm::mat4& modelSpace) {
    const Pose& pose = mob.model.pose();
    matrices_.clear();
    for (const auto& [bone, offset] : garment.seats) {
        PartMatrix& matrix = matrices_.emplace_back(mob.model.matrices()[indexOf(bone)]);
        if (pose[bone].skipDraw && pose.isVisible(bone)) { // As the arms of a stand that has none.
            const glm::mat4 unseen = modelSpace * pose.matrixOf(bone);
            matrix = isFinite(unseen) ? unseen : matrix;
        }
        if (offset != glm::vec3(0.0F) && !matrix.isHidden()) {
            const glm::vec4 shift = modelSpace * glm::vec4(offset * pose[bone].scale(), 0.0F);
            matrix.rows[0].w += shift.x;
            matrix.rows[1].w += shift.y;
            matrix.rows[2].w += shift.z;
        }
    }
}

void ArmorSuit::render(const PosedMob& mob, const RenderContext& context) {
    for (std::size_t index = 0; index < garments_.size(); ++index) {
        if (!mob.state.armor[index]) {
            continue;
        }
        const auto slot = static_cast<ArmorSlot>(index);
        const detail::ArmorData& looks = detail::ArmorData::of(mob.state.armor[index]);
        if (slot == ArmorSlot::Chest && !looks.wings.empty()) {
            wings_.render(looks, mob, context);
        }
        std::optional<Garment>& garment = garments_[index];
        if (!garment) {
            garment = bake(slot);
        }
        if (garment->seats.empty()) {
            continue;
        }
        place(*garment, mob, context.poses.pose());
        const bool ownTexture = size_ == ArmorSize::Baby && !looks.baby.empty();
        const auto& adults = slot == ArmorSlot::Legs ? looks.leggings : looks.outer;
        for (const detail::ArmorData::Pass& pass : ownTexture ? looks.baby : adults) {
            context.list.addInstance(ownTexture ? garment->mesh : garment->inAdultTexture, pass.material,
                                     matrices_, {.tint = pass.tint, .light = mob.shading.light});
        }
    }
}

} // namespace bakestone
