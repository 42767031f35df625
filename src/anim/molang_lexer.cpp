#include "anim/molang_lexer.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace bakestone {
namespace {

bool startsName(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
}

bool continuesName(char letter) {
    return startsName(letter) || isDigit(letter) || letter == '.';
}

} // namespace

MolangLexer::MolangLexer(std::string_view source) : source_(source) {
    advance();
}

MolangToken MolangLexer::take() {
    MolangToken taken = token_;
    advance();
    return taken;
}

bool MolangLexer::at(std::string_view text) const {
    return token_.kind != MolangToken::Kind::String && token_.text == text;
}

bool MolangLexer::accept(std::string_view text) {
    const bool found = at(text);
    if (found) {
        advance();
    }
    return found;
}

void MolangLexer::expect(std::string_view text) {
    if (!accept(text)) {
        failExpecting("'" + std::string(text) + "'");
    }
}

void MolangLexer::failAt(std::size_t offset, std::string_view cause) {
    if (!fault_) {
        fault_ = std::string(cause) + " at column " + std::to_string(offset + 1);
    }
    position_ = source_.size();
    token_ = {.offset = position_};
}

void MolangLexer::failExpecting(std::string_view what) {
    const std::string found = atEnd() ? "the end" : "'" + token_.text + "'";
    failAt(token_.offset, "expected " + std::string(what) + " but found " + found);
}

void MolangLexer::advance() {
    position_ = std::min(source_.find_first_not_of(" \t\r\n", position_), source_.size());
    token_ = {.offset = position_};
    const std::string_view rest = source_.substr(position_);
    if (rest.empty()) {
        return;
    }
    if (isDigit(rest[0]) || (rest.size() > 1 && rest[0] == '.' && isDigit(rest[1]))) {
        scanNumber(rest);
    } else if (rest[0] == '\'') {
        scanString(rest);
    } else if (startsName(rest[0])) {
        token_.kind = MolangToken::Kind::Name;
        token_.text = lowerCase({rest.begin(), std::ranges::find_if_not(rest, continuesName)});
        position_ += token_.text.size();
        if (token_.text == "q.property" || token_.text == "query.property") {
            scanProperty();
        }
    } else {
        scanSymbol(rest);
    }
}

/// A property is a value that the state holds, so `query.property('a:b')` is one name: "query.property.a:b".
void MolangLexer::scanProperty() {
    std::size_t next = position_;
    const auto skip = [&](char letter) {
        next = std::min(source_.find_first_not_of(" \t\r\n", next), source_.size());
        const bool found = source_.substr(next).starts_with(letter);
        next += found ? 1 : 0;
        return found;
    };
    if (!skip('(') || !skip('\'')) {
        return;
    }
    const std::string_view name = source_.substr(next, source_.find('\'', next) - next);
    next += name.size();
    if (skip('\'') && skip(')')) {
        token_.text += '.' + lowerCase(name);
        position_ = next;
    }
}

void MolangLexer::scanNumber(std::string_view rest) {
    double number = 0.0;
    const auto [stop, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    if (error != std::errc{} || number > 3.4e38) {
        failAt(position_, "the number is out of range");
        return;
    }
    auto length = static_cast<std::size_t>(stop - rest.data());
    length += length < rest.size() && (rest[length] == 'f' || rest[length] == 'F') ? 1U : 0U;
    token_ = {MolangToken::Kind::Number, std::string(rest.substr(0, length)), static_cast<float>(number),
              position_};
    position_ += length;
}

void MolangLexer::scanString(std::string_view rest) {
    const std::size_t close = rest.find('\'', 1);
    if (close == std::string_view::npos) {
        failAt(position_, "the string is not closed");
        return;
    }
    token_.kind = MolangToken::Kind::String;
    token_.text = rest.substr(1, close - 1);
    position_ += close + 1;
}

void MolangLexer::scanSymbol(std::string_view rest) {
    static constexpr std::array<std::string_view, 8> kPairs{"<=", ">=", "==", "!=", "&&", "||", "??", "->"};
    const bool pair = std::ranges::find(kPairs, rest.substr(0, 2)) != kPairs.end();
    const bool plain = static_cast<unsigned char>(rest[0]) < 0x80;
    if (!plain) {
        failAt(position_, "a character outside ASCII stands outside a string");
        return;
    }
    token_.kind = MolangToken::Kind::Symbol;
    token_.text = rest.substr(0, pair ? 2 : 1);
    position_ += token_.text.size();
}

} // namespace bakestone
