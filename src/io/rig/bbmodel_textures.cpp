#include "data/base64.hpp"
#include "io/rig/bbmodel.hpp"
#include "io/rig/rig_surfaces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace bakestone {
namespace {

glm::vec2 sizeFrom(const JsonValue& width, const JsonValue& height, const glm::vec2& fallback) {
    const glm::vec2 size(width.toFloat().value_or(0.0F), height.toFloat().value_or(0.0F));
    return size.x > 0.0F && size.y > 0.0F ? size : fallback;
}

/// To the editor, a picture that is some times as tall as its UV space is a strip of frames.
SpriteImage framesOfStrip(Image strip, const JsonValue& texture, const glm::vec2& uvSize) {
    const float height = static_cast<float>(strip.width()) * uvSize.y / uvSize.x;
    const bool whole =
        height >= 1.0F && height < static_cast<float>(strip.height()) && height == std::floor(height);
    if (!whole || strip.height() % static_cast<int>(height) != 0) {
        return SpriteImage::still(std::move(strip));
    }
    SpriteImage frames{.interpolate = texture["frame_interpolate"].toBool().value_or(false)};
    const int ticks = std::max(1, texture["frame_time"].toInt().value_or(1));
    for (int top = 0; top < strip.height(); top += static_cast<int>(height)) {
        frames.steps.push_back({frames.frames.size(), ticks});
        frames.frames.push_back(strip.cropped({0, top, strip.width(), static_cast<int>(height)}));
    }
    if (const std::string order = textOf(texture["frame_order_type"]); !order.empty() && order != "loop") {
        texture["frame_order_type"].warn("the frames of a texture are played from the top down only");
    }
    return frames;
}

Result<Image> embeddedPicture(const JsonValue& source, const RigContext& context) {
    const std::string_view url = source.toString().value_or("");
    return context.decodePicture(decodeBase64(url.substr(url.find(',') + 1)), source.fault("").file)
        .map_error(
            [&](const Diagnostic& fault) { return source.fault("an embedded texture: " + fault.message); });
}

std::optional<std::filesystem::path> linkedPicture(const JsonValue& texture, const Companions& files) {
    const std::string relative = textOf(texture["relative_path"]);
    // The editor counts from the file itself, so that "../a.png" lies beside it.
    for (const std::string& path : {relative, relative.starts_with("../") ? relative.substr(3) : "",
                                    textOf(texture["name"]), textOf(texture["name"]) + ".png"}) {
        if (auto found = files.named(path)) {
            return found;
        }
    }
    return std::nullopt;
}

void readRenderMode(const JsonValue& texture, Material& material) {
    const std::string mode = textOf(texture["render_mode"]);
    if (mode == "emissive" || mode == "additive") {
        material.lighting = Lighting::Unlit;
    }
    if (mode == "additive") {
        material.blend = Blend::Additive;
        material.depth = Depth::Test;
    } else if (mode == "layered") {
        texture["render_mode"].warn("layered textures are not stacked; each face shows its own");
    }
    if (const std::string sides = textOf(texture["render_sides"]); sides == "front" || sides == "double") {
        material.cull = sides == "front" ? Cull::Back : Cull::None;
    }
}

} // namespace

std::vector<RigSurface> readBbmodelSurfaces(const JsonValue& root, const Companions& files,
                                            const RigOptions& options, const RigContext& context) {
    const glm::vec2 resolution =
        sizeFrom(root["resolution"]["width"], root["resolution"]["height"], glm::vec2(16.0F));
    const BbmodelFormat format = BbmodelFormat::of(root);
    RigSurface plain{.textureSize = resolution};
    plain.material.cull = format.frontOnly ? Cull::Back : Cull::None;
    std::vector<RigSurface> surfaces;
    for (const JsonValue& texture : root["textures"].children()) {
        RigSurface& surface = surfaces.emplace_back(plain);
        if (format.uvSizeByTexture) {
            surface.textureSize = sizeFrom(texture["uv_width"], texture["uv_height"], resolution);
        }
        readRenderMode(texture, surface.material);
        if (options.texture && surfaces.size() == 1) {
            continue;
        }
        if (texture["source"].toString().value_or("").starts_with("data:")) {
            Result<Image> image = embeddedPicture(texture["source"], context);
            if (!image) {
                context.diagnostics.add(image.error());
            }
            surface.material.texture =
                image && format.animatesStrips
                    ? textureOfFrames(framesOfStrip(std::move(*image), texture, surface.textureSize))
                    : Texture(std::move(image).value_or(Image::placeholder()));
        } else if (const auto path = linkedPicture(texture, files)) {
            paintFromFile(surface, *path, files, context);
        } else {
            texture.warn(fmt::format(
                "the texture \"{}\" is neither embedded nor beside the file; its faces are drawn plain",
                textOf(texture["name"])));
        }
    }
    surfaces.push_back(plain);

    const bool untextured = surfaces.size() == 1;
    if (const auto path = options.texture || !untextured ? options.texture : files.lookOf("").texture) {
        paintFromFile(surfaces.front(), *path, files, context);
    } else if (untextured) {
        root["textures"].warn("the model has no texture, so it is drawn plain");
    }
    return surfaces;
}

} // namespace bakestone
