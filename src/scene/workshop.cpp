#include "scene/workshop.hpp"

#include "block/assets_data.hpp"

#include <bakestone/text/pack_font.hpp>

namespace bakestone {

Workshop::Workshop(Assets assets, SceneryOptions options)
    : assets_(std::move(assets)), options_(std::move(options)) {}

Workshop::~Workshop() {
    while (!parts_.empty()) {
        parts_.pop_back();
    }
}

bool Workshop::isRehearsal() const {
    return AssetsData::of(assets_).rehearsal;
}

const Bestiary& Workshop::bestiary() {
    return bestiary_ ? *bestiary_ : bestiary_.emplace(assets_);
}

const Font& Workshop::font() {
    return font_ ? *font_ : font_.emplace(packFont(assets_));
}

const Language& Workshop::language() {
    return language_ ? *language_ : language_.emplace(assets_);
}

} // namespace bakestone
