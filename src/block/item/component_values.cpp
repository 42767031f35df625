#include "block/item/component_values.hpp"

#include "block/dyes.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <limits>

namespace bakestone {

void refuseTag(const FaultHandler& report, std::string_view where, const NbtTag& tag,
               std::string_view wanted) {
    report({.message = tag ? fmt::format("{} is {}, which is not {}", where, briefSnbt(tag), wanted)
                           : fmt::format("{} is missing; it should be {}", where, wanted)});
}

bool expectTag(const FaultHandler& report, std::string_view where, const NbtTag& tag, NbtType type,
               std::string_view wanted) {
    if (tag && tag.type() != type) {
        refuseTag(report, where, tag, wanted);
    }
    return tag.type() == type;
}

void warnOfNearKeys(const FaultHandler& report, std::string_view where, const NbtTag& compound,
                    std::initializer_list<std::string_view> known) {
    constexpr int kMostChecked = 64;
    int checked = 0;
    for (const NbtTag& entry : compound.type() == NbtType::Compound ? compound : NbtTag()) {
        if (++checked > kMostChecked || std::ranges::count(known, entry.name()) > 0) {
            continue;
        }
        const std::vector<std::string> names(known.begin(), known.end());
        if (const std::string hint = didYouMean(entry.name(), names); !hint.empty()) {
            report({.severity = Severity::Warning,
                    .message = fmt::format("nothing reads the key {} of {}{}", entry.name(), where, hint)});
        }
    }
}

std::optional<int> intInTag(const FaultHandler& report, std::string_view where, const NbtTag& tag,
                            int least) {
    const std::optional<double> number = tag.number();
    if (number && *number >= least && *number <= std::numeric_limits<int>::max()) {
        return static_cast<int>(*number);
    }
    if (tag) {
        refuseTag(report, where, tag, fmt::format("a whole number from {}", least));
    }
    return std::nullopt;
}

std::optional<bool> flagInTag(const FaultHandler& report, std::string_view where, const NbtTag& tag) {
    if (const std::optional<double> number = tag.number()) {
        return *number != 0.0;
    }
    if (tag) {
        refuseTag(report, where, tag, "true or false");
    }
    return std::nullopt;
}

ResourceId idInTag(const FaultHandler& report, std::string_view where, const NbtTag& tag) {
    if (ResourceId id(tag.text()); !tag.text().empty() && id.isValid()) {
        return id;
    }
    if (tag) {
        refuseTag(report, where, tag, R"(an id in lower case, such as gold or "mymod:ruby")");
    }
    return {};
}

std::optional<Color> colorInTag(const FaultHandler& report, std::string_view where, const NbtTag& tag) {
    if (const std::optional<std::int64_t> rgb = tag.longInteger()) {
        return Color::fromRgb(static_cast<std::uint32_t>(*rgb));
    }
    if (tag.listSize() == 3 && tag[0].number() && tag[1].number() && tag[2].number()) {
        const auto channel = [&tag](std::size_t i) {
            return static_cast<std::uint8_t>(std::clamp(tag[i].number().value_or(0.0), 0.0, 1.0) * 255.0);
        };
        return Color{channel(0), channel(1), channel(2)};
    }
    if (tag) {
        refuseTag(report, where, tag, "a colour such as 16711680, 0xFF0000 or [1.0,0.0,0.0]");
    }
    return std::nullopt;
}

std::optional<DyeColor> dyeInTag(const FaultHandler& report, std::string_view where, const NbtTag& tag) {
    if (const int number = tag.integer().value_or(-1); number >= 0 && number < std::ssize(kDyes)) {
        return static_cast<DyeColor>(number);
    }
    const std::optional<DyeColor> dye = dyeNamed(tag.text());
    if (tag && !dye) {
        std::vector<std::string> names(kDyes.size());
        std::ranges::transform(kDyes, names.begin(), &Dye::name);
        refuseTag(report, where, tag, "a dye such as red or 14" + didYouMean(tag.text(), names));
    }
    return dye;
}

void forEachElement(const NbtTag& list, const std::function<void(const NbtTag&)>& take) {
    if (list.type() == NbtType::List) {
        for (const NbtTag& element : list) {
            take(element);
        }
        return;
    }
    for (std::size_t i = 0; list[i]; ++i) {
        take(list[i]);
    }
}

} // namespace bakestone
