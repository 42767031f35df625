#include "anim/controller_graph.hpp"

#include "anim/letter_case.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace bakestone {
namespace {

class GraphBuilder {
public:
    using Data = detail::AnimationGraphData;
    using Node = Data::Node;

    GraphBuilder(AnimationGraphDefinition definition, Diagnostics& diagnostics, const Limits& limits)
        : graph_{std::move(definition)}, diagnostics_(diagnostics), limits_(limits) {}

    Data build() && {
        const AnimationGraphDefinition& definition = graph_.definition;
        const MolangNames& names = definition.clips.names();
        graph_.stateTime = names.add("query.state_time");
        graph_.anyFinished = names.add("query.any_animation_finished");
        graph_.allFinished = names.add("query.all_animations_finished");
        for (const ControllerDefinition& controller : definition.controllers) {
            graph_.controllers.push_back(link(controller));
        }
        std::vector<const ControllerEntry*> roots;
        roots.reserve(definition.animate.size());
        for (const ControllerEntry& entry : definition.animate) {
            roots.push_back(&entry);
        }
        graph_.rootCount = unfold(roots, definition.source) ? static_cast<std::uint32_t>(roots.size()) : 0;
        return std::move(graph_);
    }

private:
    Data::Controller link(const ControllerDefinition& source) {
        StringMap<std::uint32_t> indices;
        for (std::uint32_t index = 0; index < source.states.size(); ++index) {
            indices.try_emplace(lowerCase(source.states[index].name), index);
        }
        const auto stateNamed = [&](const std::string& name, int line) -> std::optional<std::uint32_t> {
            if (const auto found = indices.find(lowerCase(name)); found != indices.end()) {
                return found->second;
            }
            diagnostics_.add(
                {Severity::Error, source.source, line, fmt::format("there is no state \"{}\"", name)});
            return std::nullopt;
        };

        Data::Controller linked;
        if (!source.initialState.empty()) {
            linked.initialState = stateNamed(source.initialState, source.line).value_or(0);
        } else if (const auto usual = indices.find("default"); usual != indices.end()) {
            linked.initialState = usual->second;
        }
        std::vector<const ControllerEntry*>& entries = entries_.emplace_back();
        for (const ControllerState& state : source.states) {
            Data::State& to = linked.states.emplace_back();
            to.firstEntry = static_cast<std::uint32_t>(entries.size());
            for (const ControllerEntry& entry : state.animations) {
                entries.push_back(&entry);
            }
            to.endEntry = static_cast<std::uint32_t>(entries.size());
            for (const ControllerTransition& transition : state.transitions) {
                to.targets.push_back(stateNamed(transition.target, transition.line));
            }
            for (const ControllerVariable& variable : state.variables) {
                to.variables.push_back(graph_.definition.clips.names().add(variable.name));
            }
        }
        return linked;
    }

    /// A controller's whole name comes before a clip's, and the end of its name after.
    [[nodiscard]] Node nodeFor(const ControllerEntry& entry) const {
        const AnimationGraphDefinition& definition = graph_.definition;
        const auto controller = findController(definition.controllers, entry.name);
        const auto clip = findClip(definition.clips, entry.name);
        if (controller && (!clip || definition.controllers[*controller].name.size() == entry.name.size())) {
            return {entry.weight, Node::Kind::Controller, *controller};
        }
        return clip ? Node{entry.weight, Node::Kind::Clip, *clip} : Node{};
    }

    /// Why a controller cannot play where the unfolding has got to; empty if it can.
    [[nodiscard]] std::string objectionTo(std::uint32_t controller) const {
        const auto deepest = static_cast<std::size_t>(limits_.parentChain);
        if (std::ranges::find(path_, controller) != path_.end()) {
            return fmt::format("the controller \"{}\" would play itself, so it is left out here",
                               graph_.definition.controllers[controller].name);
        }
        return path_.size() < deepest
                   ? ""
                   : pastLimit("the nesting of controllers", path_.size() + 1, deepest, "parentChain");
    }

    /// Adds nodes for the entries, side by side, and then for all below them. False if there is no room.
    bool unfold(std::span<const ControllerEntry* const> entries, const std::string& file) {
        const std::size_t first = graph_.nodes.size();
        if (first + entries.size() > limits_.bones) {
            diagnostics_.error(graph_.definition.source,
                               pastLimit("the number of clips and controllers to play", limits_.bones + 1,
                                         limits_.bones, "bones"));
            return false;
        }
        graph_.nodes.resize(first + entries.size());
        for (std::size_t i = 0; i < entries.size(); ++i) {
            Node node = nodeFor(*entries[i]);
            if (node.kind == Node::Kind::Nothing) {
                diagnostics_.add({Severity::Warning, file, entries[i]->line,
                                  fmt::format("there is no animation \"{}\" to play", entries[i]->name)});
            } else if (node.kind == Node::Kind::Clip) {
                node.slot = graph_.playbackCount++;
            } else if (std::string objection = objectionTo(node.index); !objection.empty()) {
                diagnostics_.add({Severity::Error, file, entries[i]->line, std::move(objection)});
                node = {};
            } else {
                const ControllerDefinition& controller = graph_.definition.controllers[node.index];
                node.slot = graph_.runCount++;
                node.firstChild = static_cast<std::uint32_t>(graph_.nodes.size());
                path_.push_back(node.index);
                if (controller.states.empty() || !unfold(entries_[node.index], controller.source)) {
                    node = {};
                }
                path_.pop_back();
            }
            graph_.nodes[first + i] = std::move(node);
        }
        return true;
    }

    Data graph_;
    Diagnostics& diagnostics_;
    const Limits& limits_;
    std::vector<std::vector<const ControllerEntry*>> entries_; ///< Of all states, by controller.
    std::vector<std::uint32_t> path_;
};

} // namespace

std::optional<std::uint32_t> findController(std::span<const ControllerDefinition> controllers,
                                            std::string_view name) {
    std::optional<std::uint32_t> byEnd;
    for (std::uint32_t index = 0; index < controllers.size(); ++index) {
        const std::string_view whole = controllers[index].name;
        const std::size_t start = whole.size() - name.size();
        if (whole.size() < name.size() || !equalsIgnoringCase(whole.substr(start), name)) {
            continue;
        }
        if (start == 0) {
            return index;
        }
        byEnd = !byEnd && whole[start - 1] == '.' ? index : byEnd;
    }
    return byEnd;
}

std::optional<std::uint32_t> findClip(const ClipSet& clips, std::string_view name) {
    const auto found = std::ranges::find(clips.all(), clips.find(name));
    return found == clips.all().end()
               ? std::nullopt
               : std::optional(static_cast<std::uint32_t>(found - clips.all().begin()));
}

AnimationGraph::AnimationGraph(AnimationGraphDefinition definition, Diagnostics& diagnostics,
                               const Limits& limits)
    : SharedHandle(GraphBuilder(std::move(definition), diagnostics, limits).build()) {}

const AnimationGraphDefinition& AnimationGraph::definition() const {
    return data().definition;
}

} // namespace bakestone
