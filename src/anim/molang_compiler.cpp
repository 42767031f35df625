// One pass of precedence climbing. Each rule gives the code that leaves its value in the accumulator; jumps
// are relative, so pieces can be joined freely.

#include "anim/molang_lexer.hpp"
#include "anim/molang_math.hpp"
#include "anim/molang_program.hpp"
#include "core/text.hpp"

#include <bakestone/anim/easing.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <numbers>
#include <set>
#include <utility>

namespace bakestone {
namespace {

using MolangCode = std::vector<MolangInstruction>;
using enum MolangOp;

struct BinaryOperator {
    std::string_view symbol;
    int level = 0; ///< Higher binds tighter.
    MolangOp op = Add;
};

constexpr auto kBinaryOperators = std::to_array<BinaryOperator>({
    {"||", 1, JumpIfTrue},
    {"&&", 2, JumpIfZero},
    {"==", 3, Equal},
    {"!=", 3, NotEqual},
    {"<", 4, Less},
    {"<=", 4, LessOrEqual},
    {">", 4, Greater},
    {">=", 4, GreaterOrEqual},
    {"+", 5, Add},
    {"-", 5, Subtract},
    {"*", 6, Multiply},
    {"/", 6, Divide},
});

void append(MolangCode& code, const MolangCode& more) {
    code.insert(code.end(), more.begin(), more.end());
}

std::int32_t lengthOf(const MolangCode& code) {
    return static_cast<std::int32_t>(code.size());
}

/// Adds `skipped` behind a jump over it.
void appendBehind(MolangCode& code, MolangOp jump, const MolangCode& skipped) {
    code.push_back({.op = jump, .jump = lengthOf(skipped)});
    append(code, skipped);
}

bool isLoad(const MolangCode& code) {
    return code.size() == 1 && code[0].op == Load;
}

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, text) != choices.end();
}

std::string_view prefixOf(std::string_view name) {
    const std::size_t dot = name.find('.');
    return dot == std::string_view::npos || dot + 1 == name.size() ? std::string_view() : name.substr(0, dot);
}

/// The `detail` of an `Ease`, from a name such as "ease_in_out_sine".
std::optional<std::uint16_t> easeShape(std::string name) {
    std::erase(name, '_');
    auto easing = name.starts_with("ease") ? Easing::parse(name) : std::nullopt;
    if (!easing) {
        return std::nullopt;
    }
    if (easing->curve == Easing::Curve::Elastic) {
        easing->curve = Easing::Curve::PennerElastic;
    } else if (easing->curve == Easing::Curve::Bounce) {
        easing->curve = Easing::Curve::PennerBounce;
    }
    return static_cast<std::uint16_t>(static_cast<unsigned>(easing->curve) << 8U |
                                      static_cast<unsigned>(easing->ends));
}

// NOLINTBEGIN(misc-no-recursion): the grammar nests, and Limits::molangDepth bounds it
class MolangCompiler {
public:
    MolangCompiler(std::string_view source, const MolangNames& names, const Limits& limits,
                   std::span<const MolangArray> arrays)
        : tokens_(source), limits_(limits), arrays_(arrays),
          program_{.stepLimit = limits.molangSteps, .names = names} {}

    Result<MolangProgram> compile() && {
        program_.code = statements();
        if (!tokens_.atEnd()) {
            tokens_.failExpecting("an operator");
        }
        if (const auto& fault = tokens_.fault()) {
            return fail("", *fault);
        }
        program_.temporaries.assign(temporaries_.begin(), temporaries_.end());
        program_.code.push_back({.op = Return});
        return std::move(program_);
    }

private:
    /// Counts one level of nesting, and frees the registers taken within it.
    class Nesting {
    public:
        explicit Nesting(MolangCompiler& compiler) : compiler_(compiler), registers_(compiler.registers_) {
            if (++compiler_.depth_ > compiler_.limits_.molangDepth) {
                compiler_.failHere(pastLimit("the nesting", static_cast<std::uint64_t>(compiler_.depth_),
                                             static_cast<std::uint64_t>(compiler_.limits_.molangDepth),
                                             "molangDepth"));
            }
        }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() {
            --compiler_.depth_;
            compiler_.registers_ = registers_;
        }

    private:
        MolangCompiler& compiler_;
        std::uint32_t registers_;
    };

    void failHere(std::string_view cause) { tokens_.failAt(tokens_.peek().offset, cause); }

    std::uint32_t takeRegister() {
        if (registers_ == MolangProgram::kRegisters) {
            failHere("the expression holds too many values at once");
            return 0;
        }
        return registers_++;
    }

    MolangInstruction withConstant(MolangOp op, MolangValue value) {
        program_.constants.push_back(std::bit_cast<float>(value));
        return {.op = op,
                .bank = MolangBank::Constants,
                .index = static_cast<std::uint32_t>(program_.constants.size() - 1)};
    }

