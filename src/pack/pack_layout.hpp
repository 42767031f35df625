#pragma once

#include "pack/pack_stack.hpp"

namespace bakestone {

/// What one pack holds and says of itself, before it is stacked.
class PackLayout {
public:
    /// Finds the pack's root and reads its pack.mcmeta, reporting what is untidy.
    PackLayout(std::string name, const PackFiles& files, const Limits& limits, Diagnostics& diagnostics);

    /// The newest pack format that it was made for, if it says.
    [[nodiscard]] std::optional<int> format() const;
    /// Whether it is the game's own, and so fixes the version.
    [[nodiscard]] bool isGame() const;
    /// The patterns of what it hides in lower packs.
    [[nodiscard]] std::span<const JsonValue> filters() const {
        return meta_.root()["filter"]["block"].children();
    }

    /// Its assets as that version of the game sees them, sorted by path.
    [[nodiscard]] std::vector<PackEntry> takeEntries(std::size_t pack, int format);

private:
    void list(const PackFiles& files);
    void unwrap();
    [[nodiscard]] const PackEntry* find(std::string_view path) const;
    [[nodiscard]] JsonDocument readJson(const PackFiles& files, std::string_view path,
                                        const Limits& limits) const;
    [[nodiscard]] std::vector<std::string> activeRoots(int format) const;
    [[nodiscard]] bool acceptName(const PackEntry& entry) const;

    std::string name_;
    Diagnostics* diagnostics_;
    std::vector<PackEntry> files_; ///< By path from the pack's root.
    std::vector<PackEntry> bedrockFiles_;
    JsonDocument meta_;
    JsonDocument version_; ///< The game's jar has this instead.
};

} // namespace bakestone
