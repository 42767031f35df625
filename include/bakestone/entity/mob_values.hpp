#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bakestone {

/// The name of a mob's value, with its hash. It borrows the text. A `constexpr` one costs nothing to look up.
class MobValueName {
public:
    constexpr MobValueName(std::string_view text) : text_(text) {
        for (const char letter : text) {
            hash_ = (hash_ ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
        }
    }
    constexpr MobValueName(const char* text) : MobValueName(std::string_view(text)) {}
    MobValueName(const std::string& text) : MobValueName(std::string_view(text)) {}

    [[nodiscard]] constexpr std::string_view text() const { return text_; }
    [[nodiscard]] constexpr std::uint64_t hash() const { return hash_; }

    constexpr bool operator==(const MobValueName& other) const { return hash_ == other.hash_; }

private:
    std::string_view text_;
    std::uint64_t hash_ = 0xCBF29CE484222325;
};

/// What one mob is told beyond `MobState`'s fields: a small table of numbers and words by name. A plain
/// value. A kind says which names it reads, and takes its own default for any that is not set.
///
///     sheep.values.set("color", "red");
///     sheep.values.set("sheared", true);
class MobValues {
public:
    /// One value, as it is read in every frame.
    struct Entry {
        std::uint64_t name = 0; ///< Its `MobValueName::hash`.
        std::uint64_t word = 0; ///< Likewise of its text, or 0 if it is a number.
        double number = 0.0;    ///< 1 for true.

        bool operator==(const Entry&) const = default;
    };

    /// A choice takes a number too, as its place in the list of choices.
    void set(MobValueName name, double number);
    void set(MobValueName name, std::string_view text);
    /// Takes all of `other`'s, in place of any of the same names.
    void set(const MobValues& other);
    /// The kind's default holds again.
    void erase(MobValueName name);

    /// Nothing if it is not set, or is text.
    [[nodiscard]] std::optional<double> number(MobValueName name) const {
        const Entry* entry = find(name.hash());
        return entry != nullptr && entry->word == 0 ? std::optional(entry->number) : std::nullopt;
    }
    /// Empty if it is not set, or is a number. Valid until the next change.
    [[nodiscard]] std::string_view text(MobValueName name) const;

    [[nodiscard]] const Entry* find(std::uint64_t nameHash) const {
        if ((present_ & bitOf(nameHash)) != 0) {
            for (const Entry& entry : entries_) {
                if (entry.name == nameHash) {
                    return &entry;
                }
            }
        }
        return nullptr;
    }

    [[nodiscard]] bool empty() const { return entries_.empty(); }
    /// In the order in which they were first set.
    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
    /// Of one of `entries()`.
    [[nodiscard]] std::string_view nameOf(const Entry& entry) const { return spellingOf(entry).name; }
    [[nodiscard]] std::string_view textOf(const Entry& entry) const { return spellingOf(entry).text; }

private:
    struct Spelling {
        std::string name;
        std::string text;
    };

    [[nodiscard]] static constexpr std::uint64_t bitOf(std::uint64_t nameHash) {
        return std::uint64_t{1} << ((nameHash >> 20U) & 63U);
    }
    [[nodiscard]] const Spelling& spellingOf(const Entry& entry) const {
        return spellings_[static_cast<std::size_t>(&entry - entries_.data())];
    }
    void put(MobValueName name, const Entry& entry, std::string_view text);

    std::uint64_t present_ = 0; ///< A bit for each name, so that most that are not set cost no search.
    std::vector<Entry> entries_;
    std::vector<Spelling> spellings_;
};

/// One value that a kind of mob reads.
struct MobValueInfo {
    enum class Type : std::uint8_t {
        Flag,   ///< True or false.
        Number, ///< From `min` to `max`, as far as it is meant to go.
        Choice, ///< One of `choices`.
        Text,   ///< Any text, of which `choices` are the usual ones.
    };

    std::string name;
    Type type = Type::Flag;
    double defaultNumber = 0.0;
    std::string defaultText;
    std::vector<std::string> choices;
    double min = 0.0;
    double max = 1.0;
};

/// One of the ways that a kind can look.
struct MobVariant {
    std::string name; ///< Such as "cold" or "black_white_dots", fit for a file name. Empty for the default.
    MobValues values;
};

} // namespace bakestone
