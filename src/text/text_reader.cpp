#include <bakestone/text/text_reader.hpp>

#include "core/text.hpp"
#include "core/text_codes.hpp"
#include "text/component_node.hpp"
#include "text/java_utf8.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace bakestone {
namespace {

using Runs = std::vector<TextRun>;

/// Nothing for a name that the game would not know.
std::optional<Color> textColorOf(std::string_view name) {
    if (name.starts_with('#')) {
        std::uint32_t rgb = 0;
        const char* end = name.data() + name.size();
        const auto [stop, error] = std::from_chars(name.data() + 1, end, rgb, 16);
        return error == std::errc{} && stop == end && rgb <= 0xFFFFFF ? std::optional(Color::fromRgb(rgb))
                                                                      : std::nullopt;
    }
    const auto* named = std::ranges::find(kTextColors, name, &NamedTextColor::name);
    return named == kTextColors.end() ? std::nullopt : std::optional(Color::fromRgb(named->rgb));
}

/// An ARGB int, or red, green, blue and alpha from 0 to 1.
std::optional<Color> shadowColorOf(const ComponentNode& node) {
    if (const std::optional<double> argb = node.number(); argb && std::abs(*argb) < 0x1p32) {
        return Color::fromArgb(static_cast<std::uint32_t>(static_cast<std::int64_t>(*argb)));
    }
    std::vector<std::uint8_t> channels;
    node.allChildren([&](const ComponentNode& channel) {
        const double level = std::clamp(channel.number().value_or(0.0), 0.0, 1.0);
        channels.push_back(static_cast<std::uint8_t>(std::lround(level * 255.0)));
        return channels.size() <= 4;
    });
    return channels.size() == 4 ? std::optional(Color{channels[0], channels[1], channels[2], channels[3]})
                                : std::nullopt;
}

/// The members of a component, found in one pass, since each look into NBT steps over all that is nested.
struct ComponentParts {
    ComponentNode text, translate, fallback, with, keybind, sprite, player, extra;
    bool resolvedByServer = false;

    /// Also changes `format` by the members that are about it.
    ComponentParts(const ComponentNode& component, TextFormat& format) {
        const std::array<std::pair<std::string_view, ComponentNode*>, 9> contents = {
            {{"text", &text},
             {"", &text},
             {"translate", &translate},
             {"fallback", &fallback},
             {"with", &with},
             {"keybind", &keybind},
             {"sprite", &sprite},
             {"player", &player},
             {"extra", &extra}}};
        const std::array<std::pair<std::string_view, bool*>, 5> flags = {
            {{"bold", &format.bold},
             {"italic", &format.italic},
             {"underlined", &format.underlined},
             {"strikethrough", &format.strikethrough},
             {"obfuscated", &format.obfuscated}}};
        component.allChildren([&](const ComponentNode& member) {
            const std::string_view key = member.key();
            for (const auto& [name, node] : contents) {
                *node = name == key ? member : *node;
            }
            for (const auto& [name, flag] : flags) {
                *flag = name == key ? member.number().value_or(*flag ? 1.0 : 0.0) != 0.0 : *flag;
            }
            if (key == "color") {
                const std::optional<Color> color = textColorOf(member.text());
                format.color = color ? color : format.color;
            } else if (key == "shadow_color") {
                format.shadowColor = shadowColorOf(member);
            } else if (key == "font" && member.shape() == ComponentNode::Shape::Scalar) {
                format.font = member.text();
            }
            resolvedByServer = resolvedByServer || key == "score" || key == "selector" || key == "nbt";
            return true;
        });
    }
};

/// Some literal text of a translation, and the argument that follows it.
struct TemplatePiece {
    std::string_view literal;
    std::optional<std::size_t> argument;
};

/// Nothing if it has a % that is not %s, %1$s or %%, or asks for an argument past `count`.
std::optional<std::vector<TemplatePiece>> splitTemplate(std::string_view text, std::size_t count) {
    std::vector<TemplatePiece> pieces;
    std::size_t unnumbered = 0;
    for (std::size_t mark = text.find('%'); mark != std::string_view::npos; mark = text.find('%')) {
        std::string_view rest = text.substr(mark + 1);
        if (rest.starts_with('%')) {
            pieces.push_back({text.substr(0, mark + 1)});
        } else {
            const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
            const bool numbered = rest.substr(digits.size()).starts_with('$');
            const std::size_t index =
                numbered ? parseNumber<std::size_t>(digits).value_or(0) - 1 : unnumbered++;
            rest.remove_prefix(numbered ? digits.size() + 1 : 0);
            const bool known = rest.starts_with('s') || rest.starts_with('d');
            if (!known || index >= count) {
                return std::nullopt;
            }
            pieces.push_back({text.substr(0, mark), index});
        }
        text = rest.substr(1);
    }
    pieces.push_back({text});
    return pieces;
}

/// Each step gives false once it has failed.
class ComponentReader {
public:
    ComponentReader(const Language& language, const Limits& limits) : language_(language), limits_(limits) {}

    Result<StyledText> read(const ComponentNode& root) {
        StyledText text;
        TextFormat format;
        return add(root, format, 0, text.runs) ? Result<StyledText>(std::move(text)) : fail("", fault_);
    }

private:
    bool refuse(std::string why) {
        fault_ = std::move(why);
        return false;
    }

    /// All work is paid for in bytes, so that no component can make much more of it than its result holds.
    bool spend(std::size_t bytes) {
        spent_ += bytes;
        return spent_ <= limits_.textBytes ||
               refuse(pastLimit("the size of the text", spent_, limits_.textBytes, "textBytes"));
    }

