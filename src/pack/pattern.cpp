#include "pack/pattern.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <numeric>

namespace bakestone {
namespace {

using Node = Pattern::Node;
using Characters = std::bitset<256>;

constexpr std::size_t kUnbounded = std::numeric_limits<std::size_t>::max();

Characters characterRange(char first, char last) {
    Characters set;
    for (unsigned c = static_cast<std::uint8_t>(first); c <= static_cast<std::uint8_t>(last); ++c) {
        set.set(c);
    }
    return set;
}

class PatternParser {
public:
    explicit PatternParser(std::string_view text) : rest_(text) {}

    Result<Node> run() {
        require(rest_.size() <= kLongestPattern, "it is too long");
        Node root = alternatives(0);
        require(rest_.empty(), "a \")\" closes nothing");
        return fault_.empty() ? Result<Node>(std::move(root)) : fail("", fault_);
    }

private:
    static constexpr int kDeepestGroup = 32;
    static constexpr std::size_t kLongestPattern = 65536;

    void require(bool holds, std::string_view cause) {
        if (!holds) {
            fault_ = fault_.empty() ? cause : fault_;
            rest_ = {};
        }
    }

    bool take(std::string_view text) {
        const bool found = rest_.starts_with(text);
        rest_.remove_prefix(found ? text.size() : 0);
        return found;
    }

    char next() {
        require(!rest_.empty(), "it ends too soon");
        const char c = rest_.empty() ? '\0' : rest_.front();
        rest_.remove_prefix(rest_.empty() ? 0 : 1);
        return c;
    }

    Node alternatives(int depth) {
        require(depth <= kDeepestGroup, "its groups nest too deeply");
        Node either{.kind = Node::Kind::Either};
        do {
            Node& sequence = either.children.emplace_back();
            while (!rest_.empty() && rest_[0] != '|' && rest_[0] != ')') {
                sequence.children.push_back(repeated(atom(depth)));
            }
        } while (take("|"));
        return either;
    }

    Node atom(int depth) {
        const char c = next();
        switch (c) {
        case '(': return group(depth);
        case '^': return {.kind = Node::Kind::Start};
        case '$': return {.kind = Node::Kind::End};
        case '.': return {.kind = Node::Kind::Character, .characters = ~Characters()};
        case '[': return {.kind = Node::Kind::Character, .characters = characterClass()};
        case '\\': return {.kind = Node::Kind::Character, .characters = escaped()};
        default:
            require(c != '*' && c != '+' && c != '?', "a repeat follows nothing; \".*\" matches any text");
            return {.kind = Node::Kind::Character, .characters = characterRange(c, c)};
        }
    }

    Node group(int depth) {
        Node node{.kind = take("?=")   ? Node::Kind::Ahead
                          : take("?!") ? Node::Kind::NotAhead
                                       : Node::Kind::Sequence};
        require(take("?:") || !rest_.starts_with('?'), "that kind of group is not supported");
        node.children.push_back(alternatives(depth + 1));
        require(take(")"), "a \"(\" is never closed");
        return node;
    }

    Characters escaped() {
        const char c = next();
        const Characters digits = characterRange('0', '9');
        const Characters letters = characterRange('a', 'z') | characterRange('A', 'Z');
        const Characters word = digits | letters | characterRange('_', '_');
        const Characters space = characterRange('\t', '\r') | characterRange(' ', ' ');
        switch (c) {
        case 'd': return digits;
        case 'D': return ~digits;
        case 'w': return word;
        case 'W': return ~word;
        case 's': return space;
        case 'S': return ~space;
        default:
            require(!(digits | letters)[static_cast<std::uint8_t>(c)], "that escape is not supported");
            return characterRange(c, c);
        }
    }

    Characters characterClass() {
        const bool negated = take("^");
        Characters set;
        do {
            const char first = next();
            const bool isRange = first != '\\' && !rest_.starts_with("-]") && take("-");
            set |= first == '\\' ? escaped() : characterRange(first, isRange ? next() : first);
        } while (fault_.empty() && !take("]"));
        return negated ? ~set : set;
    }

