#pragma once

#include "entity/fixtures.hpp"
#include "support/files.hpp"

#include <bakestone/entity/mobs.hpp>

#include <map>
#include <string>

namespace bakestone::test {

/// A pack of kinds and their textures, all in the namespace "minecraft".
struct KindPack {
    KindPack& kind(const std::string& name, const std::string& json) {
        return file("mob_kinds/" + name + ".json", json);
    }
    KindPack& texture(const std::string& path, const Image& image) {
        return file("textures/entity/" + path + ".png", pictureFile(image));
    }
    KindPack& file(const std::string& path, const std::string& content) {
        files["assets/minecraft/" + path] = content;
        return *this;
    }

    [[nodiscard]] PackSource source() const { return PackSource::fromMemory("test", files); }
    [[nodiscard]] Assets load() const { return Assets::load({source()}).value(); }

    std::map<std::string, std::string> files = {
        {"pack.mcmeta", R"({"pack": {"pack_format": 15, "description": ""}})"}};
};

/// A kind with `keys`, whose model "adult" is a box of 16 pixels on the ground with a head of 8 on top.
inline std::string boxKind(const std::string& keys, const std::string& moreModels = "") {
    return "{" + keys + R"(, "models": {"adult": {"parts": {
        "body": {"pivot": [0, 24, 0], "cubes": [{"uv": [0, 0], "from": [-8, -16, -8], "size": [16, 16, 16]}]},
        "head": {"pivot": [0, 8, 0], "cubes": [{"uv": [0, 32], "from": [-4, -8, -4], "size": [8, 8, 8]}]}
    }})" + moreModels +
           "}}";
}

template <class Setting>
MobState mobWith(MobValueName name, const Setting& setting, MobState mob = {}) {
    mob.values.set(name, setting);
    return mob;
}

} // namespace bakestone::test
