#pragma once

#include <bakestone/data/nbt.hpp>

#include <initializer_list>
#include <utility>

namespace bakestone {

/// Cut off at the 65,535 bytes that NBT holds.
[[nodiscard]] Nbt nbtText(std::string_view text);
/// `type` is one of the six types of number. An integer type takes the whole part, which must fit in 64 bits.
[[nodiscard]] Nbt nbtNumber(NbtType type, double value);
/// Absent elements are left out. Mixed types are wrapped, as the game does.
[[nodiscard]] Nbt nbtList(std::span<const Nbt> elements);
/// Absent values are left out.
[[nodiscard]] Nbt nbtCompound(std::initializer_list<std::pair<std::string_view, NbtTag>> entries);

/// A compound that is being put together or edited. It copies no value until `finish`, so it borrows the
/// compound that it starts from, every key, and every value that is given as a view.
class NbtDraft {
public:
    NbtDraft() = default;
    /// Empty for anything but a compound.
    explicit NbtDraft(const NbtTag& compound);

    [[nodiscard]] NbtTag operator[](std::string_view key) const;
    /// Removes it. The view lasts as long as the draft.
    NbtTag take(std::string_view key);

    /// Both replace an entry in its place, or else add one. An absent value changes nothing.
    void set(std::string_view key, const NbtTag& value);
    void set(std::string_view key, const Nbt& value);
    /// For a key that is known to be new, which saves the search.
    void append(std::string_view key, const Nbt& value);

    [[nodiscard]] Nbt finish() const;

private:
    std::vector<std::pair<std::string_view, NbtTag>> entries_;
    std::vector<Nbt> owned_;
};

} // namespace bakestone
