#pragma once

// What the readers of all rig formats share.

#include "core/memory_budget.hpp"
#include "data/json.hpp"
#include "entity/mob_maths.hpp"
#include "io/rig/missing_bones.hpp"
#include "io/rig/pack_dialect.hpp"

#include <bakestone/anim/clip_definition.hpp>
#include <bakestone/anim/molang.hpp>
#include <bakestone/core/image.hpp>
#include <bakestone/entity/rig_definition.hpp>

#include <glm/vec3.hpp>

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bakestone {

/// What an empty clip counts as.
inline constexpr std::size_t kKeyframesInClip = 4;

/// What lasts for the reading of one rig.
struct RigContext {
    const Limits& limits;
    Diagnostics& diagnostics;
    MolangNames names;
    mutable std::size_t keyframes = 0; ///< Read so far. Events and clips take as much room, and count too.
    mutable MolangDialect dialect = kLooseDialect; ///< Of the file that is being read.
    mutable std::map<std::string, std::optional<Diagnostic>>
        tallied; ///< The first of each kind in each file.
    MemoryBudget budget{limits};
    mutable MemoryCharge held;      ///< For all that has been read.
    mutable std::size_t pixels = 0; ///< All pictures stay decoded, so they share `Limits::imagePixels`.

    [[nodiscard]] Result<JsonDocument> parse(std::span<const std::byte> bytes, std::string file) const;

    /// For a fault that a file may have over and over. Those of one `kind` are counted under the first's
    /// place and message.
    void tally(std::string_view kind, const JsonValue& where, std::string message,
               Severity severity = Severity::Warning) const;
    /// The message is its own kind.
    void tally(const JsonValue& where, const std::string& message) const { tally(message, where, message); }

    [[nodiscard]] MolangOrigin originOf(const JsonValue& where) const;
    /// Compiles `source`, which stands at `where`. If it is bad, reports that and gives `fallback`.
    [[nodiscard]] Molang compile(std::string_view source, const JsonValue& where,
                                 float fallback = 0.0F) const;
    /// The same for statements that are run for what they assign.
    [[nodiscard]] Molang compileScript(std::string_view source, const JsonValue& where) const;
    /// A number, a boolean or an expression; `fallback` when it is missing or blank.
    [[nodiscard]] Molang molang(const JsonValue& value, float fallback = 0.0F) const;

    /// Fails when a file declares more of something than a skeleton may hold.
    [[nodiscard]] Result<void> checkCount(const JsonValue& where, std::string_view what,
                                          std::size_t count) const;
    [[nodiscard]] Result<void> checkCubes(const JsonValue& where, std::size_t count) const;

    /// These add to `held`, and fail past `Limits::totalBytes`.
    [[nodiscard]] Result<void> charge(std::uint64_t bytes, std::string_view what,
                                      const std::string& file) const;
    [[nodiscard]] Result<void> chargeCubes(const JsonValue& where, std::size_t count) const;
    [[nodiscard]] Result<Image> decodePicture(std::span<const std::byte> bytes,
                                              const std::string& file) const;

    /// Counts `keys` against `Limits::keyframes`, each as `weight`. Past it, reports that and gives none.
    [[nodiscard]] std::span<const JsonValue> takeKeyframes(std::span<const JsonValue> keys,
                                                           std::size_t weight = 1) const;
};

/// A rig, and the clips in its own file that are still to be baked for it.
struct RigDraft {
    RigDefinition definition;
    std::vector<ClipDefinition> clips;
    MissingBones missingBones;
    bool hasGeometries = false; ///< Its format lets one file hold several.
};

[[nodiscard]] glm::vec3 vec3Of(const JsonValue& value, const glm::vec3& fallback = glm::vec3(0.0F));
/// Empty unless it is a string.
[[nodiscard]] std::string textOf(const JsonValue& value);
/// The major number of a version such as "4.10"; 0 if it has none.
[[nodiscard]] int majorVersion(std::string_view version);

/// The value of a channel that changes nothing.
[[nodiscard]] inline float neutralOf(ChannelTarget target) {
    return target == ChannelTarget::Scale ? 1.0F : 0.0F;
}

/// For "position", "rotation" and "scale".
[[nodiscard]] std::optional<ChannelTarget> boneTargetOf(std::string_view name);

/// GeckoLib's `easing` and `easingArgs` of a key. Its "catmullrom" is an interpolation.
void readEasing(const JsonValue& source, Keyframe& key, const RigContext& context);

/// Sorts keys whose `interpolation` is the mark that Blockbench and Bedrock put on a key, and turns the marks
/// into what happens between keys: a step goes by the earlier key, and a curve by either.
void resolveKeyMarks(std::vector<Keyframe>& keys);

/// An instruction on a timeline: a script if it is Molang, and in any case text for the host.
[[nodiscard]] ClipEvent timelineEvent(float time, const JsonValue& instruction, const RigContext& context);

} // namespace bakestone
