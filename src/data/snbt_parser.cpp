// SNBT, the text form of NBT in commands, is read straight into the binary form.

#include "core/text.hpp"
#include "data/decode_text.hpp"
#include "data/nbt_layout.hpp"
#include "data/snbt_number.hpp"

#include <fmt/format.h>

#include <utility>

namespace bakestone {
namespace {

/// Recursive descent, stopping at the first fault. A reading function gives the type of what it wrote, or
/// `End` for a fault.
///
/// Whether a key comes again, or a list is mixed, is known only at its end. So everything is written, and
/// what turns out needless is marked and left out in one last pass: no byte moves once for each level.
class SnbtParser {
public:
    SnbtParser(std::string_view text, std::size_t position, const Limits& limits)
        : text_(text), at_(std::min(position, text.size())), limits_(limits) {}

    NbtType value(int depth) {
        const char first = next();
        if (++tags_ > limits_.nbtTags) {
            return refuse(pastLimit("its number of tags", tags_, limits_.nbtTags, "nbtTags"));
        }
        if (first != '{' && first != '[') {
            return scalar(depth);
        }
        if (first == '[' && isArray()) {
            return array();
        }
        if (depth > limits_.nbtDepth) {
            return tooDeep(depth);
        }
        ++at_;
        return first == '{' ? compound(depth) : list(depth);
    }

    bool nothingFollows() {
        next();
        return at_ == text_.size() || expected("the end") != NbtType::End;
    }

    [[nodiscard]] std::size_t position() const { return at_; }

    [[nodiscard]] std::vector<std::byte> payload() const {
        std::vector<std::byte> kept;
        for (std::size_t i = 0; i < out_.size(); ++i) {
            if (i >= dropped_.size() || !dropped_[i]) {
                kept.push_back(out_[i]);
            }
        }
        return kept;
    }

    [[nodiscard]] std::string fault() const {
        const std::string_view before = text_.substr(0, at_);
        const auto lines = std::ranges::count(before, '\n');
        const auto column = 1 + std::ranges::count_if(before.substr(before.rfind('\n') + 1),
                                                      [](char c) { return !continuesCharacter(c); });
        return fmt::format("bad SNBT at {}column {}: {}",
                           lines > 0 ? fmt::format("line {}, ", lines + 1) : "", column, cause_);
    }

private:
    static constexpr std::size_t kEntryHeaderBytes = 3; ///< A type, and the length of a key.
    static constexpr std::size_t kLongestString = 0xFFFF;

    static bool continuesCharacter(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80; }
    static bool isQuote(char c) { return c == '"' || c == '\''; }

    NbtType refuse(std::string cause) {
        cause_ = std::move(cause);
        return NbtType::End;
    }

    NbtType tooDeep(int depth) { return refuse(pastLimit("its depth", depth, limits_.nbtDepth, "nbtDepth")); }

    NbtType expected(std::string_view what) {
        if (at_ == text_.size()) {
            return refuse(fmt::format("expected {}, but the text ends", what));
        }
        std::size_t size = 1;
        while (size < 4 && at_ + size < text_.size() && continuesCharacter(text_[at_ + size])) {
            ++size;
        }
        const bool splitsWord = text_[at_] == ':' && at_ > 0 && isBareInSnbt(text_[at_ - 1]);
        return refuse(fmt::format("expected {}, not \"{}\"{}", what, printable(text_.substr(at_, size)),
                                  splitsWord ? "; text with a colon in it needs quotes" : ""));
    }

    /// Skips spaces. 0 at the end.
    char next() {
        at_ = std::min(text_.find_first_not_of(" \t\n\r\f\v", at_), text_.size());
        return static_cast<char>(octetAt(text_, at_));
    }

    bool take(char wanted) {
        const bool found = next() == wanted;
        at_ += found ? 1 : 0;
        return found;
    }

    std::string_view bareWord() {
        next();
        const std::size_t start = at_;
        while (at_ < text_.size() && isBareInSnbt(text_[at_])) {
            ++at_;
        }
        return text_.substr(start, at_ - start);
    }

    void patch(std::size_t offset, std::uint64_t bits, std::size_t bytes) {
        for (; bytes > 0; --bytes, bits >>= 8U) {
            out_[offset + bytes - 1] = static_cast<std::byte>(bits);
        }
    }

    /// Gives where it starts.
    std::size_t write(std::uint64_t bits, std::size_t bytes) {
        const std::size_t offset = out_.size();
        out_.resize(offset + bytes);
        patch(offset, bits, bytes);
        return offset;
    }

    void drop(std::size_t from, std::size_t to) {
        dropped_.resize(out_.size());
        std::fill(dropped_.begin() + static_cast<std::ptrdiff_t>(from),
                  dropped_.begin() + static_cast<std::ptrdiff_t>(to), true);
    }

    NbtType writeString(std::string_view string, std::size_t start) {
        if (string.size() > kLongestString) {
            at_ = start;
            return refuse(
                fmt::format("a string has {} bytes, and NBT holds {}", string.size(), kLongestString));
        }
        write(string.size(), 2);
        const std::span<const std::byte> bytes = asBytes(string);
        out_.insert(out_.end(), bytes.begin(), bytes.end());
        return NbtType::String;
    }

