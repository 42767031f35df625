#include "mobs/gait.hpp"

#include <algorithm>
#include <utility>

namespace bakestone {

GaitChoice::GaitChoice(MobValueName name, std::span<const std::string_view> words, std::string_view fallback)
    : name_(name.hash()) {
    for (const std::string_view word : words) {
        fallback_ = word == fallback ? words_.size() : fallback_;
        words_.push_back(MobValueName(word).hash());
    }
}

std::size_t GaitChoice::operator()(const MobFrame& mob) const {
    const MobValues::Entry* entry = mob.state.values.find(name_);
    if (entry == nullptr) {
        return fallback_;
    }
    const double place = entry->word == 0
                             ? entry->number
                             : static_cast<double>(std::ranges::find(words_, entry->word) - words_.begin());
    return place >= 0.0 && place < static_cast<double>(words_.size()) ? static_cast<std::size_t>(place)
                                                                      : fallback_;
}

PartPose* Gait::findPart(std::string_view name) const {
    if (site_.model == nullptr) {
        return nullptr;
    }
    Pose& posed = site_.model->pose();
    if (site_.partNames.empty()) {
        const std::optional<BoneId> bone = posed.skeleton().findBone(name);
        return bone ? &posed[*bone] : nullptr;
    }
    const auto found = std::ranges::find(site_.partNames, name);
    return found == site_.partNames.end()
               ? nullptr
               : &posed.parts()[static_cast<std::size_t>(found - site_.partNames.begin())];
}

PartPose& Gait::part(std::string_view name) {
    PartPose* found = findPart(name);
    return found != nullptr ? *found : spare_;
}

std::vector<PartPose*> Gait::numberedParts(std::string_view prefix) {
    std::vector<PartPose*> found;
    while (PartPose* next = findPart(std::string(prefix) + std::to_string(found.size()))) {
        found.push_back(next);
    }
    return found;
}

MobValueInfo Gait::declare(MobValueInfo value) const {
    if (site_.values == nullptr) {
        return value;
    }
    const auto known = std::ranges::find(*site_.values, value.name, &MobValueInfo::name);
    return known != site_.values->end() ? *known : site_.values->emplace_back(std::move(value));
}

GaitFlag Gait::flag(std::string_view name, bool fallback) {
    const MobValueInfo value = declare({.name = std::string(name), .defaultNumber = fallback ? 1.0 : 0.0});
    return GaitFlag({name, static_cast<float>(value.defaultNumber)});
}

GaitNumber Gait::number(std::string_view name, float fallback, float min, float max) {
    const MobValueInfo value = declare({.name = std::string(name),
                                        .type = MobValueInfo::Type::Number,
                                        .defaultNumber = fallback,
                                        .min = min,
                                        .max = max});
    return {name, static_cast<float>(value.defaultNumber)};
}

GaitFilled Gait::filled(std::string_view name) {
    const MobValueInfo value =
        declare({.name = std::string(name), .type = MobValueInfo::Type::Text, .defaultText = "none"});
    return {name, value.defaultText != "none"};
}

GaitChoice Gait::choice(std::string_view name, std::initializer_list<std::string_view> words) {
    const MobValueInfo value = declare({.name = std::string(name),
                                        .type = MobValueInfo::Type::Choice,
                                        .defaultText = std::string(*words.begin()),
                                        .choices = {words.begin(), words.end()}});
    return {name, words, value.defaultText};
}

float Gait::setting(std::string_view name, float fallback) {
    if (site_.asked != nullptr) {
        site_.asked->emplace_back(name);
    }
    return site_.settings.isObject() ? site_.settings[name].toFloat().value_or(fallback) : fallback;
}

bool Gait::option(std::string_view name) {
    if (site_.asked != nullptr) {
        site_.asked->emplace_back(name);
    }
    return site_.settings.isObject() && site_.settings[name].toBool().value_or(false);
}

const PartPose& Gait::rest(const PartPose& part) const {
    static constexpr PartPose kAbsent{.visible = false};
    if (&part == &spare_) {
        return kAbsent;
    }
    const Pose& posed = site_.model->pose();
    return posed.skeleton().bones()[static_cast<std::size_t>(&part - posed.parts().data())].rest;
}

const GaitShape& Gait::shape() const {
    static constexpr GaitShape kUnnamed;
    return site_.shape != nullptr ? *site_.shape : kUnnamed;
}

} // namespace bakestone
