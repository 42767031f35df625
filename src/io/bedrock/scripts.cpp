#include "io/bedrock/scripts.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <tuple>

namespace bakestone {
namespace {

/// Whether it is Molang with nothing missing.
bool standsAlone(const std::string& line, const RigContext& context) {
    return Molang::compile(line, context.names, context.limits).has_value();
}

} // namespace

std::vector<MolangToken> tokensOf(std::string_view source) {
    std::vector<MolangToken> tokens;
    for (MolangLexer lexer(source); !lexer.atEnd();) {
        MolangToken& token = tokens.emplace_back(lexer.take());
        if (token.kind == MolangToken::Kind::Name &&
            (token.text.starts_with("q.") || token.text.starts_with("v."))) {
            token.text.replace(0, 1, token.text[0] == 'q' ? "query" : "variable");
        }
    }
    return tokens;
}

Molang readScript(const JsonValue& lines, const RigContext& context) {
    // Lines are gathered until their brackets close, so that a bad statement is named and costs only itself.
    std::string whole;
    std::string statement;
    const JsonValue* start = nullptr;
    std::ptrdiff_t open = 0;
    const auto list = lines.oneOrMany();
    for (const JsonValue& line : list) {
        const std::string text(trim(line.scalarText()));
        if (start == nullptr && (text.starts_with('/') || text.starts_with('@'))) {
            continue; // A command or an event, for a server.
        }
        start = start != nullptr ? start : &line;
        statement += text + ' ';
        open += std::ranges::count(text, '{') + std::ranges::count(text, '(') -
                std::ranges::count(text, '}') - std::ranges::count(text, ')');
        const std::string next = &line == &list.back() ? "" : std::string(trim((&line)[1].scalarText()));
        const bool goesOn = open > 0 || text.ends_with('?') || text.ends_with(':') || next.starts_with(':') ||
                            next.starts_with('?') || (!text.ends_with(';') && !standsAlone(text, context));
        if (goesOn && &line != &list.back() &&
            (open <= 0 || !text.ends_with(';') || statement.find('{') != std::string::npos)) {
            continue;
        }
        if (standsAlone(statement, context)) {
            whole += statement + ';';
        } else {
            std::ignore = context.compile(statement, *start);
        }
        statement.clear();
        start = nullptr;
        open = 0;
    }
    return context.compile(whole, lines);
}

std::vector<ControllerEntry> readEntries(const JsonValue& list, const RigContext& context) {
    std::vector<ControllerEntry> entries;
    for (const JsonValue& entry : list.oneOrMany()) {
        if (!entry.isObject()) {
            entries.push_back({lowerCase(textOf(entry)), 1, entry.fault("").line});
            continue;
        }
        for (const JsonValue& member : entry.children()) {
            entries.push_back({lowerCase(member.key()), context.molang(member, 1.0F), member.fault("").line});
        }
    }
    return entries;
}

} // namespace bakestone
