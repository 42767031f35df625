#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bakestone {

struct MolangToken {
    enum class Kind : std::uint8_t { End, Number, String, Name, Symbol };

    Kind kind = Kind::End;
    std::string text; ///< A name is in lower case, and a string has no quotes.
    float number = 0.0F;
    std::size_t offset = 0;
};

/// Cuts Molang into tokens and keeps the first fault found in it. After a fault there are no more tokens, so
/// a parser runs to its end with no checks on the way.
class MolangLexer {
public:
    explicit MolangLexer(std::string_view source);

    [[nodiscard]] const MolangToken& peek() const { return token_; }
    MolangToken take();

    /// Whether the next token is that symbol or name.
    [[nodiscard]] bool at(std::string_view text) const;
    [[nodiscard]] bool atEnd() const { return token_.kind == MolangToken::Kind::End; }
    bool accept(std::string_view text);
    void expect(std::string_view text);

    void failAt(std::size_t offset, std::string_view cause);
    /// "expected <what>, found <the next token>".
    void failExpecting(std::string_view what);
    [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }

private:
    void advance();
    void scanNumber(std::string_view rest);
    void scanProperty();
    void scanString(std::string_view rest);
    void scanSymbol(std::string_view rest);

    std::string_view source_;
    std::size_t position_ = 0;
    MolangToken token_;
    std::optional<std::string> fault_;
};

} // namespace bakestone