    Node repeated(Node body) {
        Node repeat{.kind = Node::Kind::Repeat, .most = kUnbounded};
        if (take("+")) {
            repeat.least = 1;
        } else if (take("?")) {
            repeat.most = 1;
        } else if (take("{")) {
            readBounds(repeat);
        } else if (!take("*")) {
            return body;
        }
        take("?"); // A lazy repeat matches the same texts.
        repeat.children.push_back(std::move(body));
        return repeat;
    }

    void readBounds(Node& repeat) {
        const std::string_view inside = rest_.substr(0, rest_.find('}'));
        const auto bounds = split(inside, ',');
        const auto least = parseNumber<std::size_t>(bounds.empty() ? "" : bounds.front());
        const auto most =
            !least || bounds.back().empty() ? kUnbounded : parseNumber<std::size_t>(bounds.back());
        repeat.least = least.value_or(0);
        repeat.most = most.value_or(0);
        require(least && most && take(inside) && take("}"), "a \"{\" needs one or two numbers");
    }

    std::string_view rest_;
    std::string fault_;
};

/// Takes the places where a node may start to those where it may end. Both are sorted.
class PatternMatcher {
public:
    using Places = std::vector<std::size_t>;

    PatternMatcher(std::string_view text, std::size_t& steps) : text_(text), steps_(steps) {}

    [[nodiscard]] bool exhausted() const { return steps_ == 0; }

    Places advance(const Node& node, Places places) {
        spend(places.size() + 1);
        if (places.empty() || exhausted()) {
            return {};
        }
        switch (node.kind) {
        case Node::Kind::Character:
            std::erase_if(places, [&](std::size_t at) {
                return at == text_.size() || !node.characters[static_cast<std::uint8_t>(text_[at])];
            });
            std::for_each(places.begin(), places.end(), [](std::size_t& at) { ++at; });
            return places;
        case Node::Kind::Sequence:
            for (const Node& child : node.children) {
                places = advance(child, std::move(places));
            }
            return places;
        case Node::Kind::Either: return either(node, places);
        case Node::Kind::Repeat: return repeat(node, std::move(places));
        default: std::erase_if(places, [&](std::size_t at) { return !holdsAt(node, at); }); return places;
        }
    }

private:
    void spend(std::size_t steps) { steps_ -= std::min(steps_, steps); }

    Places united(const Places& a, const Places& b) {
        constexpr std::size_t kStepsToAllocate = 16;
        spend(a.size() + b.size() + kStepsToAllocate);
        Places both;
        both.reserve(a.size() + b.size());
        std::set_union(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(both));
        return both;
    }

    bool holdsAt(const Node& assertion, std::size_t at) {
        if (assertion.children.empty()) {
            return at == (assertion.kind == Node::Kind::Start ? 0 : text_.size());
        }
        return advance(assertion.children.front(), {at}).empty() == (assertion.kind == Node::Kind::NotAhead);
    }

    Places either(const Node& node, const Places& places) {
        Places ends;
        for (const Node& child : node.children) {
            ends = united(ends, advance(child, places));
        }
        return ends;
    }

    Places repeat(const Node& node, Places places) {
        Places ends;
        for (std::size_t count = 0; !places.empty(); ++count) {
            if (count >= node.least) {
                std::erase_if(
                    places, [&](std::size_t at) { return std::binary_search(ends.begin(), ends.end(), at); });
                ends = united(ends, places);
            }
            places = count < node.most ? advance(node.children.front(), std::move(places)) : Places();
        }
        return ends;
    }

    std::string_view text_;
    std::size_t& steps_;
};

} // namespace

Result<Pattern> Pattern::parse(std::string_view text) {
    return PatternParser(text).run().map([](Node root) {
        Pattern pattern;
        pattern.root_ = std::move(root);
        return pattern;
    });
}

std::optional<bool> Pattern::search(std::string_view text, std::size_t& stepsLeft) const {
    PatternMatcher::Places everywhere(text.size() + 1);
    std::iota(everywhere.begin(), everywhere.end(), std::size_t{0});
    PatternMatcher matcher(text, stepsLeft);
    const bool found = !matcher.advance(root_, std::move(everywhere)).empty();
    return matcher.exhausted() ? std::nullopt : std::optional(found);
}

} // namespace bakestone
