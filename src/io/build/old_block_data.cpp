#include "io/build/old_block_data.hpp"

#include "block/dyes.hpp"
#include "block/item/decorations.hpp"
#include "io/build/state_upgrades.hpp"

#include <algorithm>
#include <array>

namespace bakestone {
namespace {

constexpr int kFirstWithNbtText = 4290;
constexpr int kFirstWithTodaysDyeNumbers = 1451;

constexpr std::array<std::string_view, 4> kOldSignLines = {"Text1", "Text2", "Text3", "Text4"};
/// Far more than the game draws, so that a reader of the record can still say that there are too many.
constexpr std::size_t kMostUpgradedElements = 64;

/// Of the first elements of a list.
template <class Convert>
Nbt convertedList(const NbtTag& list, Convert convert) {
    std::vector<Nbt> elements;
    elements.reserve(std::min(list.listSize(), kMostUpgradedElements));
    for (const NbtTag& element : list) {
        if (elements.size() == kMostUpgradedElements) {
            break;
        }
        elements.push_back(convert(element));
    }
    return nbtList(elements);
}

Nbt signSideOf(std::span<const Nbt> lines, const NbtTag& color, const NbtTag& glowing) {
    static const Nbt black = nbtText("black");
    static const Nbt no = nbtNumber(NbtType::Byte, 0);
    return nbtCompound({{"messages", nbtList(lines)},
                        {"color", color ? color : black},
                        {"has_glowing_text", glowing ? glowing : no}});
}

/// Some editors write both forms, and then the new one counts.
void upgradeOneSidedSign(NbtDraft& data, JsonComponents& texts) {
    if (std::ranges::none_of(kOldSignLines, [&](std::string_view key) { return bool(data[key]); })) {
        return;
    }
    static const Nbt empty = nbtText("");
    std::array<Nbt, kOldSignLines.size()> lines;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const NbtTag line = data.take(kOldSignLines[i]);
        lines[i] = line ? texts.converted(line) : empty;
    }
    const NbtTag color = data.take("Color");
    const NbtTag glowing = data.take("GlowingText");
    if (!data["front_text"]) {
        data.set("front_text", signSideOf(lines, color, glowing));
    }
    if (!data["back_text"]) {
        static const Nbt blank = signSideOf(std::array{empty, empty, empty, empty}, {}, {});
        data.set("back_text", blank);
    }
}

void upgradeSignSide(NbtDraft& data, std::string_view key, JsonComponents& texts) {
    if (data[key].type() != NbtType::Compound) {
        return;
    }
    NbtDraft side(data[key]);
    for (const std::string_view lines : {"messages", "filtered_messages"}) {
        if (side[lines].listSize() > 0) {
            side.set(lines,
                     convertedList(side[lines], [&](const NbtTag& line) { return texts.converted(line); }));
        }
    }
    data.set(key, side.finish());
}

/// A code or a colour that the game does not have stays as it is, for the one who draws it to report.
void upgradeBannerPatterns(NbtDraft& data, int dataVersion) {
    const NbtTag old = data["Patterns"];
    if (old.listSize() == 0 || !old[std::size_t{0}]["Pattern"] || data["patterns"]) {
        return;
    }
    data.set("patterns", convertedList(data.take("Patterns"), [dataVersion](const NbtTag& layer) {
                 const NbtTag code = layer["Pattern"];
                 const NbtTag color = layer["Color"];
                 const std::string_view name = bannerPatternOfCode(code.text());
                 const auto saved = static_cast<std::size_t>(color ? color.integer().value_or(-1) : 0);
                 const std::size_t dye = dataVersion < kFirstWithTodaysDyeNumbers ? 15 - saved : saved;
                 return nbtCompound({{"pattern", name.empty() ? code : nbtText(ResourceId(name).str())},
                                     {"color", saved < kDyes.size() ? nbtText(kDyes[dye].name) : color}});
             }));
}

/// Four ints, which were text before 1.16.
Nbt profileIdOf(const NbtTag& id) {
    if (id.type() == NbtType::IntArray) {
        return Nbt(id);
    }
    return id.text().empty() ? Nbt() : Nbt::fromSnbt("uuid(" + id.toSnbt() + ")").value_or(Nbt());
}

void upgradeHeadOwner(NbtDraft& data) {
    // Other blocks have an Owner too, but not one with these fields.
    const NbtTag oldest = data["Owner"];
    const bool isOldest = oldest["Properties"]["textures"] || (oldest["Id"] && oldest["Name"]);
    const NbtTag owner = data["profile"] ? NbtTag() : data.take(isOldest ? "Owner" : "SkullOwner");
    if (owner.type() != NbtType::Compound) {
        data.set("profile", owner);
        return;
    }
    const NbtTag textures = owner["Properties"]["textures"];
    const auto property = [](const NbtTag& texture) {
        return nbtCompound({{"name", nbtText("textures")},
                            {"value", texture["Value"]},
                            {"signature", texture["Signature"]}});
    };
    data.set("profile", nbtCompound({{"name", owner["Name"]},
                                     {"id", profileIdOf(owner["Id"])},
                                     {"properties",
                                      textures.listSize() > 0 ? convertedList(textures, property) : Nbt()}}));
}

} // namespace

bool mayHoldJsonText(int dataVersion) {
    return dataVersion < kFirstWithNbtText || dataVersion == kTodaysDataVersion;
}

void upgradeBlockData(NbtDraft& data, int dataVersion, JsonComponents& texts) {
    if (mayHoldJsonText(dataVersion)) {
        upgradeSignSide(data, "front_text", texts);
        upgradeSignSide(data, "back_text", texts);
    }
    upgradeOneSidedSign(data, texts);
    upgradeBannerPatterns(data, dataVersion);
    upgradeHeadOwner(data);
}

} // namespace bakestone
