#pragma once

#include "mobs/look_shapes.hpp"

#include <map>
#include <optional>
#include <vector>

namespace bakestone {

/// Ends a message about a built-in kind's file that no pack has.
inline constexpr const char* kInTheGamesPack =
    "; the Java game's own pack has it, in a version that has this mob";

/// Finds the textures of a kind's layers, and paints one over another, each once.
class LookTextures {
public:
    /// A texture that some pack has.
    struct Found {
        ResourceId id;
        bool builtin = false;
        bool ofTheGame = false;
    };

    /// A layer that goes into the body's texture.
    struct Coat {
        Texture texture;
        bool blended = false;
        bool offHead = false;
    };

    /// It borrows `kind`.
    explicit LookTextures(const detail::KindData& kind) : kind_(kind) {}

    /// `paths` are under textures/entity/. The highest pack that has any wins, and then the earliest.
    [[nodiscard]] std::optional<Found> find(std::span<const std::string> paths) const;
    /// Says which pack would have it. `outcome` is what happens without it.
    void reportMissing(const std::string& path, const LookWords& words, std::string_view outcome) const;

    /// Whether a villager's clothes lose their hat under those of `over`.
    [[nodiscard]] bool hidesHat(const Found& over, const Found& under) const;

    [[nodiscard]] const PlayerSkin& skin(const Found& found);
    [[nodiscard]] bool isPartlyClear(const Texture& texture);
    /// As fine as the finest of them.
    [[nodiscard]] const Texture& painted(const Texture& body, const FittedModel& model,
                                         std::span<const Coat> coats);

private:
    const detail::KindData& kind_;
    std::map<ResourceId, PlayerSkin> skins_;
    // The assets keep every texture that these are keyed by.
    std::map<const void*, bool> partlyClear_;
    std::map<std::vector<std::pair<const void*, bool>>, Texture> painted_;
};

} // namespace bakestone
