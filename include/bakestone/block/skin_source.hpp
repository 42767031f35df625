#pragma once

#include <bakestone/core/image.hpp>
#include <bakestone/core/resource_id.hpp>

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace bakestone {

enum class ArmWidth : std::uint8_t { Wide, Slim };

/// Whose skin a head or a mannequin wears. Any part may be missing. A save never holds the picture itself.
/// The text comes from strangers' files, so check it before making a path or an address of it.
struct PlayerProfile {
    std::string name;
    std::optional<std::array<std::int32_t, 4>> id; ///< The UUID, its highest bits first.
    std::string skinHash;                          ///< The hexadecimal digits that end the skin's address.
    ResourceId texture;                            ///< A picture of the packs, which wins over all else.
    std::optional<ArmWidth> arms;

    bool operator==(const PlayerProfile&) const = default;
};

/// Gives a profile's skin, 64x64 or 64x32, or an empty image if it has none. The library never uses a
/// network. It may be called from any thread that makes an item or reads a mob, one call at a time, and must
/// not call the `Assets` that it serves. A skin that it has given is remembered.
using SkinSource = std::function<Result<Image>(const PlayerProfile&)>;

/// Looks in a folder for HASH.png, then UUID.png with or without its dashes, then NAME.png as it is spelt or
/// in lower case. Fails when there is no such folder.
[[nodiscard]] Result<SkinSource> skinsInFolder(const std::filesystem::path& folder,
                                               const Limits& limits = {});

} // namespace bakestone
