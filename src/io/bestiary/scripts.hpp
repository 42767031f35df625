#pragma once

// The ways in which Bedrock files hold Molang and controllers.

#include "anim/molang_lexer.hpp"
#include "io/rig/rig_json.hpp"

#include <bakestone/anim/controller.hpp>

#include <string>
#include <vector>

namespace bakestone {

/// Before a property's own name, in the full name under which its value is kept.
inline constexpr std::string_view kPropertyPrefix = "query.property.";

/// For `MolangNames`, from a name as a host or a file of engine data gives it: a property by its colon.
[[nodiscard]] std::string spellInput(std::string_view name);

/// With "q." and "v." spelt in full. They end at the first fault.
[[nodiscard]] std::vector<MolangToken> tokensOf(std::string_view source);

/// One string or a list of them, as one program: a block may run over several.
[[nodiscard]] Molang readScript(const JsonValue& lines, const RigContext& context);

/// A list of names and of objects from names to weights.
[[nodiscard]] std::vector<ControllerEntry> readEntries(const JsonValue& list, const RigContext& context);

/// One member of `animation_controllers`.
[[nodiscard]] ControllerDefinition readController(const JsonValue& source, const RigContext& context);

} // namespace bakestone
