#include "block/condition.hpp"

#include "block/game_version.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace bakestone {

StateCondition StateCondition::anyOf(std::string_view property, std::string_view values, bool negateList) {
    StateCondition any;
    any.kind_ = Kind::Any;
    any.negated_ = negateList && values.starts_with('!');
    for (const std::string_view value : split(values.substr(any.negated_ ? 1 : 0), '|')) {
        StateCondition& term = any.children_.emplace_back();
        term.kind_ = Kind::Equals;
        term.negated_ = value.starts_with('!');
        term.property_ = property;
        term.value_ = trim(value.substr(term.negated_ ? 1 : 0));
    }
    if (any.children_.size() == 1 && !any.negated_) {
        return std::move(any.children_.front());
    }
    return any;
}

std::optional<StateCondition> StateCondition::parse(std::string_view text) {
    StateCondition all;
    for (const std::string_view test : split(trim(text), ',')) {
        const auto sides = split(test, '=');
        if (sides.size() == 2 && !trim(sides[0]).empty() && !trim(sides[1]).empty()) {
            all.children_.push_back(anyOf(trim(sides[0]), trim(sides[1]), true));
        } else if (!trim(test).empty()) {
            return std::nullopt;
        }
    }
    return all;
}

StateCondition StateCondition::read(const JsonValue& when, int format) {
    StateCondition all;
    if (when && !when.isObject()) {
        when.error("a condition should be an object");
        all.negated_ = true;
        return all;
    }
    for (const JsonValue& test : when.children()) {
        if (test.key() == "OR" || test.key() == "AND") {
            StateCondition group;
            group.kind_ = test.key() == "OR" ? Kind::Any : Kind::All;
            for (const JsonValue& member : test.oneOrMany()) {
                group.children_.push_back(read(member, format));
            }
            all.children_.push_back(std::move(group));
        } else {
            const std::string values = test.scalarText();
            if (values.empty()) {
                test.error("\"" + std::string(test.key()) + R"(" needs a value, or several joined by "|")");
            }
            all.children_.push_back(anyOf(test.key(), values, format < kFormatTermNegation));
        }
    }
    return all;
}

bool StateCondition::matches(const BlockState& state) const {
    const auto holds = [&](const StateCondition& child) { return child.matches(state); };
    const bool result = kind_ == Kind::Equals ? state.get(property_) == value_
                        : kind_ == Kind::Any  ? std::any_of(children_.begin(), children_.end(), holds)
                                              : std::all_of(children_.begin(), children_.end(), holds);
    return result != negated_;
}

void StateCondition::forEachValue(
    const std::function<void(const std::string&, const std::string&)>& visit) const {
    if (kind_ == Kind::Equals) {
        visit(property_, value_);
    }
    for (const StateCondition& child : children_) {
        child.forEachValue(visit);
    }
}

} // namespace bakestone
