#pragma once

#include <bakestone/anim/molang_state.hpp>
#include <bakestone/core/limits.hpp>
#include <bakestone/core/result.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace bakestone {

struct MolangProgram;

/// A list that expressions can index or loop over, as a render controller declares them.
struct MolangArray {
    std::string name; ///< Such as "Array.skins", in any case.
    std::vector<MolangValue> elements;
};

/// A compiled Molang expression, or a plain number. Immutable: copies share their code, with any thread.
///
///     MolangNames names;
///     const Molang swing = Molang::compile("math.cos(q.distance * 38.17) * 80", names).value();
///     MolangState mob(names);
///     mob.set("query.distance", 2.5F);
///     const float degrees = swing.evaluate(mob).number();
class Molang {
public:
    Molang() = default;
    template <class Number>
        requires std::is_arithmetic_v<Number>
    Molang(Number number) : constant_(number) {}

    /// Adds the names that `source` uses to `names`. A failure gives the cause and the column, and no file.
    /// Empty source is 0.
    [[nodiscard]] static Result<Molang> compile(std::string_view source, const MolangNames& names,
                                                const Limits& limits = {},
                                                std::span<const MolangArray> arrays = {});

    /// `state` must use the names that this was compiled with, and `self` is the value of `this`. Errors give
    /// 0, as does running past `Limits::molangSteps`. It allocates only when `state` first meets a name.
    MolangValue evaluate(MolangState& state, float self = 0.0F) const {
        return program_ ? run(state, self) : constant_;
    }

    /// Whether it needs no state. If so, `constant` is its value.
    [[nodiscard]] bool isConstant() const { return !program_; }
    [[nodiscard]] MolangValue constant() const { return constant_; }

private:
    MolangValue run(MolangState& state, float self) const;

    std::shared_ptr<const MolangProgram> program_;
    MolangValue constant_;
};

} // namespace bakestone
