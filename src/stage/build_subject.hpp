#pragma once

#include "core/memory_budget.hpp"
#include "io/build/missing_blocks.hpp"
#include "stage/world_subject.hpp"

#include <bakestone/io/build_reader.hpp>

namespace bakestone {

/// Whether `Stage::open` would read that subject as a build or a world.
[[nodiscard]] bool namesBuild(std::string_view name);

/// Cropped, and with or without its entities, as the options ask. It bakes no block.
[[nodiscard]] Result<Build> loadBuildFor(const std::filesystem::path& file, const Assets& assets,
                                         const StageOptions& options);

/// A build that is meshed and baked, and whose losses have been reported.
class BuildSubject final : public WorldSubject {
public:
    /// `assets` are the stage's, and need not have their sprites. The build may be empty.
    [[nodiscard]] static Result<std::unique_ptr<BuildSubject>> open(std::string name,
                                                                    const std::filesystem::path& file,
                                                                    const Assets& assets,
                                                                    const StageOptions& options);

    BuildSubject(std::string name, Assets drawn, WorldContents contents, const StageOptions& options)
        : WorldSubject(std::move(name), std::move(drawn), std::move(contents), options), crop_(options.crop) {
    }

    /// What its file says of it. Its blocks and entities are in `world` and `entities` instead.
    [[nodiscard]] const Build& facts() const { return facts_; }
    [[nodiscard]] const MissingBlocks& missing() const { return missing_; }

    [[nodiscard]] bool isBuild() const override { return true; }
    /// A little light everywhere, so that a shut room can still be made out.
    [[nodiscard]] Environment environment() const override { return {.ambient = 0.1F}; }
    [[nodiscard]] OrbitCamera frame(const Shot& shot) override;
    [[nodiscard]] Result<void> checkView(const OrbitCamera& camera, const glm::ivec2& pixels) const override;
    [[nodiscard]] std::string whyEmpty() const override;
    [[nodiscard]] Result<std::string> dump(double seconds) override;
    [[nodiscard]] Result<std::vector<std::byte>> toGlb(double seconds) override;

private:
    [[nodiscard]] std::string noFaces() const;
    /// Of the cells that its blocks and framed things lie in.
    [[nodiscard]] BlockBox extent() const;
    [[nodiscard]] std::vector<BlockBox> clusters() const;
    [[nodiscard]] std::string farApart(std::span<const BlockBox> parts) const;

    std::optional<BlockBox> crop_;
    Build facts_;
    MissingBlocks missing_;
    MemoryCharge charge_;          ///< For the blocks.
    std::vector<WorldBox> framed_; ///< Around each thing of the scenery that belongs in the picture.
    std::vector<WorldBox> strays_; ///< Around each that does not.
};

} // namespace bakestone
