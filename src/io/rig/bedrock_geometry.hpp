#pragma once

#include "io/rig/rig_json.hpp"

#include <bakestone/entity/rig_definition.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace bakestone {

/// The geometries of some `.geo.json` files, in either layout, which may extend each other.
class GeometryLibrary {
public:
    struct Entry {
        std::string name; ///< In lower case: "geometry.fox".
        std::string base; ///< Empty if it extends none.
        JsonValue source;
        bool legacy = false;
    };

    /// Of two geometries of one name, the first added counts.
    void add(const JsonDocument& document);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] const Entry* find(std::string_view name) const;

    /// The first geometry that `entry` needs and that is not here; empty if there is none.
    [[nodiscard]] std::string missingBase(const Entry& entry, const Limits& limits) const;

    /// The skeleton and cubes, on one surface that has its size but no texture. A missing base is reported
    /// and left out. `moreBones` is a list that extends the geometry, as that extends its base.
    [[nodiscard]] Result<RigDefinition> build(const Entry& entry, const RigContext& context,
                                              const JsonValue& moreBones = {}) const;

    /// Sixteen hexadecimal digits, which are equal for geometries whose bones differ at most in their order
    /// and their locators. Packs store them, so they must never change.
    [[nodiscard]] std::string fingerprintOf(const Entry& entry, const Limits& limits) const;

private:
    /// `entry` and what it extends, as far as that is here, and one past the limit at most.
    [[nodiscard]] std::vector<const Entry*> chainOf(const Entry& entry, const Limits& limits) const;

    std::vector<JsonDocument> documents_;
    std::vector<Entry> entries_;
};

} // namespace bakestone
