#pragma once

#include <bakestone/anim/skeleton.hpp>
#include <bakestone/core/result.hpp>
#include <bakestone/entity/part_mesh.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace bakestone {

class ClipSet;
struct RigDefinition;
struct Skin;

enum class Arm : std::uint8_t { Right, Left };

/// Where one arm of a rig holds an item.
struct Hand {
    BoneId bone{};
    glm::vec3 grip{0.0F}; ///< In the bone's space, in pixels: the front edge of the fist.
    float shift = 0.0F;   ///< Pixels along the model's x, whichever way the arm is turned.
    float itemScale = 1.0F;
};

namespace detail {
struct RigData;
} // namespace detail

/// One kind of mob, ready to draw: a skeleton, its meshes and materials, and its named clips and skins. The
/// built-in mobs, `RigBuilder` and every reader make one. Immutable: copies share everything, with any
/// thread. A default one is an empty handle.
class Rig : public SharedHandle<detail::RigData> {
public:
    Rig() = default;
    /// Bakes it. Every bone and surface that a cube names must exist.
    explicit Rig(RigDefinition definition);

    /// What it was made from; change a copy to make a variant.
    [[nodiscard]] const RigDefinition& definition() const;
    [[nodiscard]] const Skeleton& skeleton() const;
    [[nodiscard]] const ClipSet& clips() const;

    /// One for each surface that has any face.
    [[nodiscard]] std::span<const PartMesh> meshes() const;

    /// As its definition gives it, or else from a locator or bone with a name like "right_hand", "rightItem"
    /// or "RightArm".
    [[nodiscard]] const std::optional<Hand>& hand(Arm arm) const;

    /// Everything that can show an attachment: the skeleton's slots, then each locator and bone as a slot of
    /// its own name.
    [[nodiscard]] std::span<const std::string> slotNames() const;

    /// Each of these searches by name, and its failure lists the names that there are.
    [[nodiscard]] Result<BoneId> findPart(std::string_view name) const;
    [[nodiscard]] Result<std::size_t> findSlot(std::string_view name) const; ///< Into `slotNames()`.
    [[nodiscard]] Result<Skin> findSkin(std::string_view name) const;

private:
    friend struct detail::RigData;
};

} // namespace bakestone
