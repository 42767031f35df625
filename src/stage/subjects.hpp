#pragma once

#include "block/open_packs.hpp"

#include <bakestone/stage/stage.hpp>

#include <functional>

namespace bakestone {

struct EntityRecord;

/// The packs of a stage: whole, or a catalogue for `withSpritesFor`.
[[nodiscard]] Result<Assets> loadForStage(const StageOptions& options, std::optional<LooseFile> loose);

/// One maker for each kind of subject. Each takes the assets that `loadForStage` gave.
using SubjectResult = Result<std::unique_ptr<Subject>>;

[[nodiscard]] SubjectResult openBlock(std::string name, std::string_view state, const Assets& assets,
                                      const StageOptions& options);
[[nodiscard]] SubjectResult openModelFile(std::string name, const std::filesystem::path& file,
                                          const StageOptions& options);
/// `text` spells an item as `/give` does.
[[nodiscard]] SubjectResult openItem(std::string name, std::string_view text, const Assets& assets);
/// Gives a species that takes its blocks and items from those assets.
using SpeciesFinder = std::function<Result<std::shared_ptr<const Species>>(const Assets&)>;
/// `saved` is empty for a rig.
[[nodiscard]] SubjectResult openMob(std::string name, const SpeciesFinder& find, const EntityRecord& saved,
                                    const Assets& assets, const StageOptions& options);
/// An entity as `Scenery` draws it, with its passengers and name.
[[nodiscard]] SubjectResult openThing(std::string name, const EntityRecord& entity, const Assets& assets,
                                      const StageOptions& options);
/// The same without a mob's own body, which its caller poses. Null if that leaves nothing.
[[nodiscard]] SubjectResult openRidersAndName(const std::string& name, const EntityRecord& mob,
                                              const Assets& assets, const StageOptions& options);
[[nodiscard]] SubjectResult openBuild(std::string name, const std::filesystem::path& file,
                                      const Assets& assets, const StageOptions& options);
[[nodiscard]] SubjectResult openDemo(const Assets& assets, const StageOptions& options);

} // namespace bakestone
