#pragma once

#include "io/rig/rig_json.hpp"

#include <bakestone/anim/clip_definition.hpp>

namespace bakestone {

/// One member of the `animations` of a Bedrock or GeckoLib `.animation.json`.
[[nodiscard]] ClipDefinition readBedrockAnimation(const JsonValue& source, const RigContext& context);

} // namespace bakestone
