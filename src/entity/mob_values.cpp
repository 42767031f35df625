#include <bakestone/entity/mob_values.hpp>

#include <utility>

namespace bakestone {

void MobValues::set(MobValueName name, double number) {
    put(name, {.name = name.hash(), .number = number}, {});
}

void MobValues::set(MobValueName name, std::string_view text) {
    put(name, {.name = name.hash(), .word = MobValueName(text).hash()}, text);
}

void MobValues::set(const MobValues& other) {
    for (const Entry& entry : other.entries_) {
        put(other.nameOf(entry), entry, other.textOf(entry));
    }
}

void MobValues::erase(MobValueName name) {
    if (const Entry* entry = find(name.hash())) {
        const std::ptrdiff_t index = entry - entries_.data();
        entries_.erase(entries_.begin() + index);
        spellings_.erase(spellings_.begin() + index);
    }
}

std::string_view MobValues::text(MobValueName name) const {
    const Entry* entry = find(name.hash());
    return entry != nullptr ? textOf(*entry) : std::string_view();
}

void MobValues::put(MobValueName name, const Entry& entry, std::string_view text) {
    if (const Entry* known = find(name.hash())) {
        const auto index = static_cast<std::size_t>(known - entries_.data());
        entries_[index] = entry;
        spellings_[index].text = text;
        return;
    }
    Spelling spelling{std::string(name.text()), std::string(text)}; // Either may point into the table.
    spellings_.push_back(std::move(spelling));
    entries_.push_back(entry);
    present_ |= bitOf(name.hash());
}

} // namespace bakestone
