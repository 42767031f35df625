#pragma once

#include <bakestone/core/resource_id.hpp>
#include <bakestone/core/result.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bakestone {

/// A block state, as a small number that a world can store. It means the same for the life of its registry.
enum class StateId : std::uint32_t { Air = 0 };

/// A block's name and properties, as in "oak_stairs[facing=east,half=top]". A plain value.
struct BlockState {
    struct Property {
        std::string name;
        std::string value;

        bool operator==(const Property&) const = default;
    };

    ResourceId block;
    std::vector<Property> properties; ///< Sorted by name; `set` keeps them so.

    [[nodiscard]] static Result<BlockState> parse(std::string_view text);

    [[nodiscard]] std::optional<std::string_view> get(std::string_view name) const;
    void set(std::string_view name, std::string_view value);
    [[nodiscard]] std::string toString() const;

    bool operator==(const BlockState&) const = default;
};

/// Numbers block states in the order that they are first asked for. It only grows and knows nothing of packs,
/// so ids outlive a reload. Every kind of air is `StateId::Air`. Thread-safe.
class StateRegistry : public std::enable_shared_from_this<StateRegistry> {
public:
    StateRegistry();
    ~StateRegistry();

    [[nodiscard]] StateId intern(const BlockState& state);
    /// As it was given. The reference lasts as long as the registry.
    [[nodiscard]] const BlockState& state(StateId id) const;
    /// One more than the highest id.
    [[nodiscard]] std::size_t size() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace bakestone
