#include <bakestone/anim/molang_state.hpp>

#include "core/text.hpp"

#include <array>
#include <cassert>
#include <deque>
#include <mutex>
#include <utility>

namespace bakestone {
namespace {

/// Numbers texts in the order first seen. Views of them stay valid.
class TextPool {
public:
    std::uint32_t add(std::string_view text) {
        if (const auto known = ids_.find(text); known != ids_.end()) {
            return known->second;
        }
        const auto id = static_cast<std::uint32_t>(texts_.size());
        ids_.emplace(texts_.emplace_back(text), id);
        return id;
    }

    [[nodiscard]] std::size_t size() const { return texts_.size(); }
    [[nodiscard]] std::string_view operator[](std::size_t id) const { return texts_[id]; }

private:
    std::deque<std::string> texts_;
    std::unordered_map<std::string_view, std::uint32_t> ids_;
};

std::string fullName(std::string_view name) {
    std::string lower = lowerCase(name);
    for (const std::string_view prefix : {"query.", "variable.", "temp.", "context."}) {
        if (lower.starts_with(prefix)) {
            return lower;
        }
        if (lower.size() > 1 && lower[0] == prefix[0] && lower[1] == '.') {
            return lower.replace(0, 2, prefix);
        }
    }
    return "query." + lower;
}

} // namespace

struct MolangNames::Table {
    std::mutex mutex;
    TextPool names;
    TextPool strings;
};

MolangNames::MolangNames() : table_(std::make_shared<Table>()) {
    // In the order of MolangName.
    for (const std::string_view name : {"query.anim_time", "query.delta_time", "query.life_time"}) {
        table_->names.add(name);
    }
}

MolangName MolangNames::add(std::string_view name) const {
    const std::string full = fullName(name);
    const std::scoped_lock lock(table_->mutex);
    return MolangName{table_->names.add(full)};
}

std::string_view MolangNames::nameOf(MolangName name) const {
    const std::scoped_lock lock(table_->mutex);
    assert(static_cast<std::size_t>(name) < table_->names.size());
    return table_->names[static_cast<std::size_t>(name)];
}

std::size_t MolangNames::size() const {
    const std::scoped_lock lock(table_->mutex);
    return table_->names.size();
}

MolangValue MolangNames::string(std::string_view text) const {
    const std::scoped_lock lock(table_->mutex);
    const std::uint32_t id = table_->strings.add(text);
    return id < MolangValue::kMaxIds ? MolangValue::boxed(MolangValue::kStringTag, id) : MolangValue();
}

std::optional<std::string_view> MolangNames::textOf(MolangValue value) const {
    const std::scoped_lock lock(table_->mutex);
    const auto id = value.unboxed(MolangValue::kStringTag);
    return id && *id < table_->strings.size() ? std::optional(table_->strings[*id]) : std::nullopt;
}

MolangState::MolangState(MolangNames names) : values_(names.size(), kUnset), names_(std::move(names)) {}

std::optional<MolangValue> MolangState::get(MolangName name) const {
    const auto index = static_cast<std::size_t>(name);
    const auto value = std::bit_cast<MolangValue>(index < values_.size() ? values_[index] : kUnset);
    return value == std::bit_cast<MolangValue>(kUnset) ? std::nullopt : std::optional(value);
}

} // namespace bakestone
