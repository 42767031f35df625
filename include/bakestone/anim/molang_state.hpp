#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace bakestone {

struct MolangTable;

/// A query or variable, as a place in its `MolangNames`. Those that a player sets have fixed places.
enum class MolangName : std::uint32_t { AnimTime, DeltaTime, LifeTime };

/// A number, a string or an entity, in four bytes.
class MolangValue {
public:
    /// How many strings and entities can be told apart.
    static constexpr std::uint32_t kMaxIds = 1U << 20U;

    constexpr MolangValue() = default;
    /// NaN and infinity become 0.
    template <class Number>
        requires std::is_arithmetic_v<Number>
    constexpr MolangValue(Number number) : raw_(finiteOrZero(static_cast<float>(number))) {}

    /// What stands left of `->`. `id` is the host's own, below `kMaxIds`; see `MolangHost::entity`.
    [[nodiscard]] static MolangValue entity(std::uint32_t id) { return boxed(kEntityTag, id); }

    /// 0 for a string or an entity.
    [[nodiscard]] constexpr float number() const { return finiteOrZero(raw_); }
    [[nodiscard]] std::optional<std::uint32_t> entityId() const { return unboxed(kEntityTag); }

    bool operator==(const MolangValue& other) const { return bits() == other.bits(); }

private:
    friend class MolangNames;
    friend class MolangState;
    friend struct MolangProgram;

    // Strings, entities and structs are NaNs, with a tag and an id in the payload.
    static constexpr std::uint32_t kStringTag = 0x7FD00000;
    static constexpr std::uint32_t kEntityTag = 0x7FE00000;
    static constexpr std::uint32_t kStructTag = 0x7FF00000; ///< Its id is the variable that holds it.
    static constexpr std::uint32_t kExponent = 0x7F800000;

    /// Never -0, which marks what is unset.
    static constexpr float finiteOrZero(float number) {
        const auto bits = std::bit_cast<std::uint32_t>(number);
        return (bits & kExponent) == kExponent || (bits << 1U) == 0 ? 0.0F : number;
    }
    static MolangValue boxed(std::uint32_t tag, std::uint32_t id) {
        return std::bit_cast<MolangValue>(tag | (id % kMaxIds));
    }
    [[nodiscard]] std::optional<std::uint32_t> unboxed(std::uint32_t tag) const {
        return (bits() ^ tag) < kMaxIds ? std::optional(bits() ^ tag) : std::nullopt;
    }
    [[nodiscard]] std::uint32_t bits() const { return std::bit_cast<std::uint32_t>(raw_); }

    float raw_ = 0.0F;
};

/// Numbers the queries, variables and strings of expressions that are evaluated together, such as those of
/// one rig. It only grows. Copies share one table, which any thread may use.
class MolangNames {
public:
    MolangNames();

    /// "q.is_baby" and "Query.Is_Baby" are one name. One with no prefix is a query.
    [[nodiscard]] MolangName add(std::string_view name) const;
    /// Nothing if it was never added, as by compiling an expression that has it.
    [[nodiscard]] std::optional<MolangName> find(std::string_view name) const;
    /// In full and in lower case: "query.is_baby".
    [[nodiscard]] std::string_view nameOf(MolangName name) const;
    /// Names are numbered from 0 up to this.
    [[nodiscard]] std::size_t size() const;

    /// 0 once the table holds `MolangValue::kMaxIds` strings.
    [[nodiscard]] MolangValue string(std::string_view text) const;
    /// Nothing unless it is a string. `Texture.Default` evaluates to the string "texture.default".
    [[nodiscard]] std::optional<std::string_view> textOf(MolangValue value) const;

    bool operator==(const MolangNames&) const = default;

private:
    friend struct MolangTable;

    std::shared_ptr<MolangTable> table_;
};

class MolangState;

/// Answers what a table of values cannot. It is called on the thread that evaluates.
class MolangHost {
public:
    virtual ~MolangHost() = default;

    /// A query written with brackets, other than `any`, `all`, `in_range` and `approx_eq`. With no answer, it
    /// has the value that the state holds under its name. `q.f(1).x` is asked as "query.f.x".
    [[nodiscard]] virtual std::optional<MolangValue> query(MolangName name,
                                                           std::span<const MolangValue> arguments) = 0;

    /// The state of the entity left of `->`, which must use the same names; null makes the expression 0.
    [[nodiscard]] virtual MolangState* entity([[maybe_unused]] std::uint32_t id) { return nullptr; }
};

/// One mob's queries and variables. What is not set reads as 0. One thread at a time.
class MolangState {
public:
    explicit MolangState(MolangNames names = {});

    [[nodiscard]] const MolangNames& names() const { return names_; }

    /// The value holds until it is set again: `offer` leaves it alone.
    void set(MolangName name, MolangValue value) {
        const auto index = static_cast<std::size_t>(name);
        reserve(index + 1);
        values_[index] = value.raw_;
        if (name > MolangName::LifeTime && index < offered_.size()) {
            offered_[index] = 0;
        }
    }
    /// Gives it the value unless it has been `set`. This is how a `MobState` reaches a mob's queries.
    void offer(MolangName name, MolangValue value);
    /// Whether it has a value that `offer` would not replace.
    [[nodiscard]] bool isPinned(MolangName name) const;
    [[nodiscard]] std::optional<MolangValue> get(MolangName name) const;

    /// These look the name up each time; in a frame loop, keep the `MolangName`.
    void set(std::string_view name, MolangValue value) { set(names_.add(name), value); }
    [[nodiscard]] std::optional<MolangValue> get(std::string_view name) const {
        return get(names_.add(name));
    }

    /// Not owned; may be null.
    void setHost(MolangHost* host) { host_ = host; }
    /// For `math.random` and the dice. States with equal seeds draw equal numbers.
    void seed(std::uint32_t seed) { random_ = seed; }

private:
    friend class AnimationPlayer;
    friend class MobFeed;
    friend class MolangFrame;
    friend struct MolangProgram;

    /// What a name held before one of `MobState::values` took its place.
    struct Displaced {
        MolangName name{};
        float raw = 0.0F;
        bool offered = false;
    };

    /// Reads as 0 with no test, and no stored value has these bits.
    static constexpr float kUnset = -0.0F;

    void reserve(std::size_t count) {
        if (values_.size() < count) [[unlikely]] {
            values_.resize(count, kUnset);
        }
    }

    std::vector<float> values_;
    MolangHost* host_ = nullptr;
    std::uint32_t random_ = 0;
    bool inFrame_ = false;
    std::size_t frameSteps_ = 0;
    MolangNames names_;
    std::vector<std::uint8_t> offered_; ///< By name: 1 where the value came from `offer`.
    std::vector<Displaced> displaced_;
};

} // namespace bakestone
