#pragma once

#include "mobs/look_textures.hpp"

#include <bakestone/entity/entity_layer.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace bakestone {

/// All that is drawn for the mobs of a kind that have the same values, worked out once.
struct Look {
    /// One mesh on the body's bones.
    struct Pass {
        const PartMesh* mesh = nullptr;
        Material material;
        Color tint;
        MobValueName layer{""};
        bool ofFlesh = true;  ///< It takes the mob's tint and its hurt flash, which gear and glows do not.
        glm::vec2 sway{0.0F}; ///< See `KindLayer`.
    };

    const Rig* rig = nullptr;
    GaitShape shape;
    Pass body; ///< With no mesh, it is not drawn. With no texture, it is plain or in the mob's skin.
    bool blendedSkin = false; ///< The body is drawn as the rig's two surfaces.
    bool ordered = false;     ///< Several passes are blended, and must keep their order.
    std::vector<BoneId> hidden;
    std::vector<Pass> passes;
    std::vector<EntityModel::Cover> covers;           ///< Those of the passes that are solid to a ray.
    std::vector<std::shared_ptr<EntityLayer>> layers; ///< What it holds and wears.
    bool onlyHeadItem = true; ///< Those draw nothing else, so a bare head can pass over them.

    // How it stands, if not simply upright.
    bool shaking = false;
    bool upsideDown = false;
    std::optional<float> bedTurn; ///< In radians: 0 for a bed that faces west, and on to south.
};

/// Works out the looks of one kind. They borrow from it, and it from the kind.
class LookMaker {
public:
    /// `cape` is that of the renderer's own skin.
    LookMaker(const detail::KindData& kind, std::span<const std::string_view> neededParts, Texture cape)
        : kind_(kind), shapes_(kind, neededParts), textures_(kind), cape_(std::move(cape)) {}

    [[nodiscard]] std::span<const std::string> boneNames() const { return shapes_.boneNames(); }

    /// `skin` is the mob's own, or else its renderer's. The look does not hold on to a mob's own.
    [[nodiscard]] Look make(const MobState& mob, const PlayerSkin& skin);

private:
    class Draft;

    const detail::KindData& kind_;
    LookShapes shapes_;
    LookTextures textures_;
    Texture cape_;
    std::map<std::pair<const KindLayer*, const Rig*>, std::shared_ptr<EntityLayer>> gear_;
};

} // namespace bakestone
