#pragma once

#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/block/assets.hpp>

namespace bakestone::test {

/// A small pack in the namespace "m". It starts with the textures m:block/solid, holed and misty, and a cube
/// model of the same name for each.
class TestPack {
public:
    TestPack() {
        Image holed(16, 16, kWhite);
        holed.at(3, 3) = kTransparent;
        for (const auto& [name, image] : {std::pair<std::string, Image>("solid", Image(16, 16, kWhite)),
                                          {"holed", holed},
                                          {"misty", Image(16, 16, kWhite.withAlpha(100))}}) {
            add("textures/block/" + name + ".png", pictureFile(image));
            block(name, R"({"parent": "block/cube_all", "textures": {"all": "m:block/)" + name + "\"}}");
        }
    }

    TestPack& add(const std::string& path, std::string contents) {
        files["assets/m/" + path] = std::move(contents);
        return *this;
    }

    TestPack& blockstate(const std::string& name, std::string json) {
        return add("blockstates/" + name + ".json", std::move(json));
    }

    /// The model m:<name>, and a block of that name which shows it.
    TestPack& block(const std::string& name, std::string model) {
        blockstate(name, R"({"variants": {"": {"model": "m:)" + name + "\"}}}");
        return add("models/" + name + ".json", std::move(model));
    }

    [[nodiscard]] Assets load(const AssetsOptions& options = {}) const {
        return Assets::load({PackSource::fromMemory("p", files)}, options).value();
    }

    Files files;
};

inline const BakedBlock& bakedBlock(const Assets& assets, std::string_view state) {
    return assets.block(assets.state(state).value());
}

inline const BakedModel& firstModel(const Assets& assets, std::string_view state) {
    return *bakedBlock(assets, state).parts.at(0).variants.at(0).model;
}

/// The sprite of each part's first quad, such as "solid misty".
inline std::string spritesOf(const Assets& assets, std::string_view state) {
    std::string names;
    for (const BakedBlock::Part& part : bakedBlock(assets, state).parts) {
        const std::string_view path =
            assets.atlas().sprite(part.variants.at(0).model->allQuads()[0].sprite).name.path();
        names.append(names.empty() ? "" : " ").append(path.substr(path.rfind('/') + 1));
    }
    return names;
}

} // namespace bakestone::test
