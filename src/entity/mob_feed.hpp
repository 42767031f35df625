#pragma once

#include "anim/molang_table.hpp"
#include "anim/movement_queries.hpp"

#include <bakestone/entity/mob_state.hpp>

#include <string>
#include <utility>
#include <vector>

namespace bakestone {

/// What a mob's queries are worked out from.
struct MobMoment {
    explicit MobMoment(const MobFrame& mob)
        : frame(mob), stride{mob.walkSpeed, mob.walkPosition},
          partialTick(mob.age - static_cast<float>(mob.state.tickCount)), size(mob.state.baby ? 0.5F : 1.0F) {
    }

    const MobFrame& frame;
    Stride stride;
    float partialTick;
    float size; ///< What the game would scale it by.
};

/// What `MobState::values` calls a name of Molang's: "is_sitting" for "query.is_sitting" or "q.is_sitting",
/// "variable.state" for "v.state", and "minecraft:variant" for "query.property.minecraft:variant".
[[nodiscard]] std::string valueNameOf(std::string_view molangName);

/// Answers from a `MobState` the queries that some expressions read, and the variables that they leave to the
/// game. Immutable.
class MobFeed {
public:
    MobFeed() = default;
    /// For the names that there are now.
    explicit MobFeed(MolangNames names);

    /// Whether the state has any name that a feed could answer.
    [[nodiscard]] static bool mayAnswer(const MolangState& state) {
        return state.values_.size() > kFixedMolangNames;
    }
    /// Whether it knows of all the state's names.
    [[nodiscard]] bool fits(const MolangState& state) const {
        return state.names() == names_ && state.values_.size() <= nameCount_;
    }

    /// Sets each of `values` that the expressions read. What an earlier call set, and `values` no longer has,
    /// goes back to what it was.
    void tell(const MobValues& values, MolangState& state) const {
        if (!values.empty() || !state.displaced_.empty()) {
            retell(values, state);
        }
    }
    /// Tells the mob's values, and answers from its fields whatever neither they nor the host have set.
    void offer(const MobMoment& mob, MolangState& state) const;
    /// The names whose answers tell the two apart.
    [[nodiscard]] std::vector<MolangName> namesThatDiffer(const MobMoment& a, const MobMoment& b) const;

private:
    /// One of the two functions answers it.
    struct Answer {
        MolangName name{};
        float (*ofStride)(const Stride&) = nullptr;
        MolangValue (*ofMob)(const MobMoment&) = nullptr;

        [[nodiscard]] MolangValue operator()(const MobMoment& mob) const {
            return ofMob != nullptr ? ofMob(mob) : MolangValue(ofStride(mob.stride));
        }
    };

    void retell(const MobValues& values, MolangState& state) const;

    MolangNames names_;
    std::size_t nameCount_ = 0;
    std::vector<Answer> answers_;
    std::vector<std::pair<std::uint64_t, MolangName>> spellings_; ///< Sorted, by `MobValueName::hash`.
};

} // namespace bakestone
