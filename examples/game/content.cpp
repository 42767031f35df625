#include "game/content.hpp"

#include "game/data_files.hpp"

#include <bakestone/io/rig_reader.hpp>

#include <algorithm>
#include <cassert>
#include <map>
#include <string>
#include <utility>

namespace game {
namespace {

std::string_view dataFile(std::string_view path) {
    const auto file = std::ranges::find(dataFiles(), path, &EmbeddedFile::path);
    assert(file != dataFiles().end());
    return file->contents;
}

PackSource ownPack() {
    constexpr std::string_view kFolder = "pack/";
    std::map<std::string, std::string> files;
    for (const EmbeddedFile& file : dataFiles()) {
        if (file.path.starts_with(kFolder)) {
            files.emplace(file.path.substr(kFolder.size()), file.contents);
        }
    }
    return PackSource::fromMemory("swamp", std::move(files));
}

Rig ownRig(const std::string& path, Diagnostics& diagnostics) {
    const std::string_view text = dataFile(path);
    return readRig({path, std::as_bytes(std::span(text))}, {}, diagnostics).value();
}

} // namespace

Content Content::load(std::vector<PackSource> packs) {
    packs.insert(packs.begin(), ownPack());
    const Assets assets = Assets::load(packs).value();
    return {.assets = assets,
            .hunter = ownRig("hunter.bbmodel", assets.diagnostics()),
            .buzzer = ownRig("buzzer.bbmodel", assets.diagnostics()),
            .level = Level::parse(dataFile("level.txt"), "level.txt").value()};
}

} // namespace game