    /// A real id is a small part of a run's own cost, and only a longer one is paid for.
    bool spendOnId(const ResourceId& id) { return spend(id.str().size() / 64); }

    bool emit(TextRun run, Runs& out) {
        if (!spend(run.text.size() + run.picture.str().size()) || !spendOnId(run.format.font)) {
            return false;
        }
        if (!run.text.empty() || !run.picture.empty()) {
            out.push_back(std::move(run));
        }
        return true;
    }

    /// Leaves `format` as the component's own, which the rest of a list inherits from its first.
    bool add(const ComponentNode& node, TextFormat& format, int depth, Runs& out) {
        if (depth > limits_.textDepth) {
            return refuse(pastLimit("the nesting of the text", static_cast<std::uint64_t>(depth),
                                    static_cast<std::uint64_t>(limits_.textDepth), "textDepth"));
        }
        if (!spend(depth > 0 ? 1 : 0) || !spendOnId(format.font)) {
            return false;
        }
        switch (node.shape()) {
        case ComponentNode::Shape::Absent: return true;
        case ComponentNode::Shape::Scalar: return emit({node.text(), format}, out);
        case ComponentNode::Shape::Object: return addObject(node, format, depth, out);
        case ComponentNode::Shape::List: break;
        }
        bool first = true;
        return node.allChildren([&](const ComponentNode& element) {
            return std::exchange(first, false) ? add(element, format, depth + 1, out)
                                               : addChild(element, format, depth, out);
        });
    }

    bool addChild(const ComponentNode& node, TextFormat inherited, int depth, Runs& out) {
        return add(node, inherited, depth + 1, out);
    }

    bool addObject(const ComponentNode& node, TextFormat& format, int depth, Runs& out) {
        const ComponentParts parts(node, format);
        if (!addContent(parts, format, depth, out)) {
            return false;
        }
        if (parts.extra && parts.extra.shape() != ComponentNode::Shape::List) {
            return refuse(R"(a text component's "extra" should be a list)");
        }
        return parts.extra.allChildren(
            [&](const ComponentNode& child) { return addChild(child, format, depth, out); });
    }

    bool addContent(const ComponentParts& parts, const TextFormat& format, int depth, Runs& out) {
        if (parts.text) {
            return parts.text.shape() == ComponentNode::Shape::Scalar
                       ? emit({parts.text.text(), format}, out)
                       : refuse(R"(a text component's "text" should be a string)");
        }
        if (parts.translate || parts.keybind) {
            const std::string key = (parts.translate ? parts.translate : parts.keybind).text();
            const std::string fallback = parts.fallback ? parts.fallback.text() : key;
            return addTranslation(language_.find(key).value_or(fallback), parts.with, format, depth, out);
        }
        if (parts.sprite) {
            return emit({.format = format, .picture = parts.sprite.text()}, out);
        }
        if (parts.player) {
            return emit({"\xEF\xBF\xBC", format}, out); // U+FFFC, which stands for an object.
        }
        return parts.resolvedByServer || parts.extra ||
               refuse(R"(a text component has no "text", "translate" or other content)");
    }

    bool addTranslation(std::string_view text, const ComponentNode& with, const TextFormat& format, int depth,
                        Runs& out) {
        struct Argument {
            ComponentNode node;
            std::optional<Runs> runs; ///< Read once, however often it is used.
        };
        std::vector<Argument> arguments;
        const bool listed = with.allChildren([&](const ComponentNode& node) {
            arguments.push_back({node});
            return spend(1);
        });
        if (!listed || !spend(text.size())) {
            return false;
        }
        spent_ -= text.size(); // Its pieces pay below.
        const auto pieces =
            splitTemplate(text, arguments.size()).value_or(std::vector<TemplatePiece>{{text}});
        return std::ranges::all_of(pieces, [&](const TemplatePiece& piece) {
            if (!spend(1) || !emit({std::string(piece.literal), format}, out)) {
                return false;
            }
            if (!piece.argument) {
                return true;
            }
            auto& [node, runs] = arguments[*piece.argument];
            if (!runs && !addChild(node, format, depth, runs.emplace())) {
                return false;
            }
            return std::ranges::all_of(*runs, [&](const TextRun& run) { return emit(run, out); });
        });
    }

    const Language& language_;
    const Limits& limits_;
    std::size_t spent_ = 0;
    std::string fault_;
};

} // namespace

Result<StyledText> readText(const NbtTag& component, const Language& language, const Limits& limits) {
    return ComponentReader(language, limits).read(ComponentNode(component));
}

Result<StyledText> readJsonText(std::string_view json, const Language& language, const Limits& limits) {
    if (json.size() > limits.jsonBytes) {
        return fail("", pastLimit("the size of the JSON", json.size(), limits.jsonBytes, "jsonBytes"));
    }
    const std::string text = decodeJavaUtf8(json);
    const std::string_view start = trim(text);
    if (start == "null") {
        return StyledText();
    }
    if (start.starts_with('{') || start.starts_with('[') || start.starts_with('"')) {
        Diagnostics liberties;
        const Result<JsonDocument> document =
            JsonDocument::parse(asBytes(text), "", limits, liberties, JsonDocument::Dialect::StrictToEnd);
        // Old commands leave out quotes, but "[Shop]" on a sign is no list.
        if (document && (liberties.empty() || text.find('{') != std::string::npos)) {
            return ComponentReader(language, limits).read(ComponentNode(document->root()));
        }
        if (!document && document.error().message.find("(Limits::") != std::string::npos) {
            return fail("", document.error().message);
        }
    }
    if (text.size() > limits.textBytes) {
        return fail("", pastLimit("the size of the text", text.size(), limits.textBytes, "textBytes"));
    }
    return StyledText(text);
}

} // namespace bakestone