    MolangCode constant(MolangValue value) { return {withConstant(Load, value)}; }

    [[nodiscard]] std::optional<float> constantOf(const MolangCode& code) const {
        return isLoad(code) && code[0].bank == MolangBank::Constants
                   ? std::optional(program_.constants[code[0].index])
                   : std::nullopt;
    }

    MolangInstruction withVariable(MolangOp op, std::string_view name) {
        const auto index = static_cast<std::uint32_t>(program_.names.add(name));
        program_.nameCount = std::max<std::size_t>(program_.nameCount, index + 1);
        if (isOneOf(prefixOf(name), {"t", "temp"})) {
            temporaries_.insert(index);
        }
        return {.op = op, .bank = MolangBank::Variables, .index = index};
    }

    /// Up to a closing brace or the end. A lone expression has its value, and anything with a semicolon 0.
    MolangCode statements() {
        MolangCode code;
        bool lone = true;
        while (!tokens_.atEnd() && !tokens_.at("}")) {
            if (!tokens_.at(";")) {
                append(code, expression());
            }
            if (!tokens_.accept(";")) {
                break;
            }
            lone = false;
        }
        if (!lone || code.empty()) {
            append(code, constant(0));
        }
        return code;
    }

    MolangCode expression() {
        const Nesting nesting(*this);
        const MolangToken first = tokens_.peek();
        MolangCode code = conditional();
        if (tokens_.accept("??")) {
            if (!isLoad(code) && code.back().op != Leave && code.back().op != Query) {
                code.push_back(withConstant(Add, 0)); // A sum or product that comes to -0 is not unset.
            }
            appendBehind(code, JumpIfSet, expression());
        } else if (tokens_.accept("=")) {
            const MolangInstruction store = assignmentTo(first, code);
            code = expression();
            code.push_back(store);
        }
        return code;
    }

    MolangInstruction assignmentTo(const MolangToken& name, const MolangCode& load) {
        if (name.kind != MolangToken::Kind::Name || !isLoad(load) ||
            !isOneOf(prefixOf(name.text), {"v", "variable", "t", "temp"})) {
            tokens_.failAt(name.offset, "only a variable or a temporary can be assigned");
            return {};
        }
        return withVariable(Store, name.text);
    }

    MolangCode conditional() {
        MolangCode code = binary(1);
        if (tokens_.accept("?")) {
            MolangCode chosen = expression();
            const Nesting nesting(*this);
            const MolangCode otherwise = tokens_.accept(":") ? conditional() : constant(0);
            chosen.push_back({.op = Jump, .jump = lengthOf(otherwise)});
            appendBehind(code, JumpIfZero, chosen);
            append(code, otherwise);
        }
        return code;
    }

    MolangCode binary(int lowestLevel) {
        MolangCode code = unary();
        while (true) {
            const auto found = std::ranges::find_if(kBinaryOperators, [&](const BinaryOperator& each) {
                return each.level >= lowestLevel && tokens_.at(each.symbol);
            });
            if (found == kBinaryOperators.end()) {
                return code;
            }
            tokens_.take();
            const std::uint32_t live = registers_;
            const std::uint32_t left = takeRegister();
            combine(code, found->op, binary(found->level + 1), left);
            registers_ = live;
        }
    }

    /// `spare` is a register that `right` leaves alone.
    void combine(MolangCode& code, MolangOp op, const MolangCode& right, std::uint32_t spare = 0) {
        const auto leftValue = constantOf(code);
        const auto rightValue = constantOf(right);
        if (op == JumpIfTrue || op == JumpIfZero) {
            appendBehind(code, op, right);
            code.push_back(withConstant(NotEqual, 0));
        } else if (leftValue && rightValue) {
            code = constant(MolangProgram::combine(op, *leftValue, *rightValue));
        } else if (isLoad(right)) {
            code.push_back({.op = op, .bank = right[0].bank, .index = right[0].index});
        } else {
            code.push_back({.op = Store, .index = spare});
            append(code, right);
            if (op != Add && op != Multiply) {
                code.push_back({.op = Exchange, .index = spare});
            }
            code.push_back({.op = op, .index = spare});
        }
    }

    MolangCode unary() {
        if (++terms_ > limits_.molangSteps) {
            failHere(pastLimit("the number of terms", terms_, limits_.molangSteps, "molangSteps"));
        }
        if (!tokens_.at("-") && !tokens_.at("!") && !tokens_.at("+")) {
            return reference();
        }
        const std::string sign = tokens_.take().text;
        const Nesting nesting(*this);
        MolangCode code = unary();
        if (sign != "+") {
            combine(code, sign == "-" ? Multiply : Equal, constant(sign == "-" ? -1 : 0));
        }
        return code;
    }

