#include "io/build/unread_contents.hpp"

#include "core/text.hpp"
#include "data/json.hpp"
#include "io/build/build_assembler.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace bakestone {
namespace {

/// A field of a block entity that shows when it holds something.
struct ShownField {
    std::string_view key;
    std::string_view label;
    std::string_view beside{}; ///< A field that must be there too, which tells a campfire from a chest.
    std::string_view blank{};  ///< The value that stands for nothing.
};

constexpr std::array<ShownField, 9> kShownFields = {{
    {.key = "patterns", .label = "with banner patterns"},
    {.key = "Patterns", .label = "with banner patterns"},
    {.key = "sherds", .label = "with sherds", .blank = "minecraft:brick"},
    {.key = "profile", .label = "with a player's skin"},
    {.key = "SkullOwner", .label = "with a player's skin"},
    {.key = "Book", .label = "with a book"},
    {.key = "SpawnData", .label = "with a mob inside"},
    {.key = "Items", .label = "with items on show", .beside = "CookingTimes"},
    {.key = "Items", .label = "with items on show", .beside = "align_items_to_bottom"},
}};

/// The sides of a sign, and its lines from before it had two.
constexpr std::array<std::string_view, 6> kSignFields = {"front_text", "back_text", "Text1",
                                                         "Text2",      "Text3",     "Text4"};
/// The fields of a side or of a text component that hold words. A list of mixed types uses the empty key.
constexpr std::array<std::string_view, 5> kWordFields = {"messages", "text", "extra", "translate", ""};

/// Each level steps over all that is below it, so depth multiplies the work.
constexpr int kDeepestShownData = 8;

bool hasInk(std::string_view text) {
    return text.find_first_not_of(" \t\r\n") != std::string_view::npos;
}

bool isWordField(std::string_view key) {
    return std::ranges::find(kWordFields, key) != kWordFields.end();
}

bool jsonHasWords(const JsonValue& component) {
    if (component.isString()) {
        return hasInk(*component.toString());
    }
    for (const JsonValue& child : component.children()) {
        if ((!component.isObject() || isWordField(child.key())) && jsonHasWords(child)) {
            return true;
        }
    }
    return false;
}

/// Until 1.21.5 a line was JSON.
bool lineHasWords(std::string_view line, const Limits& limits) {
    if (line.find('"') == std::string_view::npos) {
        return hasInk(line);
    }
    Diagnostics ignored;
    const Result<JsonDocument> document = JsonDocument::parse(asBytes(line), "", limits, ignored);
    return !document || jsonHasWords(document->root());
}

bool nbtHasWords(const NbtTag& tag, const Limits& limits, int depth) {
    if (tag.type() == NbtType::String) {
        return lineHasWords(tag.text(), limits);
    }
    for (const NbtTag& child : depth < kDeepestShownData ? tag : NbtTag()) {
        if (isWordField(child.name()) && nbtHasWords(child, limits, depth + 1)) {
            return true;
        }
    }
    return false;
}

/// Whether there is a name or a UUID anywhere in it.
bool namesSomething(const NbtTag& tag, std::string_view blank, int depth) {
    if (tag.type() == NbtType::IntArray || (!tag.text().empty() && tag.text() != blank)) {
        return true;
    }
    for (const NbtTag& child : depth < kDeepestShownData ? tag : NbtTag()) {
        if (namesSomething(child, blank, depth + 1)) {
            return true;
        }
    }
    return false;
}

/// Empty when nothing of it would show.
std::string_view labelOfShownData(const NbtTag& data, const Limits& limits) {
    for (const std::string_view key : kSignFields) {
        if (nbtHasWords(data[key], limits, 0)) {
            return "with sign text";
        }
    }
    for (const ShownField& field : kShownFields) {
        if ((field.beside.empty() || data[field.beside]) && namesSomething(data[field.key], field.blank, 0)) {
            return field.label;
        }
    }
    return {};
}

void addCountedLoss(Losses& losses, const LossKind& kind, const std::string& cause,
                    const CountsByName& counts) {
    losses.add(kind, cause + ": " + listWithCounts(counts), {}, totalOf(counts));
}

} // namespace

std::optional<BlockPos> cellAtPosition(const NbtTag& position, const BlockPos& origin) {
    glm::dvec3 point(0.0);
    if (const std::optional<glm::ivec3> whole = position.triple()) {
        point = glm::dvec3(*whole);
    } else if (position.listSize() == 3 && (*position.begin()).type() == NbtType::Double) {
        int axis = 0;
        for (const NbtTag& number : position) {
            point[axis++] = number.number().value_or(std::numeric_limits<double>::infinity());
        }
    } else {
        return std::nullopt;
    }
    point = glm::floor(point) + glm::dvec3(origin);
    const bool inRange = glm::all(glm::lessThanEqual(glm::abs(point), glm::dvec3(kFurthestBlock)));
    return inRange ? std::optional(BlockPos(point)) : std::nullopt;
}

bool UnreadContents::isCroppedAway(const std::optional<BlockPos>& cell) const {
    return options_.crop && cell && !options_.crop->contains(*cell);
}

void UnreadContents::addEntity(const NbtTag& entity, const std::optional<BlockPos>& cell) {
    if (isCroppedAway(cell)) {
        return;
    }
    constexpr std::size_t kMostIds = 1000;
    constexpr std::size_t kLongestId = 200;
    const NbtTag capitalised = entity["Id"];
    const std::string id((capitalised ? capitalised : entity["id"]).text().substr(0, kLongestId));
    const bool isListed = !id.empty() && (entities_.size() < kMostIds || entities_.contains(id));
    ++entities_[isListed ? id : "unnamed"];
}

void UnreadContents::addEntities(const NbtTag& list, const BlockPos& origin) {
    for (const NbtTag& entity : list) {
        addEntity(entity, cellAtPosition(entity["Pos"], origin));
    }
}

void UnreadContents::addBlockEntity(const NbtTag& data, const std::optional<BlockPos>& cell) {
    if (!data || isCroppedAway(cell)) {
        return;
    }
    if (const std::string_view label = labelOfShownData(data, options_.limits); !label.empty()) {
        ++blockData_[std::string(label)];
    }
}

void UnreadContents::addBlockEntities(const NbtTag& list, const BlockPos& origin) {
    for (const NbtTag& data : list) {
        addBlockEntity(data, cellAtPosition(data, origin));
    }
}

void UnreadContents::addTo(Losses& losses) const {
    addCountedLoss(losses, {Severity::Warning, "entity is left out", "entities are left out"},
                   "only blocks are drawn", entities_);
    addCountedLoss(losses, {Severity::Warning, "block is drawn plain", "blocks are drawn plain"},
                   "its data is not read", blockData_);
}

} // namespace bakestone
