#pragma once

#include <bakestone/anim/pose.hpp>
#include <bakestone/entity/model_part.hpp>
#include <bakestone/entity/outfit.hpp>
#include <bakestone/entity/rig.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace bakestone {

/// A rig with one pose to move it by: the tree of `ModelPart`s that serves each mob of a kind in turn.
///
/// For one thread at a time. It stays where it was made, because its parts point into it.
class EntityModel {
public:
    /// Something on the same bones that a ray meets before the body, such as wool or a slime's jelly.
    struct Cover {
        const PartMesh* mesh = nullptr;
        Texture texture;
    };

    explicit EntityModel(Rig rig);
    EntityModel(const EntityModel&) = delete;
    EntityModel& operator=(const EntityModel&) = delete;

    [[nodiscard]] const Rig& rig() const { return rig_; }
    [[nodiscard]] Pose& pose() { return pose_; }
    [[nodiscard]] const Pose& pose() const { return pose_; }

    /// A search, so keep the part. Throws as `Result::value` does if there is none; `Rig::findPart` does not.
    [[nodiscard]] ModelPart part(std::string_view name);

    /// Takes the rest pose of `variant` and draws that rig from now on. It must have the same bones and slots
    /// in the same order, as a baby has, so that every `ModelPart` stays valid.
    void reset(const Rig& variant);
    /// Takes a pose of this rig or of a variant.
    void copyPose(const Pose& pose);

    /// Draws every visible part and attachment, with the top of the pose stack as model space. `texture`, if
    /// there is one, replaces the rig's own.
    void render(const RenderContext& context, const Shading& shading = {}, const Outfit& outfit = {},
                const Texture& texture = {});

    /// Works out `matrices()` for the pose as it is, with `root` as model space. `render` begins with this.
    void compose(const glm::mat4& root) { pose_.compose(root, matrices_); }
    /// By bone, from its own space to that of the last `root`.
    [[nodiscard]] std::span<const PartMatrix> matrices() const { return matrices_; }

    /// Draws another mesh on those matrices, as armour is.
    void draw(const PartMesh& mesh, const Material& material, const Shading& shading, DrawList& list);

    /// They are borrowed until the next call.
    void setCovers(std::span<const Cover> covers) { covers_ = covers; }
    [[nodiscard]] std::span<const Cover> covers() const { return covers_; }

private:
    friend class ModelPart;

    void composeSubtree(BoneId top, const glm::mat4& parent);
    void drawBody(const Shading& shading, const Outfit& outfit, const Texture& texture, DrawList& list);
    void drawRetextured(const PartMesh& mesh, Material material, const Shading& shading, const Outfit& outfit,
                        const Texture& texture, DrawList& list);
    template <class Predicate>
    void drawSome(const PartMesh& mesh, const Material& material, const Shading& shading, DrawList& list,
                  Predicate shows);

    Rig rig_;
    Pose pose_;
    std::vector<PartMatrix> matrices_;
    std::vector<PartMatrix> chosen_; ///< Those of one mesh, while it is being added.
    std::span<const Cover> covers_;
};

} // namespace bakestone
