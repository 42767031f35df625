#pragma once

#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/block/assets.hpp>

#include <string>

namespace bakestone::test {

/// A pack in the namespace "t", written a file at a time.
struct ItemWorkshop {
    Files files;

    void add(const std::string& path, std::string contents) {
        files["assets/t/" + path] = std::move(contents);
    }

    /// The picture "t:item/<name>", and a flat model of that name.
    void addSprite(const std::string& name, const Image& image = Image(2, 2, kWhite)) {
        add("textures/item/" + name + ".png", pictureFile(image));
        add("models/item/" + name + ".json",
            R"({"parent": "item/generated", "textures": {"layer0": "t:item/)" + name + "\"}}");
    }

    void addDefinition(const std::string& name, const std::string& node) {
        add("items/" + name + ".json", R"({"model": )" + node + "}");
    }

    [[nodiscard]] PackSource source(const std::string& name = "workshop") const {
        return PackSource::fromMemory(name, files);
    }
    [[nodiscard]] Assets load() const { return Assets::load({source()}).value(); }
};

/// A definition's node that shows the model "t:item/<name>".
inline std::string modelNode(const std::string& name) {
    return R"({"type": "minecraft:model", "model": "t:item/)" + name + "\"}";
}

inline Box boundsOfQuads(std::span<const BakedQuad> quads) {
    Box bounds;
    for (const BakedQuad& quad : quads) {
        for (const Vertex& corner : quad.corners()) {
            bounds.include(corner.position);
        }
    }
    return bounds;
}

/// Whether the quads span exactly that box, given in sixteenths.
inline bool spansPixels(std::span<const BakedQuad> quads, const glm::vec3& low, const glm::vec3& high) {
    const Box bounds = boundsOfQuads(quads);
    return gap(bounds.min * 16.0F, low) < 0.02 && gap(bounds.max * 16.0F, high) < 0.02;
}

} // namespace bakestone::test
