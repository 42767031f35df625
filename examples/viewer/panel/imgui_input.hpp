#pragma once

#include "logic/input.hpp"

namespace viewer {

/// Once, for a new ImGui context.
void connectImGuiToGlfw();

/// Before each `ImGui::NewFrame`.
void feedImGui(const Input& input, const glm::ivec2& size, float seconds);

} // namespace viewer
