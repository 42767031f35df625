#pragma once

#include "mobs/kind_data.hpp"

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace bakestone {

/// One of a kind's models, with the texture size that suits the picture that it wears.
struct FittedModel {
    std::string_view name;
    const KindModel* model = nullptr;
    float textureHeight = 0.0F;

    [[nodiscard]] glm::vec2 textureSize() const { return {model->textureSize.x, textureHeight}; }
    auto operator<=>(const FittedModel&) const = default;
};

/// The named model, or the layer's older one if that is what a picture of `pixels` is laid out for. It has no
/// model if the kind lacks the name. With no pixels, it is as its file has it.
[[nodiscard]] FittedModel fitModel(const detail::KindData& kind, const KindLayer& layer,
                                   std::string_view name, const glm::ivec2& pixels);

/// Bakes the rigs and meshes of a kind's looks, each once, all on the same list of bones.
class LookShapes {
public:
    /// What tells one rig from another.
    struct Recipe {
        FittedModel body;
        std::vector<const KindModel*> added; ///< Layers' models that have parts which the body lacks.
        bool shrunken = false;
        bool blendOuterLayer = false; ///< Its inflated cubes, as for a skin that is partly clear.

        auto operator<=>(const Recipe&) const = default;
    };

    /// It borrows `kind`.
    LookShapes(const detail::KindData& kind, std::span<const std::string_view> neededParts);

    [[nodiscard]] std::span<const std::string> boneNames() const { return bones_; }
    /// `kNoBone` if no shape has it.
    [[nodiscard]] BoneId boneNamed(std::string_view name) const;

    /// A rig keeps the material of the first look that asks for it. Both last as long as this does.
    [[nodiscard]] const Rig& rig(const Recipe& recipe, const Material& material);
    [[nodiscard]] const PartMesh& mesh(const FittedModel& fitted);

private:
    [[nodiscard]] std::vector<BoneCube> cubesOf(const KindModel& model) const;
    [[nodiscard]] BoneId handBoneOf(const KindModel& body, Arm arm) const;
    [[nodiscard]] Skeleton skeletonOf(const Recipe& recipe) const;
    [[nodiscard]] Locator locatorOf(const Recipe& recipe, const std::string& name) const;

    const detail::KindData& kind_;
    std::vector<std::string> bones_;
    std::map<Recipe, Rig> rigs_;
    std::map<FittedModel, PartMesh> meshes_;
};

} // namespace bakestone
