#pragma once

#include <bakestone/block/skin_source.hpp>
#include <bakestone/core/result.hpp>
#include <bakestone/core/texture.hpp>

#include <filesystem>
#include <optional>
#include <string_view>

namespace bakestone {

class Assets;

/// Anybody's skin, made fit to draw: an old 64x32 one is widened to 64x64, and the inner layer is opaque.
struct PlayerSkin {
    Texture texture;
    ArmWidth arms = ArmWidth::Wide;
    bool translucent = false; ///< Some texels of the outer layer are partly clear, so it has to be blended.
    Texture cape;             ///< Optional; 64x32 or a whole multiple. It is on the elytra too.

    /// `image` is 64x64, 64x32 or a whole multiple of either, and `name` is what a failure calls it. Without
    /// `arms`, their width is guessed from the texels that slim arms leave unused.
    [[nodiscard]] static Result<PlayerSkin> fromImage(const Image& image, std::string_view name,
                                                      std::optional<ArmWidth> arms = std::nullopt);

    /// From a PNG file.
    [[nodiscard]] static Result<PlayerSkin> load(const std::filesystem::path& path,
                                                 std::optional<ArmWidth> arms = std::nullopt,
                                                 const Limits& limits = {});

    /// The pack's texture that the profile names; or else what `AssetsOptions::skins` has for it; or else the
    /// default skin that the game would pick. Equal profiles share a texture. Thread-safe. Faults go to the
    /// assets' diagnostics.
    [[nodiscard]] static PlayerSkin of(const Assets& assets, const PlayerProfile& profile);

    /// For `cape`. `image` is 64x32 or the old 22x17, or a whole multiple of either.
    [[nodiscard]] static Result<Texture> capeFromImage(const Image& image, std::string_view name);
    /// From a PNG file.
    [[nodiscard]] static Result<Texture> loadCape(const std::filesystem::path& path,
                                                  const Limits& limits = {});
};

} // namespace bakestone