    /// At a backslash. Escapes are gathered as UTF-16, since two of them may make one character.
    bool escape(std::u16string& units) {
        constexpr std::string_view kLetters = "bstnfr\\'\"";
        constexpr std::string_view kMeanings = "\b \t\n\f\r\\'\"";
        const auto letter = static_cast<char>(octetAt(text_, at_ + 1));
        if (const std::size_t found = kLetters.find(letter); found != std::string_view::npos) {
            units += static_cast<char16_t>(kMeanings[found]);
            at_ += 2;
            return true;
        }
        const std::size_t length = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
        if (length == 0) {
            refuse(letter == 'N' ? R"(characters are not known by name; use \u and a number)"
                                 : R"(this is no escape; a backslash is written \\)");
            return false;
        }
        const std::string_view digits = text_.substr(at_ + 2, length);
        std::uint32_t code = 0;
        const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
        if (static_cast<std::size_t>(read.ptr - digits.data()) != length || code > 0x10FFFF) {
            refuse(fmt::format("\\{} needs a character's number in {} hexadecimal digits", letter, length));
            return false;
        }
        if (code > 0xFFFF) {
            units += static_cast<char16_t>(0xD7C0 + (code >> 10U));
            code = 0xDC00 + (code & 0x3FFU);
        }
        units += static_cast<char16_t>(code);
        at_ += 2 + length;
        return true;
    }

    std::optional<std::string> quoted() {
        const std::size_t start = at_++;
        std::string string;
        while (at_ < text_.size() && text_[at_] != text_[start]) {
            if (text_[at_] != '\\') {
                string += text_[at_++];
                continue;
            }
            std::u16string units;
            while (octetAt(text_, at_) == '\\') {
                if (!escape(units)) {
                    return std::nullopt;
                }
            }
            string += decodeUtf16(std::move(units));
        }
        if (at_ == text_.size()) {
            at_ = start;
            refuse("this quote is never closed");
            return std::nullopt;
        }
        ++at_;
        return string;
    }

    std::optional<std::string> wordOrQuoted(std::string_view what) {
        if (isQuote(next())) {
            return quoted();
        }
        const std::string_view word = bareWord();
        if (word.empty()) {
            expected(what);
            return std::nullopt;
        }
        return std::string(word);
    }

    /// A word that is no number is a string, as it was before 1.21.5, even if it starts like one.
    NbtType scalar(int depth) {
        const std::size_t start = at_;
        const std::optional<std::string> word = wordOrQuoted("a value");
        if (!word) {
            return NbtType::End;
        }
        if (!isQuote(text_[start])) {
            if (const std::optional<SnbtNumber> number = parseSnbtNumber(*word)) {
                write(number->bits, numberBytes(number->type));
                return number->type;
            }
            const std::size_t end = at_;
            if ((*word == "bool" || *word == "uuid") && take('(')) {
                const NbtType type = *word == "bool" ? boolCall(depth) : uuidCall();
                return type == NbtType::End || take(')') ? type : expected("\")\"");
            }
            at_ = end;
        }
        return writeString(*word, start);
    }

    NbtType boolCall(int depth) {
        if (depth > limits_.nbtDepth) {
            return tooDeep(depth);
        }
        next();
        const std::size_t start = at_;
        const std::size_t offset = out_.size();
        const NbtType type = value(depth + 1);
        if (type == NbtType::End) {
            return type;
        }
        if (numberBytes(type) == 0) {
            at_ = start;
            return refuse("bool() takes a number, true or false");
        }
        if (type >= NbtType::Float) {
            out_[offset] &= std::byte{0x7F}; // Minus zero is zero.
        }
        const bool truth = std::ranges::any_of(std::span(out_).subspan(offset),
                                               [](std::byte b) { return b != std::byte{0}; });
        out_.resize(offset);
        write(truth ? 1 : 0, 1);
        return NbtType::Byte;
    }

    NbtType uuidCall() {
        constexpr std::array<std::size_t, 5> kGroupBytes = {4, 2, 2, 2, 6};
        next();
        const std::size_t start = at_;
        const std::optional<std::string> uuid = wordOrQuoted("a UUID");
        if (!uuid) {
            return NbtType::End;
        }
        write(4, 4);
        std::size_t group = 0;
        const bool sound = allPieces(*uuid, '-', [&](std::string_view digits) {
            std::uint64_t bits = 0;
            const char* end = digits.data() + digits.size();
            if (group == kGroupBytes.size() || digits.empty() || digits.size() > 2 * kGroupBytes[group] ||
                std::from_chars(digits.data(), end, bits, 16).ptr != end) {
                return false;
            }
            write(bits, kGroupBytes[group++]);
            return true;
        });
        if (!sound || group < kGroupBytes.size()) {
            at_ = start;
            return refuse("a UUID is five groups of hexadecimal digits, with hyphens between them");
        }
        return NbtType::IntArray;
    }

