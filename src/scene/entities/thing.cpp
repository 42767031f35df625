#include "scene/entities/thing.hpp"

#include "core/flat_quad.hpp"
#include "core/text.hpp"
#include "mobs/saved_tags.hpp"

#include <bakestone/text/text_reader.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bakestone {

const ShownStack& ShownStacks::of(const NbtTag& saved) {
    constexpr std::size_t kMostHeldBytes = std::size_t{1} << 20;
    std::string key(1, static_cast<char>(saved.type()));
    if (saved) {
        const std::span<const std::byte> bytes = saved.encoded();
        key.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    }
    if (const auto found = byBytes_.find(key); found != byBytes_.end()) {
        return found->second;
    }
    if (heldBytes_ > kMostHeldBytes) {
        byBytes_.clear();
        heldBytes_ = 0;
    }
    heldBytes_ += key.size();
    ShownStack& shown = byBytes_[std::move(key)];
    shown.stack = ItemStack::read(assets_, saved,
                                  [&](const Diagnostic& fault) { shown.faults.push_back(fault.message); });
    if (const Result<Item> item = shown.stack.item(assets_)) {
        shown.item = *item;
    } else {
        shown.faults.push_back(item.error().message);
    }
    return shown;
}

NbtTag Thing::operator[](std::string_view key) const {
    const NbtTag tag = record.data[key];
    if (!tag && !record.data["Motion"]) {
        for (const NbtTag& other : record.data) {
            if (other.name().size() == key.size() && lowerCase(other.name()) == lowerCase(key)) {
                canvas.fault(fmt::format("nothing reads the key {}; did you mean {}?", other.name(), key));
            }
        }
    }
    return tag;
}

NbtTag Thing::either(std::string_view key, std::string_view olderKey) const {
    const NbtTag tag = record.data[key];
    return tag ? tag : record.data[olderKey];
}

void Thing::refuse(const NbtTag& tag, std::string_view wanted) const {
    canvas.fault(fmt::format("{} is {}, which is not {}", tag.name(), briefSnbt(tag), wanted));
}

void Thing::lose(const ResourceId& id, std::string message) const {
    canvas.fault(std::move(message));
    canvas.undrawn(id);
}

bool Thing::flag(std::string_view key, bool usual) const {
    const NbtTag tag = record.data[key];
    if (const std::optional<double> value = tag.number()) {
        return *value != 0.0;
    }
    if (tag) {
        refuse(tag, "true or false");
    }
    return usual;
}

double Thing::number(const NbtTag& tag, double usual, double least, double most) const {
    if (const std::optional<double> value = tag.number(); value && *value >= least && *value <= most) {
        return *value;
    }
    if (tag) {
        refuse(tag, fmt::format("a number from {} to {}", least, most));
    }
    return usual;
}

std::size_t Thing::choice(std::string_view key, std::span<const std::string_view> words) const {
    const NbtTag tag = record.data[key];
    if (const auto found = std::ranges::find(words, tag.text()); found != words.end()) {
        return static_cast<std::size_t>(found - words.begin());
    }
    if (tag) {
        refuse(tag, fmt::format("one of {}", fmt::join(words, ", ")));
    }
    return 0;
}

const ShownStack& Thing::stack(const NbtTag& tag) const {
    const ShownStack& shown = workshop.shared<ShownStacks>().of(tag);
    for (const std::string& fault : shown.faults) {
        canvas.fault(fault);
    }
    if (shown.item.empty() && !shown.stack.empty()) {
        canvas.undrawn(shown.stack.id);
    }
    return shown;
}

Item Thing::block(const NbtTag& tag, std::string_view usual) const {
    const std::optional<std::string> saved = tag ? blockStateOf(tag) : std::string(usual);
    const Result<StateId> state = assets().state(saved == "none" ? "air" : saved.value_or(""));
    if (!saved || !state) {
        refuse(tag, "a block such as {Name:stone}");
        canvas.undrawn(record.id);
        return {};
    }
    if (!assets().block(*state).known) {
        const ResourceId& id = assets().registry()->state(*state).block;
        lose(id, fmt::format("no pack has the block {}", id.str()));
    }
    return assets().item(*state);
}

StyledText Thing::text(const NbtTag& tag) const {
    Result<StyledText> read = readText(tag, workshop.language(), assets().limits());
    if (!read) {
        canvas.fault(fmt::format("{} cannot be read: {}", tag.name(), read.error().message));
        return {};
    }
    return std::move(*read);
}

WorldBox boundsOf(const Sketch& sketch, const glm::dvec3& origin) {
    PoseStack poses;
    DrawList list(origin);
    sketch({.poses = poses, .list = list});
    return list.bounds();
}

WorldBox turnedBounds(const WorldBox& box, const glm::dvec3& position) {
    const double reach = box.empty() ? 0.0 : glm::length(glm::max(-box.min, box.max));
    return {position - reach, position + reach};
}

glm::vec2 turnsToFace(const Camera& camera) {
    // The yaw is taken from the screen's right, which a camera that looks straight down still has.
    const glm::mat4& view = camera.view;
    return {std::atan2(-view[2][0], view[0][0]), std::atan2(-view[1][2], view[1][1])};
}

QuadVertices pictureQuad(const glm::vec4& edges, const glm::vec4& uv) {
    std::array<Vertex, 4> corners = unpackQuad(flatQuad(edges, uv, kWhite));
    for (Vertex& corner : corners) {
        corner.normal = packNormal({0.0F, 0.0F, 1.0F});
    }
    return packQuad(corners);
}

Moment::Moment(const MoverFrame& frame, const RenderContext& of) : context(of) {
    constexpr double kLongestAge = 0x1p20; // Past this, a float age would move in jerks.
    const double ticks = std::isfinite(frame.ticks) ? std::fmod(std::abs(frame.ticks), kLongestAge) : 0.0;
    tickCount = static_cast<int>(ticks);
    context.partialTick = static_cast<float>(ticks - tickCount);
}

int seedAt(const glm::dvec3& position) {
    return static_cast<int>(std::fmod(std::abs(glm::dot(position, glm::dvec3(73.0, 151.0, 37.0))), 1024.0));
}

} // namespace bakestone
