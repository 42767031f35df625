#pragma once

#include <bakestone/anim/controller.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace bakestone {

/// The controllers unfolded into a tree, so that each use of a clip or controller has a clock of its own.
struct detail::AnimationGraphData {
    struct Node {
        enum class Kind : std::uint8_t { Nothing, Clip, Controller };

        Molang weight;
        Kind kind = Kind::Nothing;
        std::uint32_t index = 0;      ///< Of the clip or the controller.
        std::uint32_t slot = 0;       ///< Of its playback or run, in a player.
        std::uint32_t firstChild = 0; ///< The entries of all its states follow from here.
    };

    struct State {
        std::uint32_t firstEntry = 0; ///< From the node's first child.
        std::uint32_t endEntry = 0;
        std::vector<std::optional<std::uint32_t>> targets; ///< By transition.
        std::vector<MolangName> variables;
    };

    struct Controller {
        std::vector<State> states;
        std::uint32_t initialState = 0;
    };

    AnimationGraphDefinition definition;
    std::vector<Controller> controllers;
    std::vector<Node> nodes; ///< Those of `animate` come first.
    std::uint32_t rootCount = 0;
    std::uint32_t playbackCount = 0;
    std::uint32_t runCount = 0;
    MolangName stateTime{};
    MolangName anyFinished{};
    MolangName allFinished{};
};

/// By its whole name or else by the end of it, in any case.
[[nodiscard]] std::optional<std::uint32_t> findController(std::span<const ControllerDefinition> controllers,
                                                          std::string_view name);
[[nodiscard]] std::optional<std::uint32_t> findClip(const ClipSet& clips, std::string_view name);

} // namespace bakestone
