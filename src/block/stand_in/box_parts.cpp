#include "block/stand_in/box_parts.hpp"

#include "block/stand_in/part_joint.hpp"
#include "core/box_uv.hpp"

#include <glm/matrix.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace bakestone {
namespace {

/// What a part inherits from those above it.
struct PartFrame {
    PoseStack turn; ///< Rotation alone, as an element can hold neither a scale nor a translation.
    glm::vec3 origin{0.0F};
    float scale = 1.0F;
    std::string variable = "all";
    glm::vec2 textureSize{64.0F};
    std::shared_ptr<const PartJoint> joint = std::make_shared<PartJoint>();
};

template <glm::length_t N>
glm::vec<N, float> readVector(const JsonValue& value, glm::vec<N, float> vector = glm::vec<N, float>(0.0F)) {
    std::array<float, static_cast<std::size_t>(N)> numbers{};
    if (value.toFloats(numbers)) {
        for (glm::length_t i = 0; i < N; ++i) {
            vector[i] = numbers[static_cast<std::size_t>(i)];
        }
    }
    return vector;
}

/// The degrees for which `turn` is Rz Ry Rx. The last is found from what the first two leave, so it holds
/// where y is a quarter turn.
glm::vec3 eulerDegrees(const glm::mat4& turn) {
    const float z = std::atan2(turn[0].y, turn[0].x);
    const float y = std::atan2(-turn[0].z, std::hypot(turn[0].x, turn[0].y));
    const float x = std::atan2(std::sin(z) * turn[2].x - std::cos(z) * turn[2].y,
                               std::cos(z) * turn[1].y - std::sin(z) * turn[1].x);
    return glm::degrees(glm::vec3(x, y, z));
}

/// An element has +y up, so its upright faces show their part of the net turned by half.
glm::vec4 elementUvOf(Direction side, const glm::vec3& size) {
    const glm::vec4 uv = boxUvOf(side, size);
    return axisOf(side) == Axis::Y ? uv : glm::vec4(uv.z, uv.w, uv.x, uv.y);
}

bool hasSide(const JsonValue& faces, Direction side) {
    return !faces || std::ranges::any_of(faces.children(), [&](const JsonValue& name) {
        return name.toString() == nameOf(side);
    });
}

ModelElement cubeElement(const JsonValue& cube, const PartFrame& frame, bool mirror) {
    const glm::vec3 from = readVector<3>(cube["from"]);
    const glm::vec3 size = readVector<3>(cube["size"]);
    const glm::vec2 corner = readVector<2>(cube["uv"]);
    const float inflate = cube["inflate"].toFloat().value_or(0.0F);

    ModelElement element;
    element.joint = frame.joint;
    element.box.from = frame.origin + (from - inflate) * frame.scale;
    element.box.to = frame.origin + (from + size + inflate) * frame.scale;
    if (frame.turn.pose() != glm::mat4(1.0F)) {
        element.box.rotation = {.origin = frame.origin, .degrees = eulerDegrees(frame.turn.pose())};
    }
    for (const Direction side : kDirections) {
        if (!hasSide(cube["faces"], side)) {
            continue;
        }
        const Direction shown = mirror && axisOf(side) == Axis::X ? opposite(side) : side;
        glm::vec4 uv = (glm::vec4(corner, corner) + elementUvOf(shown, size)) * 16.0F /
                       glm::vec4(frame.textureSize, frame.textureSize);
        if (mirror) {
            std::swap(uv.x, uv.z);
        }
        ModelFace& face = element.faces[indexOf(side)].emplace();
        face.face.uv = uv;
        face.face.tintIndex = cube["tintindex"].toInt().value_or(kNoTint);
        face.variable = frame.variable;
        face.source = cube;
    }
    return element;
}

bool isDrawable(const ModelElement& element) {
    constexpr float kLargest = 1e6F;
    const auto small = [=](const auto& v) {
        return glm::all(glm::lessThan(glm::abs(v), v * 0.0F + kLargest));
    };
    return small(element.box.from) && small(element.box.to) &&
           std::ranges::all_of(element.faces, [&](const std::optional<ModelFace>& face) {
               return !face || small(face->face.uv.value_or(glm::vec4(0.0F)));
           });
}

void addCube(const JsonValue& cube, const PartFrame& frame, std::vector<ModelElement>& elements) {
    const bool mirror = cube["mirror"].toBool().value_or(false);
    ModelElement outside = cubeElement(cube, frame, mirror);
    if (!isDrawable(outside)) {
        cube.error("the cube or its place in the texture is too large to draw");
        return;
    }
    elements.push_back(std::move(outside));
    if (cube["two_sided"].toBool().value_or(false)) {
        // Its mirror image, mirrored back by turning it inside out.
        ModelElement& inside = elements.emplace_back(cubeElement(cube, frame, !mirror));
        std::swap(inside.box.from.x, inside.box.to.x);
    }
}

std::shared_ptr<const PartJoint> readJoint(const JsonValue& motion, const PartFrame& frame) {
    PoseStack place;
    place.translate(frame.origin);
    place.mulPose(frame.turn.pose());
    place.scale(frame.scale);
    PartJoint joint{.parent = frame.joint,
                    .frame = place.pose(),
                    .degrees = readVector<3>(motion["rotation"]),
                    .shift = readVector<3>(motion["translation"]),
                    .partner = frame.joint->partner};
    if (const auto side = motion["with"].toString()) {
        joint.partner = parseDirection(*side);
        if (!joint.partner) {
            motion["with"].warn(R"("with" must be a side, such as "west")");
        }
    }
    return std::make_shared<PartJoint>(std::move(joint));
}

PartFrame enterPart(const JsonValue& part, PartFrame frame) {
    frame.origin += frame.turn.transformPoint(readVector<3>(part["pivot"])) * frame.scale;
    const glm::vec3 radians = glm::radians(readVector<3>(part["rotation"]));
    frame.turn.rotateZ(radians.z);
    frame.turn.rotateY(radians.y);
    frame.turn.rotateX(radians.x);
    frame.scale *= part["scale"].toFloat().value_or(1.0F);
    frame.textureSize = readVector<2>(part["texture_size"], frame.textureSize);
    if (const auto variable = part["texture"].toString()) {
        frame.variable = variable->substr(variable->starts_with('#') ? 1 : 0);
    }
    if (const JsonValue motion = part["motion"]) {
        frame.joint = readJoint(motion, frame);
    }
    return frame;
}

void addParts(const JsonValue& parts, const PartFrame& above, std::vector<ModelElement>& elements) {
    for (const JsonValue& part : parts.children()) {
        const PartFrame frame = enterPart(part, above);
        for (const JsonValue& cube : part["cubes"].children()) {
            addCube(cube, frame, elements);
        }
        addParts(part["parts"], frame, elements);
    }
}

} // namespace

glm::mat4 PartJoint::movedBy(float amount) const {
    glm::mat4 moved(1.0F);
    for (const PartJoint* joint = this; joint->parent; joint = joint->parent.get()) {
        const glm::vec3 radians = glm::radians(joint->degrees * amount);
        PoseStack poses;
        poses.setPose(joint->frame);
        poses.translate(joint->shift * amount);
        poses.rotateZ(radians.z);
        poses.rotateY(radians.y);
        poses.rotateX(radians.x);
        moved = poses.pose() * glm::inverse(joint->frame) * moved;
    }
    return moved;
}

std::vector<ModelElement> readBoxParts(const JsonValue& root) {
    PartFrame frame;
    frame.textureSize = readVector<2>(root["texture_size"], frame.textureSize);
    std::vector<ModelElement> elements;
    addParts(root["bakestone:parts"], frame, elements);
    return elements;
}

} // namespace bakestone
