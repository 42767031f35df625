#include "io/bestiary/scripts.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <tuple>

namespace bakestone {
namespace {

/// The first of `lines`, and as many more as it takes to close its blocks and finish its expression.
std::string takeStatement(std::span<const JsonValue>& lines) {
    const auto textAt = [&] { return lines.empty() ? "" : std::string(trim(lines.front().scalarText())); };
    std::string statement;
    std::ptrdiff_t braces = 0;
    std::ptrdiff_t brackets = 0;
    for (bool goesOn = true; goesOn && !lines.empty();) {
        const std::string text = textAt();
        lines = lines.subspan(1);
        statement += text + ' ';
        braces += std::ranges::count(text, '{') - std::ranges::count(text, '}');
        brackets += std::ranges::count(text, '(') - std::ranges::count(text, ')');
        const bool dangles = brackets > 0 || text.find_last_of("?:+-*/&|=<>") + 1 == text.size() ||
                             textAt().find_first_of("?:+-*&|") == 0;
        goesOn = braces > 0 || (dangles && !text.ends_with(';'));
    }
    return statement;
}

} // namespace

std::string spellInput(std::string_view name) {
    return std::string(name.find(':') < name.find('.') ? kPropertyPrefix : "") + std::string(name);
}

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
    // Each statement is tried alone first, so that a bad one is named and costs only itself.
    std::string whole;
    for (std::span<const JsonValue> rest = lines.oneOrMany(); !rest.empty();) {
        const JsonValue& first = rest.front();
        const std::string statement = takeStatement(rest);
        if (statement.starts_with('/') || statement.starts_with('@')) {
            continue; // A command or an event, for a server.
        }
        if (Molang::compile(statement, context.names, context.limits, {}, {context.dialect})) {
            whole += statement + ';';
        } else {
            std::ignore = context.compileScript(statement, first);
        }
    }
    return context.compileScript(whole, lines);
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
