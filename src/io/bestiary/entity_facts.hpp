#pragma once

#include "io/bestiary/index.hpp"
#include "io/bestiary/script_survey.hpp"

#include <bakestone/entity/mob_values.hpp>

#include <map>
#include <string>
#include <vector>

namespace bakestone {

/// A block that the game draws on a mob, such as a snow golem's pumpkin.
struct CarriedBlock {
    ResourceId block;
    Molang when = 1;
    std::string bone;       ///< Empty for the mob's feet.
    glm::vec3 offset{0.0F}; ///< Of its centre from there, in pixels along a geometry's axes.
    float turn = 0.0F;      ///< About the upright, in degrees.
    float scale = 1.0F;
};

/// What the game knows of one entity beyond its resource pack.
struct EntityFacts {
    /// What its names hold until the host says otherwise. None is in both.
    std::map<MolangName, MolangValue> constants;
    std::map<MolangName, Molang> formulas;
    /// The types and ranges that anything declares, with no names or defaults.
    std::map<MolangName, MobValueInfo> declared;

    float adultSize = 1.0F; ///< What the game scales it by, beside its scripts.
    float babySize = 0.5F;
    float age = 0.0F; ///< The seconds that it has lived when a host first sees it.
    std::vector<CarriedBlock> blocks;
};

/// From the built-in engine data, then the entity's behavior pack, then other packs' engine data. Only the
/// names in `context.names` get values, so read the entity's own Molang first.
[[nodiscard]] EntityFacts readEntityFacts(const ResourceId& id, const BedrockIndex& index,
                                          const ScriptSurvey& scripts, const RigContext& context);

} // namespace bakestone
