// Stacks as /give spells them.

#include "block/assets_data.hpp"
#include "block/item/component_values.hpp"
#include "block/item/item_facts.hpp"
#include "block/item/stack_components.hpp"

#include <fmt/format.h>

#include <set>

namespace bakestone {
namespace {

constexpr std::string_view kGiveSpaces = " \t\r\n";

/// Reads what follows the id. Values go to the reader, which reports their faults.
class GiveParser {
public:
    GiveParser(std::string_view text, std::size_t start, StackReader& reader)
        : text_(text), at_(start), reader_(reader) {}

    Result<void> parse() {
        Result<void> read;
        if (take('[')) {
            read = components();
        } else if (next() == '{') {
            read = tag();
        }
        return read.and_then([this] { return count(); });
    }

private:
    /// After any spaces; 0 at the end.
    char next() {
        at_ = std::min(text_.find_first_not_of(kGiveSpaces, at_), text_.size());
        return at_ < text_.size() ? text_[at_] : '\0';
    }

    bool take(char wanted) {
        const bool found = next() == wanted;
        at_ += found ? 1 : 0;
        return found;
    }

    [[nodiscard]] Failure faultHere(std::string_view cause) const {
        const auto startsCharacter = [](char byte) {
            return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
        };
        return fail("", fmt::format("bad item at column {}: {}",
                                    1 + std::ranges::count_if(text_.substr(0, at_), startsCharacter), cause));
    }

    Result<void> components() {
        while (!take(']')) {
            if (Result<void> read = component(); !read) {
                return read;
            }
            if (!take(',') && next() != ']') {
                return faultHere(next() == ':' || next() == '/'
                                     ? R"(an id with : or / needs quotes, as in "mymod:ruby")"
                                 : at_ == text_.size() ? "the [ is never closed"
                                                       : "a , or ] is wanted");
            }
        }
        return {};
    }

    Result<void> component() {
        const bool removed = take('!');
        static_cast<void>(next());
        const std::size_t end = std::min(text_.find_first_of("=,[]{}!\"' \t\r\n", at_), text_.size());
        const std::string_view name = shortId(text_.substr(at_, end - at_));
        if (name.empty()) {
            return faultHere(at_ == text_.size() ? "the [ is never closed"
                                                 : "the name of a component is wanted");
        }
        if (const std::size_t colon = name.find(':');
            colon != std::string_view::npos && !removed &&
            octetAt(text_, text_.find_first_not_of(kGiveSpaces, end)) != '=') {
            at_ = end - name.size() + colon;
            return faultHere("a component is written name=value");
        }
        if (!reader_.isComponent(name)) {
            return fail("", fmt::format("there is no component {:.60}{}", name,
                                        didYouMean(name, reader_.facts.components())));
        }
        if (!seen_.insert(name).second || seen_.size() > kMostComponents) {
            return faultHere(seen_.size() > kMostComponents
                                 ? fmt::format("an item has at most {} components", kMostComponents)
                                 : fmt::format("{:.60} is given twice", name));
        }
        at_ = end;
        if (removed) {
            reader_.remove(name);
            return {};
        }
        if (!take('=')) {
            return faultHere("a component is written name=value");
        }
        return Nbt::fromSnbtAt(text_, at_, reader_.assets.limits()).map([&](const Nbt& value) {
            reader_.set(name, value);
        });
    }

    Result<void> tag() {
        return Nbt::fromSnbtAt(text_, at_, reader_.assets.limits()).map([&](const Nbt& value) {
            warnOfNearKeys(reader_.report, "the tag", value,
                           {"display", "Damage", "CustomModelData", "Enchantments", "StoredEnchantments",
                            "Trim", "Potion", "CustomPotionColor", "CustomPotionEffects",
                            "custom_potion_effects", "BlockEntityTag", "BlockStateTag", "SkullOwner",
                            "Charged", "ChargedProjectiles", "Explosion", "Unbreakable", "map"});
            warnOfNearKeys(reader_.report, "display", value["display"],
                           {"color", "MapColor", "Name", "Lore"});
            warnOfNearKeys(reader_.report, "BlockEntityTag", value["BlockEntityTag"],
                           {"Patterns", "Base", "sherds"});
            warnOfComponentsIn(value);
            reader_.setFromTag(value);
        });
    }

    /// The two forms are easily mixed up.
    void warnOfComponentsIn(const NbtTag& tag) {
        for (const NbtTag& entry : tag) {
            if (const std::string_view name = shortId(entry.name());
                std::ranges::binary_search(reader_.facts.components(), name)) {
                reader_.report({.severity = Severity::Warning,
                                .message = fmt::format("nothing reads the key {0} of the tag; a component is "
                                                       "written [{0}=...]",
                                                       name)});
            }
        }
    }

    Result<void> count() {
        static_cast<void>(next());
        if (at_ == text_.size()) {
            return {};
        }
        const std::optional<int> count = parseNumber<int>(trim(text_.substr(at_)));
        if (!count || *count < 1) {
            if (trim(text_).starts_with("/give ") || trim(text_).starts_with("give ")) {
                return faultHere("give only the item, without the command and its player");
            }
            return faultHere(next() == '[' || next() == '{'
                                 ? "an item has either [components] or a {tag}, once"
                                 : "only a count from 1 may follow the item");
        }
        reader_.stack.state.count = *count;
        return {};
    }

    std::string_view text_;
    std::size_t at_;
    StackReader& reader_;
    std::set<std::string_view> seen_;
};

} // namespace

Result<ItemStack> ItemStack::parse(const Assets& assets, std::string_view text) {
    const std::size_t start = std::min(text.find_first_not_of(kGiveSpaces), text.size());
    // A careless pack may have any character in an item's name.
    const std::size_t end = AssetsData::of(assets).files->items.has(text.substr(start))
                                ? text.size()
                                : std::min(text.find_first_of("[{ \t\r\n", start), text.size());
    if (end == start) {
        return fail("", "the id of an item is wanted, such as stick");
    }
    const ResourceId id(text.substr(start, end - start));
    std::optional<Diagnostic> error;
    const FaultHandler report = [&](const Diagnostic& fault) {
        if (fault.severity == Severity::Warning) {
            assets.diagnostics().warn("",
                                      fmt::format("in the item {}: {}", shortId(id.str()), fault.message));
        } else if (!error) {
            error = fault;
        }
    };
    StackReader reader(assets, id, report);
    // A value that was cut short by bad syntax is not the cause.
    if (const Result<void> parsed = GiveParser(text, end, reader).parse(); !parsed) {
        return fail(parsed.error());
    }
    if (error) {
        return fail(*error);
    }
    return std::move(reader.stack);
}

} // namespace bakestone