    /// A value, or `entity->name`.
    MolangCode reference() {
        MolangCode code = primary();
        while (tokens_.accept("->")) {
            const MolangToken name = tokens_.peek();
            if (name.kind != MolangToken::Kind::Name ||
                !isOneOf(prefixOf(name.text), {"q", "query", "v", "variable"})) {
                tokens_.failExpecting("a query or a variable");
            }
            // Arguments belong to this entity, so only the last instruction runs on the other.
            const Nesting nesting(*this);
            const std::uint32_t entity = takeRegister();
            code.push_back({.op = Store, .index = entity});
            append(code, primary());
            const MolangInstruction read = std::exchange(code.back(), {.op = Load, .index = entity});
            appendBehind(code, Enter, {read, {.op = Leave}});
        }
        return code;
    }

    MolangCode primary() {
        if (tokens_.at("(") || tokens_.at("{")) {
            const bool block = tokens_.take().text == "{";
            MolangCode code = block ? statements() : expression();
            tokens_.expect(block ? "}" : ")");
            return code;
        }
        switch (tokens_.peek().kind) {
        case MolangToken::Kind::Number: return constant(tokens_.take().number);
        case MolangToken::Kind::String: return constant(program_.names.string(tokens_.take().text));
        case MolangToken::Kind::Name: return named(tokens_.take());
        default: tokens_.failExpecting("a value"); return constant(0);
        }
    }

    MolangCode named(const MolangToken& name) {
        const std::string_view prefix = prefixOf(name.text);
        if (isOneOf(prefix, {"q", "query"}) && tokens_.at("(")) {
            return query(name);
        }
        if (isOneOf(prefix, {"q", "query", "v", "variable", "t", "temp", "c", "context"})) {
            return {withVariable(Load, name.text)};
        }
        if (isOneOf(prefix, {"geometry", "texture", "material"})) {
            return constant(program_.names.string(name.text));
        }
        if (prefix == "array") {
            const MolangInstruction element = elementOf(name);
            tokens_.expect("[");
            MolangCode code = expression();
            tokens_.expect("]");
            code.push_back(element);
            return code;
        }
        return prefix == "math" ? math(name) : keyword(name);
    }

    MolangCode keyword(const MolangToken& name) {
        if (isOneOf(name.text, {"true", "false"})) {
            return constant(name.text == "true");
        }
        if (name.text == "this") {
            return {{.op = Load, .index = MolangProgram::kThisRegister}};
        }
        if (name.text == "return") {
            MolangCode code = expression();
            code.push_back({.op = Return});
            return code;
        }
        if (isOneOf(name.text, {"loop", "for_each"})) {
            const Nesting nesting(*this);
            tokens_.expect("(");
            const std::uint32_t counter = takeRegister();
            return name.text == "loop" ? loop(expression(), counter, {}) : forEach(counter);
        }
        if (!isOneOf(name.text, {"break", "continue"})) {
            tokens_.failAt(name.offset, "unknown name '" + name.text + "'");
        } else if (loops_ == 0) {
            tokens_.failAt(name.offset, "'" + name.text + "' stands outside a loop");
        }
        return {{.op = name.text == "break" ? Break : Continue}};
    }

    /// From the comma before a loop's body. `body` is what each round starts with.
    MolangCode loop(MolangCode count, std::uint32_t counter, MolangCode body) {
        tokens_.expect(",");
        ++loops_;
        append(body, expression());
        --loops_;
        tokens_.expect(")");
        for (std::int32_t toEnd = lengthOf(body); MolangInstruction & instruction : body) {
            --toEnd;
            if (instruction.op == Break || instruction.op == Continue) {
                instruction = {.op = Jump, .jump = instruction.op == Break ? toEnd + 1 : toEnd};
            }
        }
        body.push_back({.op = Repeat, .jump = -lengthOf(body) - 2});
        count.push_back({.op = Store, .index = counter});
        count.push_back({.op = Countdown, .index = counter, .jump = lengthOf(body)});
        append(count, body);
        append(count, constant(0));
        return count;
    }

    MolangCode forEach(std::uint32_t counter) {
        const MolangToken variable = tokens_.peek();
        const MolangInstruction store = assignmentTo(variable, primary());
        tokens_.expect(",");
        const MolangInstruction element = elementOf(tokens_.take());
        const float count = std::min(static_cast<float>(element.jump), MolangProgram::kMaxRepeats);
        return loop(constant(count), counter,
                    {withConstant(Load, count - 1.0F), {.op = Subtract, .index = counter}, element, store});
    }

