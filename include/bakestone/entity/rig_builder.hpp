#pragma once

#include <bakestone/entity/rig_definition.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace bakestone {

/// Builds a rig in code, in model space (see `Cube`), with lengths in pixels and angles in radians:
///
///     RigBuilder rig(texture, {64, 64});
///     auto head = rig.addPart("head").addBox({0, 0}, {-4, -10, -4}, {8, 10, 8});
///     head.addChild("nose", {0, -2, 0}).addBox({24, 0}, {-1, -1, -6}, {2, 4, 2});
///     return rig.build();
class RigBuilder {
public:
    /// One part under construction. It borrows its builder.
    class Part {
    public:
        Part addChild(std::string name, const PartPose& rest = {});

        Part addCube(const Cube& cube);
        /// With box UV, whose net starts at `texOffs`.
        Part addBox(const glm::vec2& texOffs, const glm::vec3& min, const glm::vec3& size,
                    float inflate = 0.0F);
        Part addMirroredBox(const glm::vec2& texOffs, const glm::vec3& min, const glm::vec3& size,
                            float inflate = 0.0F);

        /// A named point that follows the part. It serves as a slot too.
        Part addLocator(std::string name, const PartPose& offset = {});

        [[nodiscard]] BoneId id() const { return id_; }

    private:
        friend class RigBuilder;
        Part(RigBuilder& builder, BoneId id) : builder_(&builder), id_(id) {}

        RigBuilder* builder_;
        BoneId id_;
    };

    /// With one surface, a cutout that shows both sides, as most mobs have.
    RigBuilder(const Texture& texture, const glm::vec2& textureSize);

    /// A part with no parent.
    Part addPart(std::string name, const PartPose& rest = {});
    /// One that was added before.
    [[nodiscard]] Part part(std::string_view name);

    /// Unlike a locator, it has a colour, a blend mode and a place in the draw order, which clips can change.
    void addSlot(Slot slot);

    /// For everything but the skeleton: more surfaces, clips, skins, hands and the scale.
    [[nodiscard]] RigDefinition& definition() { return definition_; }

    [[nodiscard]] Rig build() const;

private:
    RigDefinition definition_;
    std::vector<Bone> bones_;
    std::vector<Locator> locators_;
    std::vector<Slot> slots_;
};

} // namespace bakestone
