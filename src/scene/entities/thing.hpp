#pragma once

#include "scene/painter.hpp"

#include <bakestone/block/item_stack.hpp>

#include <array>
#include <span>

namespace bakestone {

/// A stack as it is drawn. Its item is empty for an empty slot, and for an item that no pack has.
struct ShownStack {
    ItemStack stack;
    Item item;
    std::vector<std::string> faults;
};

/// Reads each different stack once. For `Workshop::shared`.
class ShownStacks {
public:
    explicit ShownStacks(Workshop& workshop) : assets_(workshop.assets()) {}

    /// Valid until the next call.
    [[nodiscard]] const ShownStack& of(const NbtTag& saved);

private:
    const Assets& assets_;
    std::unordered_map<std::string, ShownStack> byBytes_;
    std::size_t heldBytes_ = 0;
};

/// One entity while it is painted. A tag that is absent gives its default, and so does one that cannot be
/// used, which is a fault.
struct Thing {
    const EntityRecord& record;
    Workshop& workshop;
    Canvas& canvas;
    bool riding = false;

    /// Where it is drawn, which its painter may correct. The angles are the game's, in degrees.
    glm::dvec3 position = record.position;
    float yaw = 0.0F;
    float pitch = 0.0F;

    /// What its painter says of it, for its name tag and its passengers.
    float height = 0.0F; ///< In blocks.
    float size = 1.0F;   ///< Over that of an adult.
    bool named = false;  ///< Whether its name shows without `CustomNameVisible`.

    [[nodiscard]] const Assets& assets() const { return workshop.assets(); }
    /// A key that is there in other capitals is a fault, unless the game wrote the entity.
    [[nodiscard]] NbtTag operator[](std::string_view key) const;
    /// The first of those that it has.
    [[nodiscard]] NbtTag either(std::string_view key, std::string_view olderKey) const;

    /// Says that `tag` is not what was wanted.
    void refuse(const NbtTag& tag, std::string_view wanted) const;
    /// A fault for which it is not drawn as it should be.
    void lose(const ResourceId& id, std::string message) const;

    [[nodiscard]] bool flag(std::string_view key, bool usual = false) const;
    [[nodiscard]] double number(const NbtTag& tag, double usual, double least, double most) const;
    /// The place of a word among `words`, of which the first is the default.
    [[nodiscard]] std::size_t choice(std::string_view key, std::span<const std::string_view> words) const;
    /// Valid until another stack is read.
    [[nodiscard]] const ShownStack& stack(const NbtTag& tag) const;
    /// From {Name, Properties}, or else the state `usual`.
    [[nodiscard]] Item block(const NbtTag& tag, std::string_view usual = "air") const;
    [[nodiscard]] StyledText text(const NbtTag& tag) const;
};

/// Draws something at the top of the context's pose stack.
using Sketch = std::function<void(const RenderContext&)>;

/// Around what `sketch` draws, with `origin` as that of its list.
[[nodiscard]] WorldBox boundsOf(const Sketch& sketch, const glm::dvec3& origin = glm::dvec3(0.0));
/// Around that box however it is turned about its own origin, which is put at `position`.
[[nodiscard]] WorldBox turnedBounds(const WorldBox& box, const glm::dvec3& position);

/// The turns about y and then about x, in radians, that bring +z round to face a camera.
[[nodiscard]] glm::vec2 turnsToFace(const Camera& camera);

/// A rectangle at z = 0 that is seen from +z. `edges` and `uv` are both left, top, right, bottom.
[[nodiscard]] QuadVertices pictureQuad(const glm::vec4& edges, const glm::vec4& uv);

/// A frame's clock as the renderers of mobs and items take it.
struct Moment {
    Moment(const MoverFrame& frame, const RenderContext& of);

    int tickCount = 0;
    RenderContext context;
};

/// A number that differs from one place to the next, to keep neighbours out of step.
[[nodiscard]] int seedAt(const glm::dvec3& position);

} // namespace bakestone
