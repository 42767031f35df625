#pragma once

#include "cli/options.hpp"
#include "viewer/logic/catalog.hpp"
#include "viewer/logic/fault_list.hpp"
#include "viewer/logic/file_watcher.hpp"
#include "viewer/logic/mob_values.hpp"

#include <bakestone/anim/clip.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace viewer {

/// Replaces the picture in that slot or, for an empty slot name, the mob's texture.
void putPicture(bakestone::Posing& posing, const std::string& slot, const std::filesystem::path& file);

/// The open subject and the packs under it, kept up to date with their files. A change that fails leaves
/// everything as it was, and says why in `failure`. Any change may replace the subject and the catalog.
class Session {
public:
    [[nodiscard]] static bakestone::Result<Session> start(const bakestone::cli::Options& options);

    [[nodiscard]] bakestone::Subject& subject() { return *subject_; }
    [[nodiscard]] const bakestone::Posing& posing() const { return options_.stage.posing; }
    [[nodiscard]] const std::vector<std::filesystem::path>& packs() const { return options_.packFiles; }
    /// The mob's clips, and the one that the posing names, if any.
    [[nodiscard]] const bakestone::ClipSet& clips() const { return clips_; }
    [[nodiscard]] const bakestone::Clip& clip() const { return clip_; }
    /// Empty for what is no mob.
    [[nodiscard]] const VariantList& variants() const { return variants_; }
    [[nodiscard]] const Catalog& catalog();
    [[nodiscard]] const FaultList& faults() const { return faults_; }

    /// Why the last change did not happen.
    [[nodiscard]] const std::optional<bakestone::Diagnostic>& failure() const { return failure_; }
    /// How many times the packs have been loaded again, and how long the last took.
    [[nodiscard]] int reloads() const { return reloads_; }
    [[nodiscard]] double reloadSeconds() const { return reloadSeconds_; }

    /// Another subject. It keeps the posing that suits any mob, such as the held item.
    void open(const std::string& name);
    void pose(const bakestone::Posing& posing);
    /// Does with a file what its name suggests: a pack goes on top, animations go on the mob, as does a
    /// picture (see `putPicture`), and anything else is opened.
    void take(const std::string& file, const std::string& slot = {});
    void reload();
    /// Call once a frame. It reloads if a file has changed.
    void update();

    /// Edits outlast a reload, but are never saved.
    void setBlock(const bakestone::BlockPos& position, const bakestone::BlockState& state);
    void undo();
    [[nodiscard]] bool canUndo() const { return !edits_.empty(); }

private:
    struct Edit {
        bakestone::BlockPos position{0};
        bakestone::BlockState before;
        bakestone::BlockState after;
    };

    enum class Packs : std::uint8_t { Keep, Load };

    Session() = default;
    bool change(bakestone::cli::Options wanted, Packs packs);
    void put(const bakestone::BlockPos& position, const bakestone::BlockState& state);

    bakestone::cli::Options options_;
    std::unique_ptr<bakestone::Stage> stage_;
    std::unique_ptr<bakestone::Subject> subject_;
    bakestone::ClipSet clips_;
    bakestone::Clip clip_;
    VariantList variants_;
    std::unique_ptr<FileWatcher> watcher_;
    std::optional<Catalog> catalog_;
    FaultList faults_;
    std::vector<Edit> edits_;
    std::optional<bakestone::Diagnostic> failure_;
    bool behindFiles_ = false; ///< The last reload failed.
    int reloads_ = 0;
    double reloadSeconds_ = 0.0;
};

} // namespace viewer
