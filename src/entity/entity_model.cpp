#include <bakestone/entity/entity_model.hpp>

#include "entity/dressing.hpp"
#include "entity/mob_maths.hpp"

#include <bakestone/core/precondition.hpp>

#include <algorithm>
#include <memory>
#include <utility>

namespace bakestone {

ModelPart::ModelPart(EntityModel& model, BoneId id) : ModelPart(model, id, model.pose()[id]) {}

ModelPart::ModelPart(EntityModel& model, BoneId id, PartPose& pose)
    : x(pose.x), y(pose.y), z(pose.z), xRot(pose.xRot), yRot(pose.yRot), zRot(pose.zRot), xScale(pose.xScale),
      yScale(pose.yScale), zScale(pose.zScale), visible(pose.visible), skipDraw(pose.skipDraw), model_(model),
      pose_(pose), id_(id) {}

ModelPart& ModelPart::operator=(ModelPart&& other) noexcept {
    const ModelPart view(other); // References cannot be bound again, so it is made anew.
    std::construct_at(this, view);
    return *this;
}

const std::string& ModelPart::name() const {
    return model_.rig().skeleton()[id_].name;
}

void ModelPart::render(const RenderContext& context, const Shading& shading, const Texture& texture) const {
    model_.composeSubtree(id_, context.poses.pose());
    model_.drawBody(shading, {}, texture, context.list);
}

EntityModel::EntityModel(Rig rig)
    : rig_(std::move(rig)), pose_(rig_.skeleton()), matrices_(pose_.parts().size(), PartMatrix::hidden()),
      chosen_(matrices_) {}

ModelPart EntityModel::part(std::string_view name) {
    return {*this, rig_.findPart(name).value()};
}

void EntityModel::reset(const Rig& variant) {
    if (variant == rig_) {
        pose_.reset();
        return;
    }
    const Pose& rest = detail::RigData::of(variant).restPose;
    detail::precondition(rest.parts().size() == pose_.parts().size(), "a variant must have the same bones");
    rig_ = variant;
    pose_ = rest; // A copy between poses of one size leaves the parts where they are in memory.
}

void EntityModel::copyPose(const Pose& pose) {
    detail::precondition(pose.parts().size() == pose_.parts().size() &&
                             pose.drawOrder().size() == pose_.drawOrder().size(),
                         "the pose is of another skeleton");
    if (pose.skeleton() == pose_.skeleton()) {
        pose_ = pose;
        return;
    }
    pose_.gazeTaken() = pose.gazeTaken();
    // A pose of the adult moves the baby as far from its own rest.
    for (std::size_t bone = 0; bone < pose_.parts().size(); ++bone) {
        const PartPose& rest = pose_.skeleton().bones()[bone].rest;
        const PartPose& otherRest = pose.skeleton().bones()[bone].rest;
        PartPose& part = pose_.parts()[bone] = pose.parts()[bone];
        part.visible = part.visible == otherRest.visible ? rest.visible : part.visible;
        part.setPos(part.position() - otherRest.position() + rest.position());
        part.setRotation(part.rotation() - otherRest.rotation() + rest.rotation());
        part.setScale(part.scale() / otherRest.scale() * rest.scale());
    }
    for (std::size_t place = 0; place < pose_.drawOrder().size(); ++place) {
        const SlotId slot = pose_.drawOrder()[place] = pose.drawOrder()[place];
        pose_[slot] = pose[slot];
    }
}

void EntityModel::render(const RenderContext& context, const Shading& shading, const Outfit& outfit,
                         const Texture& texture) {
    compose(context.poses.pose());
    drawBody(shading, outfit, texture, context.list);
    if (const Dressing dressing{rig_, pose_, outfit}; !dressing.isBare()) {
        dressing.render(context, shading);
    }
}

void EntityModel::draw(const PartMesh& mesh, const Material& material, const Shading& shading,
                       DrawList& list) {
    if (mesh.bones.empty()) {
        return;
    }
    const std::size_t first = indexOf(mesh.bones.front());
    const std::size_t end = indexOf(mesh.bones.back()) + 1;
    detail::precondition(end <= matrices_.size(), "the mesh is of another skeleton");
    if (end - first == mesh.bones.size()) {
        list.addInstance(mesh.mesh, material, std::span(matrices_).subspan(first, end - first), shading);
    } else {
        drawSome(mesh, material, shading, list, [](BoneId) { return true; });
    }
}

template <class Predicate>
void EntityModel::drawSome(const PartMesh& mesh, const Material& material, const Shading& shading,
                           DrawList& list, Predicate shows) {
    bool any = false;
    for (std::size_t part = 0; part < mesh.bones.size(); ++part) {
        const bool shown = shows(mesh.bones[part]);
        chosen_[part] = shown ? matrices_[indexOf(mesh.bones[part])] : PartMatrix::hidden();
        any |= shown;
    }
    if (any) {
        list.addInstance(mesh.mesh, material, std::span(chosen_).first(mesh.bones.size()), shading);
    }
}

void EntityModel::drawBody(const Shading& shading, const Outfit& outfit, const Texture& texture,
                           DrawList& list) {
    const detail::RigData& data = detail::RigData::of(rig_);
    for (const PartMesh& mesh : data.meshes) {
        const Material& material = data.definition.surfaces[mesh.surface].material;
        if (!texture && outfit.retextures().empty()) [[likely]] {
            draw(mesh, material, shading, list);
        } else {
            drawRetextured(mesh, material, shading, outfit, texture, list);
        }
    }
}

void EntityModel::drawRetextured(const PartMesh& mesh, Material material, const Shading& shading,
                                 const Outfit& outfit, const Texture& texture, DrawList& list) {
    // The same mesh once for each texture, with the parts of the others hidden.
    const std::vector<Outfit::Retexture>& retextures = outfit.retextures();
    const auto partOf = [&](const Outfit::Retexture& each) {
        return sameBoneIn(rig_, outfit.rig(), each.part);
    };
    if (texture) {
        material.texture = texture;
    }
    drawSome(mesh, material, shading, list, [&](BoneId bone) {
        return std::none_of(retextures.begin(), retextures.end(),
                            [&](const auto& other) { return partOf(other) == bone; });
    });
    for (const Outfit::Retexture& retexture : retextures) {
        material.texture = retexture.texture;
        drawSome(mesh, material, shading, list,
                 [part = partOf(retexture)](BoneId bone) { return bone == part; });
    }
}

void EntityModel::composeSubtree(BoneId top, const glm::mat4& parent) {
    std::fill(matrices_.begin(), matrices_.end(), PartMatrix::hidden());
    const std::span<const Bone> bones = rig_.skeleton().bones();
    const std::span<const PartPose> parts = pose_.parts();
    for (std::size_t bone = indexOf(top); bone < bones.size(); ++bone) {
        const BoneId above = bones[bone].parent;
        const bool isTop = bone == indexOf(top);
        if (parts[bone].visible && (isTop || (above != kNoBone && !matrices_[indexOf(above)].isHidden()))) {
            matrices_[bone] = (isTop ? parent : matrices_[indexOf(above)].toMat4()) * parts[bone].matrix();
        }
    }
    for (std::size_t bone = indexOf(top); bone < bones.size(); ++bone) {
        if (parts[bone].skipDraw || !isFinite(matrices_[bone].toMat4())) {
            matrices_[bone] = PartMatrix::hidden();
        }
    }
}

} // namespace bakestone