    MolangInstruction elementOf(const MolangToken& name) {
        if (const auto known = elements_.find(name.text); known != elements_.end()) {
            return known->second;
        }
        const auto array = std::ranges::find(arrays_, name.text,
                                             [](const MolangArray& each) { return lowerCase(each.name); });
        if (array == arrays_.end()) {
            tokens_.failAt(name.offset, "there is no array '" + name.text + "'");
            return {};
        }
        const auto first = static_cast<std::uint32_t>(program_.constants.size());
        for (const MolangValue element : array->elements) {
            withConstant(Load, element);
        }
        const auto count = static_cast<std::int32_t>(array->elements.size());
        return elements_[name.text] = {
                   .op = Element, .bank = MolangBank::Constants, .index = first, .jump = count};
    }

    /// Adds code that leaves a bracketed list in the next registers, and gives its length.
    std::uint32_t arguments(MolangCode& code) {
        std::uint32_t count = 0;
        tokens_.expect("(");
        for (bool more = !tokens_.at(")"); more; more = tokens_.accept(",")) {
            if (++count > MolangProgram::kMaxArguments) {
                failHere("there are too many arguments");
            }
            append(code, expression());
            code.push_back({.op = Store, .index = takeRegister()});
        }
        tokens_.expect(")");
        return count;
    }

    MolangCode query(const MolangToken& name) {
        const std::uint32_t first = registers_;
        MolangCode code;
        MolangInstruction call = withVariable(Query, name.text);
        call.detail = static_cast<std::uint16_t>(arguments(code));
        call.jump = static_cast<std::int32_t>(first);
        code.push_back(call);
        registers_ = first;
        return code;
    }

    MolangCode math(const MolangToken& name) {
        const std::string function = name.text.substr(std::string_view("math.").size());
        if (function == "pi") {
            return constant(std::numbers::pi);
        }
        const auto call = mathCall(function);
        if (!call) {
            tokens_.failAt(name.offset, "unknown function '" + name.text + "'");
            return constant(0);
        }
        auto [instruction, arity] = *call;
        instruction.index = registers_;
        MolangCode code;
        if (instruction.op == Dice && arity == 2) {
            code = {withConstant(Load, 1), {.op = Store, .index = takeRegister()}};
        }
        if (arguments(code) != arity) {
            tokens_.failAt(name.offset, "'" + name.text + "' takes " + std::to_string(arity) +
                                            (arity == 1 ? " argument" : " arguments"));
        } else if (instruction.op == Sin || instruction.op == Cos) {
            code.pop_back(); // These two work on the accumulator.
        }
        code.push_back(instruction);
        registers_ = instruction.index;
        return code;
    }

    /// The instruction for a function, and how many arguments it is written with.
    static std::optional<std::pair<MolangInstruction, std::uint32_t>> mathCall(const std::string& name) {
        const auto call = [](MolangOp op, auto detail, std::uint32_t arity) {
            return std::pair(MolangInstruction{.op = op, .detail = static_cast<std::uint16_t>(detail)},
                             arity);
        };
        if (isOneOf(name, {"sin", "cos"})) {
            return call(name == "sin" ? Sin : Cos, 0, 1);
        }
        if (isOneOf(name, {"random", "random_integer", "die_roll", "die_roll_integer"})) {
            return call(Dice, name.ends_with("integer"), name.starts_with("random") ? 2 : 3);
        }
        if (const auto shape = easeShape(name)) {
            return call(Ease, *shape, 3);
        }
        const auto functions = molangFunctions();
        const auto found = std::ranges::find(functions, name, &MolangFunction::name);
        return found == functions.end()
                   ? std::nullopt
                   : std::optional(call(Function, found - functions.begin(), found->arity));
    }

    MolangLexer tokens_;
    Limits limits_;
    std::span<const MolangArray> arrays_;
    MolangProgram program_;
    std::set<std::uint32_t> temporaries_;
    StringMap<MolangInstruction> elements_;
    std::uint32_t registers_ = MolangProgram::kThisRegister + 1;
    std::size_t terms_ = 0;
    int depth_ = 0;
    int loops_ = 0;
};
// NOLINTEND(misc-no-recursion)

} // namespace

Result<Molang> Molang::compile(std::string_view source, const MolangNames& names, const Limits& limits,
                               std::span<const MolangArray> arrays) {
    return MolangCompiler(source, names, limits, arrays).compile().map([](MolangProgram program) {
        Molang compiled;
        const MolangInstruction& first = program.code.front();
        if (program.code.size() == 2 && first.op == Load && first.bank == MolangBank::Constants) {
            compiled.constant_ = std::bit_cast<MolangValue>(program.constants[first.index]);
        } else {
            compiled.program_ = std::make_shared<const MolangProgram>(std::move(program));
        }
        return compiled;
    });
}

} // namespace bakestone
