#pragma once

#include <bakestone/io/bestiary.hpp>
#include <bakestone/stage/stage.hpp>

#include <optional>

namespace viewer {

/// What a value is for a mob that has been `told` these: a choice's word, or a text.
[[nodiscard]] std::string wordOf(const bakestone::MobValueInfo& value, const bakestone::MobValues& told);
/// Likewise of a flag or a number.
[[nodiscard]] double numberOf(const bakestone::MobValueInfo& value, const bakestone::MobValues& told);

/// The variants of a species, to choose among.
class VariantList {
public:
    VariantList() = default;
    explicit VariantList(const bakestone::Species& species);

    /// The first is "default".
    [[nodiscard]] std::span<const std::string> names() const { return names_; }
    /// The one that a mob which has been `told` these is. Nothing for a mixture.
    [[nodiscard]] std::optional<std::size_t> current(const bakestone::MobValues& told) const;
    /// Sets every value that tells the variants apart, and leaves the rest.
    void choose(std::size_t index, bakestone::Posing& posing) const { posing.values.set(settings_[index]); }

private:
    std::vector<std::string> names_;
    std::vector<bakestone::MobValues> settings_;
    std::vector<bakestone::MobValueInfo> varied_;
};

} // namespace viewer
