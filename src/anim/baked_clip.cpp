#include "anim/baked_clip.hpp"

#include "anim/molang_math.hpp"
#include "anim/molang_program.hpp"
#include "anim/molang_table.hpp"
#include "anim/movement_queries.hpp"

#include <bakestone/core/precondition.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace bakestone {
namespace {

/// Sorts keys by time, and gives the last.
template <class Key>
float sortByTime(std::vector<Key>& keys) {
    detail::precondition(std::ranges::all_of(keys, [](const Key& key) { return std::isfinite(key.time); }),
                         "the time of a key is not finite");
    if (!std::ranges::is_sorted(keys, {}, &Key::time)) {
        std::ranges::stable_sort(keys, {}, &Key::time);
    }
    return keys.empty() ? 0.0F : keys.back().time;
}

ClipDefinition sorted(ClipDefinition definition) {
    float last = std::max(sortByTime(definition.events), sortByTime(definition.drawOrder));
    for (Channel& channel : definition.channels) {
        last = std::max(last, sortByTime(channel.keys));
    }
    for (AttachmentChannel& channel : definition.attachments) {
        last = std::max(last, sortByTime(channel.keys));
    }
    definition.length = std::max(0.0F, definition.length.value_or(last));
    return definition;
}

/// The last key at or before `time`, if any.
template <class Key>
const Key* keyAt(const std::vector<Key>& keys, float time) {
    const auto after = std::ranges::upper_bound(keys, time, {}, &Key::time);
    return after == keys.begin() ? nullptr : &*(after - 1);
}

template <class Value>
void keepEachOnce(std::vector<Value>& values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

void addProgram(const Molang& expression, std::vector<const MolangProgram*>& programs) {
    if (const MolangProgram* program = MolangProgram::of(expression)) {
        programs.push_back(program);
    }
}

void addPrograms(const Channel& channel, std::vector<const MolangProgram*>& programs) {
    for (const Keyframe& key : channel.keys) {
        for (std::size_t i = 0; i < key.value.size(); ++i) {
            addProgram(key.value[i], programs);
            if (key.pre) {
                addProgram((*key.pre)[i], programs);
            }
        }
    }
}

std::vector<MolangName> inputsOf(std::span<const MolangProgram* const> programs) {
    std::vector<MolangName> inputs;
    for (const MolangProgram* program : programs) {
        program->listInputs(inputs);
    }
    keepEachOnce(inputs);
    return inputs;
}

/// Whether it gives the same whenever it is asked, until the host changes a query.
bool followsQueries(const MolangProgram& clock) {
    const auto isTheHosts = [&](MolangName input) {
        const std::string_view name = clock.names.nameOf(input);
        return input > MolangName::LifeTime && name.starts_with("query.") && name != "query.state_time";
    };
    return !clock.assigns() && !clock.has(MolangOp::DieRoll) &&
           std::ranges::all_of(inputsOf(std::array{&clock}), isTheHosts);
}

float maskAt(const ClipMix& mix, BoneId bone) {
    return mix.mask.empty() || bone == kNoBone ? 1.0F : mix.mask[indexOf(bone)];
}

glm::vec4 unitColor(Color color) {
    const auto unit = [](std::uint8_t channel) { return static_cast<float>(channel) / 255.0F; };
    return {unit(color.r), unit(color.g), unit(color.b), unit(color.a)};
}

Color byteColor(glm::vec4 color) {
    const auto byte = [](float unit) {
        return static_cast<std::uint8_t>(
            std::lround(std::clamp(MolangValue(unit).number(), 0.0F, 1.0F) * 255.0F));
    };
    return {byte(color[0]), byte(color[1]), byte(color[2]), byte(color[3])};
}

/// Adds tracks to the three numbers `X`, `Y` and `Z` of their bones.
template <float PartPose::* X, float PartPose::* Y, float PartPose::* Z>
void addTracks(std::span<const BakedClip::BoneTrack> tracks, Pose& pose, float time, MolangState* state,
               const ClipMix& mix) {
    for (const BakedClip::BoneTrack& each : tracks) {
        PartPose& part = pose[each.bone];
        const auto self = [&] {
            return glm::vec4{part.*X / each.units[0], part.*Y / each.units[1], part.*Z / each.units[2], 0.0F};
        };
        const glm::vec4 change =
            each.track.sample(time, state, self) * each.units * (mix.weight * maskAt(mix, each.bone));
        part.*X += change[0];
        part.*Y += change[1];
        part.*Z += change[2];
    }
}

} // namespace

float wrappedInto(float seconds, float length) {
    const double wrapped = seconds - std::floor(double{seconds} / length) * length;
    return std::clamp(static_cast<float>(wrapped), 0.0F, length);
}

void blendTowardsRest(PartPose& part, const PartPose& rest, float amount) {
    part.setPos(glm::mix(part.position(), rest.position(), amount));
    part.setRotation(glm::mix(part.rotation(), rest.rotation(), amount));
    part.setScale(glm::mix(part.scale(), rest.scale(), amount));
}

BakedClip::BakedClip(ClipDefinition source, Skeleton bones, MolangNames molangNames)
    : skeleton(std::move(bones)), names(std::move(molangNames)), definition(sorted(std::move(source))) {
    length = definition.length.value_or(0.0F);
    boneCount = skeleton.bones().size();
    slotCount = skeleton.slots().size();
    loops = definition.loop == LoopMode::Loop;
    scripted = !definition.weight.isConstant();
    for (const Channel& channel : definition.channels) {
        if (!channel.keys.empty()) {
            bake(channel);
        }
    }
    keepEachOnce(overridden);
    keepEachOnce(missingBones);
    for (const std::string& name : definition.absoluteRotations) {
        if (const auto bone = skeleton.findBone(name)) {
            absolute.push_back(*bone);
        }
    }
    for (const AttachmentChannel& channel : definition.attachments) {
        if (const auto slot = skeleton.findSlot(channel.slot)) {
            AttachmentTrack& track = attachments.emplace_back(AttachmentTrack{.slot = *slot});
            for (const AttachmentChannel::Key& key : channel.keys) {
                track.keys.push_back({key.time, AttachmentKey(key.attachment)});
            }
        }
    }
    for (const DrawOrderKey& key : definition.drawOrder) {
        detail::precondition(key.order.size() == slotCount, "a key of the draw order must list every slot");
    }
    movesSlots = !colors.empty() || !attachments.empty() || !definition.drawOrder.empty();
    studyExpressions();
    findGazeInputs();
}

void BakedClip::studyExpressions() {
    std::vector<const MolangProgram*> programs;
    for (const Molang& each : {definition.timeUpdate.value_or(0), definition.weight, definition.startDelay,
                               definition.loopDelay}) {
        addProgram(each, programs);
    }
    for (const Channel& channel : definition.channels) {
        addPrograms(channel, programs);
    }
    for (const ClipEvent& event : definition.events) {
        addProgram(event.script, programs);
    }
    for (const MolangProgram* program : programs) {
        const bool hasOwnNames = program->nameCount > kFixedMolangNames;
        if (hasOwnNames && needsItsNames) {
            detail::precondition(program->names == names,
                                 "a clip's expressions must share their MolangNames");
        } else if (!needsItsNames) {
            names = program->names;
            needsItsNames = hasOwnNames;
        }
    }
    inputs = inputsOf(programs);
    const MolangProgram* clock = definition.timeUpdate ? MolangProgram::of(*definition.timeUpdate) : nullptr;
    clockFollowsQueries = clock != nullptr && followsQueries(*clock);
}

void BakedClip::findGazeInputs() {
    const std::optional<BoneId> head = needsItsNames ? skeleton.findBone("head") : std::nullopt;
    if (!head) {
        return;
    }
    std::vector<bool> carriesHead(boneCount);
    for (BoneId bone = *head; bone != kNoBone; bone = skeleton[bone].parent) {
        carriesHead[indexOf(bone)] = true;
    }
    std::vector<const MolangProgram*> programs;
    for (const Channel& channel : definition.channels) {
        const auto bone =
            channel.target == ChannelTarget::Rotation ? skeleton.findBone(channel.name) : std::nullopt;
        if (bone && carriesHead[indexOf(*bone)]) {
            addPrograms(channel, programs);
        }
    }
    for (const MolangName input : inputsOf(programs)) {
        for (int axis = 0; axis < 2; ++axis) {
            if (std::ranges::count(kGazeQueries[static_cast<std::size_t>(axis)], names.nameOf(input)) > 0) {
                gazeInputs.push_back({input, axis, *head});
            }
        }
    }
}

void BakedClip::bake(const Channel& channel) {
    Track track(channel.keys, loops);
    scripted |= track.isScripted();
    if (channel.target == ChannelTarget::Color) {
        if (const auto slot = skeleton.findSlot(channel.name)) {
            colors.push_back({std::move(track), *slot});
        }
        return;
    }
    const auto bone = skeleton.findBone(channel.name);
    if (!bone) {
        missingBones.push_back(channel.name);
        return;
    }
    if (definition.overridesPrevious) {
        overridden.push_back(*bone);
    }
    const glm::vec4 signs{channel.signs.x, channel.signs.y, channel.signs.z, 0.0F};
    switch (channel.target) {
    case ChannelTarget::Position:
        positions.push_back({signs * glm::vec4{1.0F, -1.0F, 1.0F, 0.0F}, std::move(track), *bone});
        break;
    case ChannelTarget::Rotation:
        rotations.push_back({signs * kRadiansPerDegree, std::move(track), *bone});
        break;
    default: scales.push_back({glm::vec4(1.0F), std::move(track), *bone}); break;
    }
}

float BakedClip::timeAt(float seconds) const {
    if (length <= 0.0F || (seconds >= 0.0F && seconds < length)) {
        return seconds;
    }
    return loops ? wrappedInto(seconds, length) : std::clamp(seconds, 0.0F, length);
}

void BakedClip::apply(Pose& pose, float time, MolangState* state, ClipMix mix) const {
    detail::precondition(pose.parts().size() == boneCount && pose.drawOrder().size() >= slotCount,
                         "the clip was baked for another skeleton");
    if (scripted) {
        applyScripted(pose, time, *state, mix);
    } else {
        mix.weight *= definition.weight.constant().number();
        applyWeighted(pose, time, state, mix);
    }
}

void BakedClip::applyScripted(Pose& pose, float time, MolangState& state, ClipMix mix) const {
    detail::precondition(!needsItsNames || state.names() == names,
                         "the clip and the MolangState must share their MolangNames");
    const MolangFrame frame(state);
    state.set(MolangName::AnimTime, time);
    mix.weight *= definition.weight.evaluate(state).number();
    applyWeighted(pose, time, &state, mix);
    for (const GazeInput& gaze : gazeInputs) {
        float& taken = pose.gazeTaken()[gaze.axis];
        taken = state.get(gaze.name) ? std::clamp(taken + mix.weight * maskAt(mix, gaze.head), 0.0F, 1.0F)
                                     : taken;
    }
}

void BakedClip::applyWeighted(Pose& pose, float time, MolangState* state, const ClipMix& mix) const {
    if (mix.weight == 0.0F) {
        return;
    }
    applyToBones(pose, time, state, mix);
    if (movesSlots) {
        applyToSlots(pose, time, state, mix);
    }
}

void BakedClip::applyToBones(Pose& pose, float time, MolangState* state, const ClipMix& mix) const {
    // Among clips that blend evenly there is nothing earlier to override.
    for (const BoneId bone : mix.compounds ? std::span(overridden) : std::span<const BoneId>()) {
        blendTowardsRest(pose[bone], skeleton[bone].rest, std::min(1.0F, mix.weight * maskAt(mix, bone)));
    }
    for (const BoneId bone : absolute) {
        pose[bone].absoluteRotation |= maskAt(mix, bone) > 0.0F;
    }
    addTracks<&PartPose::x, &PartPose::y, &PartPose::z>(positions, pose, time, state, mix);
    addTracks<&PartPose::xRot, &PartPose::yRot, &PartPose::zRot>(rotations, pose, time, state, mix);
    for (const BoneTrack& each : scales) {
        PartPose& part = pose[each.bone];
        const auto self = [&] { return glm::vec4{part.xScale, part.yScale, part.zScale, 0.0F}; };
        const glm::vec4 growth =
            (each.track.sample(time, state, self) - 1.0F) * (mix.weight * maskAt(mix, each.bone));
        const glm::vec3 base = mix.compounds ? part.scale() : skeleton[each.bone].rest.scale();
        part.setScale(part.scale() + base * glm::vec3(growth));
    }
}

void BakedClip::applyToSlots(Pose& pose, float time, MolangState* state, const ClipMix& mix) const {
    for (const ColorTrack& each : colors) {
        const Slot& slot = skeleton[each.slot];
        const glm::vec4 current = unitColor(pose[each.slot].color);
        const glm::vec4 change =
            each.track.sample(time, state, [&] { return current; }) - unitColor(slot.color);
        pose[each.slot].color = byteColor(current + change * (mix.weight * maskAt(mix, slot.bone)));
    }
    if (!mix.switches) {
        return;
    }
    for (const AttachmentTrack& each : attachments) {
        const auto* key = keyAt(each.keys, time);
        if (key != nullptr && maskAt(mix, skeleton[each.slot].bone) >= 0.5F) {
            pose[each.slot].attachment = key->attachment;
        }
    }
    if (const DrawOrderKey* key = keyAt(definition.drawOrder, time)) {
        std::ranges::copy(key->order, pose.drawOrder().begin());
    }
}

} // namespace bakestone
