#pragma once

#include "stage/mob_actor.hpp"

#include <functional>

namespace bakestone {

/// Gives a subject's mob as it would be under some other posing.
using Casting = std::function<Result<MobActor>(const Posing&)>;

/// All that it takes to draw a subject's mob with and without a flag.
struct FlagTrial {
    const std::string& subject;
    const Posing& posing;
    const Species& species;
    const Casting& cast;
    LivingEntityRenderer& renderer;
    Diagnostics& diagnostics;
};

/// Warns of each part of the posing that means nothing to `actor`, and of a skin that it needs and was not
/// given. It tries the mob with and without each, so it needs to know nothing of its kind.
void warnOfIdleFlags(const FlagTrial& trial, MobActor& actor);

} // namespace bakestone
