#include "entity/mob_feed.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace bakestone {
namespace {

struct FedQuery {
    std::string_view name;
    MolangValue (*read)(const MobMoment&);
};

using Moment = const MobMoment&;
using Value = MolangValue;

/// In blocks a second.
double verticalSpeedOf(const MobState& mob) {
    return mob.previous ? (mob.position.y - mob.previous->position.y) * kTicksPerSecond : 0.0;
}

/// In degrees a tick, the short way round.
float yawSpeedOf(const MobState& mob) {
    return mob.previous ? std::remainder(mob.bodyYaw - mob.previous->bodyYaw, 360.0F) : 0.0F;
}

constexpr auto kFedQueries = std::to_array<FedQuery>({
    {"query.vertical_speed", [](Moment m) -> Value { return verticalSpeedOf(m.frame.state); }},
    {"query.is_on_ground", [](Moment m) -> Value { return verticalSpeedOf(m.frame.state) == 0.0; }},
    {"query.yaw_speed", [](Moment m) -> Value { return yawSpeedOf(m.frame.state); }},
    {"query.is_baby", [](Moment m) -> Value { return m.frame.state.baby; }},
    {"query.model_scale", [](Moment m) -> Value { return m.size / kPixelsPerBlock; }},
    {kGazeQueries[0][0], [](Moment m) -> Value { return glm::degrees(m.frame.pitch); }},
    {kGazeQueries[1][0], [](Moment m) -> Value { return glm::degrees(m.frame.netHeadYaw); }},
    {kGazeQueries[0][1], [](Moment m) -> Value { return glm::degrees(m.frame.pitch); }},
    {kGazeQueries[1][1], [](Moment m) -> Value { return glm::degrees(m.frame.netHeadYaw); }},
    {"query.frame_alpha", [](Moment m) -> Value { return m.partialTick; }},
    {"query.time_stamp", [](Moment m) -> Value { return m.frame.state.tickCount; }},
    {"query.is_sneaking", [](Moment m) -> Value { return m.frame.state.crouching; }},
    {"query.is_riding", [](Moment m) -> Value { return m.frame.state.riding; }},
    {"query.is_angry", [](Moment m) -> Value { return m.frame.state.aggressive; }},
    {"query.has_target", [](Moment m) -> Value { return m.frame.state.aggressive; }},
    {"query.is_alive", [](Moment m) -> Value { return m.frame.state.deathTime == 0; }},
    {"query.death_ticks", [](Moment m) -> Value { return m.frame.state.deathTime; }},
    {"query.hurt_time", [](Moment m) -> Value { return m.frame.state.hurtTime; }},
    {"query.swell_amount", [](Moment m) -> Value { return m.frame.state.swell; }},
    {"query.is_item_equipped", [](Moment m) -> Value { return !m.frame.state.mainHand.empty(); }},
    {"variable.attack_time", [](Moment m) -> Value { return m.frame.state.attack; }},
    {"variable.has_target", [](Moment m) -> Value { return m.frame.state.aggressive; }},
    {"variable.is_sneaking", [](Moment m) -> Value { return m.frame.state.crouching; }},
    {"variable.is_holding_right",
     [](Moment m) -> Value { return !m.frame.state.itemIn(Arm::Right).empty(); }},
    {"variable.is_holding_left", [](Moment m) -> Value { return !m.frame.state.itemIn(Arm::Left).empty(); }},
    {"variable.animationamount", [](Moment m) -> Value { return m.frame.state.tickCount + 1.0; }},
    {"variable.animationamountprev", [](Moment m) -> Value { return m.frame.state.tickCount; }},
});

} // namespace

std::string valueNameOf(std::string_view molangName) {
    if (molangName.starts_with("v.")) {
        return "variable" + std::string(molangName.substr(1));
    }
    if (!molangName.starts_with("query.") && !molangName.starts_with("q.")) {
        return std::string(molangName);
    }
    constexpr std::string_view kProperty = "property.";
    const std::string_view query = molangName.substr(molangName.find('.') + 1);
    const bool hasNameSpace = query.starts_with(kProperty) && query.find(':') != std::string_view::npos;
    return std::string(query.substr(hasNameSpace ? kProperty.size() : 0));
}

MobFeed::MobFeed(MolangNames names) : names_(std::move(names)), nameCount_(names_.size()) {
    for (auto index = static_cast<std::uint32_t>(kFixedMolangNames); index < nameCount_; ++index) {
        const std::string full(names_.nameOf(MolangName{index}));
        for (const std::string& spelling : {valueNameOf(full), full, full[0] + full.substr(full.find('.'))}) {
            spellings_.emplace_back(MobValueName(spelling).hash(), MolangName{index});
        }
    }
    std::ranges::sort(spellings_);
    for (const StrideQuery& query : kStrideQueries) {
        if (const auto name = names_.find(query.name)) {
            answers_.push_back({.name = *name, .ofStride = query.read});
        }
    }
    for (const FedQuery& query : kFedQueries) {
        if (const auto name = names_.find(query.name); name && !MolangTable::of(names_).isAssigned(*name)) {
            answers_.push_back({.name = *name, .ofMob = query.read});
        }
    }
}

void MobFeed::retell(const MobValues& values, MolangState& state) const {
    // Backwards, as two spellings may have displaced one name in turn.
    for (; !state.displaced_.empty(); state.displaced_.pop_back()) {
        const MolangState::Displaced& old = state.displaced_.back();
        const auto index = static_cast<std::size_t>(old.name);
        state.values_[index] = old.raw;
        if (old.offered) {
            state.offered_[index] = 1;
        }
    }
    for (const MobValues::Entry& entry : values.entries()) {
        const auto found = std::ranges::lower_bound(spellings_, std::pair(entry.name, MolangName{}));
        if (found == spellings_.end() || found->first != entry.name) {
            continue;
        }
        const auto index = static_cast<std::size_t>(found->second);
        state.reserve(index + 1);
        state.displaced_.push_back({found->second, state.values_[index],
                                    index < state.offered_.size() && state.offered_[index] != 0});
        state.set(found->second, entry.word != 0 ? names_.string(values.textOf(entry)) : entry.number);
    }
}

void MobFeed::offer(const MobMoment& mob, MolangState& state) const {
    tell(mob.frame.state.values, state);
    for (const Answer& answer : answers_) {
        state.offer(answer.name, answer(mob));
    }
}

std::vector<MolangName> MobFeed::namesThatDiffer(const MobMoment& a, const MobMoment& b) const {
    std::vector<MolangName> names;
    for (const Answer& answer : answers_) {
        if (answer(a) != answer(b)) {
            names.push_back(answer.name);
        }
    }
    return names;
}

} // namespace bakestone