    /// After an element. False, with the fault, unless a comma or `closer` comes next.
    bool separator(char closer) {
        return take(',') || next() == closer ||
               expected(fmt::format(R"("," or "{}")", closer)) != NbtType::End;
    }

    bool isArray() {
        const std::size_t start = at_++;
        const bool found = bareWord().size() == 1 && take(';');
        at_ = start;
        return found;
    }

    NbtType array() {
        ++at_;
        const char letter = next();
        if (letter != 'B' && letter != 'I' && letter != 'L') {
            return expected("B, I or L for the type of an array");
        }
        const NbtType type = letter == 'B'   ? NbtType::ByteArray
                             : letter == 'I' ? NbtType::IntArray
                                             : NbtType::LongArray;
        const NbtType element = arrayElementType(type);
        ++at_;
        take(';');
        const std::size_t header = write(0, 4);
        std::size_t count = 0;
        for (; !take(']'); ++count) {
            const std::size_t start = at_;
            const std::optional<SnbtNumber> number = parseSnbtNumber(bareWord(), element);
            if (at_ == start) {
                return expected(R"(a number or "]")");
            }
            if (!number || number->type > element) {
                at_ = start;
                return refuse(fmt::format("an array of type {} holds integers of {} bits", letter,
                                          8 * numberBytes(element)));
            }
            if (out_.size() > limits_.fileBytes) {
                return refuse(pastLimit("its size in bytes", out_.size(), limits_.fileBytes, "fileBytes"));
            }
            write(number->bits, numberBytes(element));
            if (!separator(']')) {
                return NbtType::End;
            }
        }
        patch(header, count, 4);
        return type;
    }

    /// Each element is written inside a compound with one empty key, as the game stores a mixed list.
    NbtType list(int depth) {
        struct Element {
            std::size_t start = 0;
            bool plainCompound = false;
        };
        std::vector<Element> elements;
        const std::size_t header = write(0, 5);
        NbtType common = NbtType::End;
        while (!take(']')) {
            const std::size_t start = write(0, kEntryHeaderBytes);
            const NbtType type = value(depth + 1);
            if (type == NbtType::End || !separator(']')) {
                return NbtType::End;
            }
            out_[start] = static_cast<std::byte>(type);
            write(0, 1);
            common = elements.empty() || type == common ? type : NbtType::Compound;
            elements.push_back({start, type == NbtType::Compound && !looksWrapped_});
        }
        for (std::size_t i = 0; i < elements.size(); ++i) {
            if (common != NbtType::Compound || elements[i].plainCompound) {
                const std::size_t end = i + 1 < elements.size() ? elements[i + 1].start : out_.size();
                drop(elements[i].start, elements[i].start + kEntryHeaderBytes);
                drop(end - 1, end);
            }
        }
        out_[header] = static_cast<std::byte>(common);
        patch(header + 1, elements.size(), 4);
        return NbtType::List;
    }

    NbtType compound(int depth) {
        StringMap<std::pair<std::size_t, std::size_t>> written;
        while (!take('}')) {
            const std::size_t keyAt = at_;
            std::optional<std::string> key = wordOrQuoted(R"(a key or "}")");
            const std::size_t start = write(0, 1);
            if (!key || writeString(*key, keyAt) == NbtType::End) {
                return NbtType::End;
            }
            const NbtType type = take(':') ? value(depth + 1) : expected(R"(":" after a key)");
            if (type == NbtType::End || !separator('}')) {
                return NbtType::End;
            }
            out_[start] = static_cast<std::byte>(type);
            auto& extent = written[std::move(*key)];
            if (extent.second > 0) {
                drop(extent.first, extent.second);
            }
            extent = {start, out_.size()};
        }
        write(0, 1);
        looksWrapped_ = written.size() == 1 && written.begin()->first.empty();
        return NbtType::Compound;
    }

    std::string_view text_;
    std::size_t at_;
    const Limits& limits_;
    std::size_t tags_ = 0;
    std::vector<std::byte> out_;
    std::vector<bool> dropped_;
    bool looksWrapped_ = false; ///< Whether the compound that ended last had one key, an empty one.
    std::string cause_;
};

} // namespace

Result<Nbt> Nbt::fromSnbt(std::string_view text, const Limits& limits) {
    std::size_t position = 0;
    Result<Nbt> value = fromSnbtAt(text, position, limits);
    if (SnbtParser rest(text, position, limits); value && !rest.nothingFollows()) {
        return fail("", rest.fault());
    }
    return value;
}

Result<Nbt> Nbt::fromSnbtAt(std::string_view text, std::size_t& position, const Limits& limits) {
    if (text.size() > limits.fileBytes) {
        return fail("",
                    pastLimit("the size of the SNBT in bytes", text.size(), limits.fileBytes, "fileBytes"));
    }
    SnbtParser parser(text, position, limits);
    const NbtType type = parser.value(1);
    if (type == NbtType::End) {
        return fail("", parser.fault());
    }
    position = parser.position();
    return Nbt(type, parser.payload());
}

} // namespace bakestone
