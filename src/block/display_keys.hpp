#pragma once

#include "block/unbaked_model.hpp"

#include <array>
#include <string_view>

namespace bakestone {

/// The game's name for each `ItemDisplayContext`.
inline constexpr std::array<std::string_view, kDisplayContextCount> kDisplayKeys = {"none",
                                                                                    "thirdperson_lefthand",
                                                                                    "thirdperson_righthand",
                                                                                    "firstperson_lefthand",
                                                                                    "firstperson_righthand",
                                                                                    "head",
                                                                                    "gui",
                                                                                    "ground",
                                                                                    "fixed",
                                                                                    "on_shelf"};

} // namespace bakestone
