#include <bakestone/entity/outfit.hpp>

#include "entity/rig_data.hpp"

#include <utility>

namespace bakestone {
namespace {

/// So that a new picture is as crisp or as smooth as the rest of the character.
Filter regionFilterOf(const Rig& rig) {
    for (const Skin& skin : rig.definition().skins) {
        for (const Skin::Entry& entry : skin.entries) {
            if (const auto* region = std::get_if<Region>(&entry.attachment.content)) {
                return region->filter;
            }
        }
    }
    return Filter::Nearest;
}

} // namespace

Outfit::Outfit(Rig rig) : rig_(std::move(rig)) {}

Result<void> Outfit::checkHasRig() const {
    return rig_ ? Result<void>() : fail("", "this outfit is for no rig; make it with Outfit(renderer.rig())");
}

Result<Outfit::DressedSlot*> Outfit::dress(std::string_view slot) {
    return checkHasRig().and_then([&] { return rig_.findSlot(slot); }).map([this](std::size_t index) {
        slots_.resize(rig_.slotNames().size());
        return &slots_[index];
    });
}

Result<void> Outfit::attach(std::string_view slot, Attachment attachment) {
    return dress(slot).map([&](DressedSlot* dressed) { dressed->attached = std::move(attachment); });
}

Result<void> Outfit::attachPicture(std::string_view slot, const std::filesystem::path& path,
                                   const glm::vec2& position, float degrees) {
    return dress(slot).and_then([&](DressedSlot* dressed) {
        return Region::load(path).map([&](Region region) {
            region.filter = regionFilterOf(rig_);
            dressed->attached =
                Attachment{.content = std::move(region), .position = {position, 0.0F}, .degrees = degrees};
        });
    });
}

Result<void> Outfit::detach(std::string_view slot) {
    return dress(slot).map([](DressedSlot* dressed) { dressed->attached.reset(); });
}

Attachment* Outfit::attached(std::string_view slot) {
    const Result<DressedSlot*> dressed = dress(slot);
    return dressed && (*dressed)->attached ? &*(*dressed)->attached : nullptr;
}

Result<void> Outfit::setColor(std::string_view slot, Color color) {
    return dress(slot).map([color](DressedSlot* dressed) { dressed->color = color; });
}

Result<void> Outfit::wear(std::string_view skinName) {
    return checkHasRig().and_then([&] { return rig_.findSkin(skinName); }).and_then([this](const Skin& skin) {
        return wear(skin);
    });
}

Result<void> Outfit::wear(const Skin& skin) {
    for (const Skin::Entry& entry : skin.entries) {
        if (const Result<DressedSlot*> dressed = dress(entry.slot); !dressed) {
            return fail(dressed.error());
        }
    }
    for (const Skin::Entry& entry : skin.entries) {
        const AttachmentKey key(entry.key);
        KeyedAttachments& worn = (*dress(entry.slot))->worn;
        // What can never show again must go, or its texture would never be freed.
        std::erase_if(worn, [key](const auto& older) { return !key || older.first == key; });
        worn.emplace_back(key, entry.attachment);
    }
    return {};
}

void Outfit::takeOffSkins() {
    for (DressedSlot& slot : slots_) {
        slot.worn.clear();
    }
}

Result<void> Outfit::retexture(std::string_view part, const Texture& texture) {
    return checkHasRig().and_then([&] { return rig_.findPart(part); }).map([&](BoneId bone) {
        std::erase_if(retextures_, [bone](const Retexture& older) { return older.part == bone; });
        if (texture) {
            retextures_.push_back({bone, texture});
        }
    });
}

const Attachment* Outfit::shownIn(std::size_t slot, AttachmentKey key) const {
    if (slot >= slots_.size()) {
        return nullptr;
    }
    const DressedSlot& dressed = slots_[slot];
    return dressed.attached ? &*dressed.attached : findKeyed(dressed.worn, key);
}

Color Outfit::colorOf(std::size_t slot) const {
    return slot < slots_.size() ? slots_[slot].color : kWhite;
}

} // namespace bakestone
