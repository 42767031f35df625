#pragma once

#include <bakestone/data/nbt.hpp>

namespace bakestone {

/// Converts text components from the form that they had before 1.21.5, a string of JSON, to today's.
class JsonComponents {
public:
    /// `limits` is borrowed.
    explicit JsonComponents(const Limits& limits) : limits_(limits) {}

    /// A string that does not read as a component is literal, and any other tag stays as it is.
    [[nodiscard]] Nbt converted(const NbtTag& saved);

    /// About how many JSON values it has been through, as a measure of its work.
    [[nodiscard]] std::uint64_t valuesMet() const { return valuesMet_; }

private:
    const Limits& limits_;
    std::uint64_t valuesMet_ = 0;
};

} // namespace bakestone
