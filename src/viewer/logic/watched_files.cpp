#include "viewer/logic/watched_files.hpp"

#include "core/files.hpp"
#include "core/text.hpp"
#include "pack/pack_files.hpp"

#include <algorithm>
#include <array>

namespace viewer {
namespace {

namespace fs = std::filesystem;
using namespace bakestone;

bool isArt(const fs::path& file) {
    constexpr std::array kExtensions = {".json", ".bbmodel", ".png", ".tga", ".mcmeta", ".atlas", ".txt"};
    const std::string name = lowerCase(displayName(file.filename()));
    return !name.starts_with("screenshot-") &&
           std::ranges::any_of(kExtensions, [&](const char* ending) { return name.ends_with(ending); });
}

/// The pack or mod that holds a model, or else its own folder.
Watched surroundingsOf(const fs::path& model) {
    std::error_code ignored;
    const fs::path own = fs::absolute(model, ignored).lexically_normal().parent_path();
    Watched nearby{own, Watched::Reach::NearbyArt};
    for (fs::path folder = own; folder.has_relative_path(); folder = folder.parent_path()) {
        const bool holdsModels = folder.filename() == "models" || folder.filename() == "geo";
        if (holdsModels && folder.parent_path().parent_path().filename() == "assets") {
            return {folder.parent_path().parent_path()};
        }
        if (fs::exists(folder / "pack.mcmeta", ignored) ||
            (fs::exists(folder / "manifest.json", ignored) && fs::exists(folder / "models", ignored))) {
            return {folder};
        }
        if (holdsModels && nearby.path == own && fs::exists(folder.parent_path() / "textures", ignored)) {
            nearby.path = folder.parent_path();
        }
    }
    return nearby;
}

std::uint64_t stampOf(const fs::directory_entry& file) {
    std::error_code ignored;
    std::uint64_t stamp = std::hash<fs::path::string_type>()(file.path().native());
    const auto written = static_cast<std::uint64_t>(file.last_write_time(ignored).time_since_epoch().count());
    for (const std::uint64_t fact : {written, static_cast<std::uint64_t>(file.file_size(ignored))}) {
        stamp = (stamp ^ fact) * 0x9E3779B97F4A7C15U;
        stamp ^= stamp >> 32U;
    }
    return stamp;
}

/// A sum, since a folder lists its files in no fixed order. It goes level by level, so that what is left out
/// of a huge folder is what lies deepest.
std::uint64_t stampOfFolder(const Watched& watched) {
    const bool everything = watched.reach == Watched::Reach::Everything;
    const int deepest = everything ? 32 : 4;
    const std::size_t mostEntries = everything ? 1'000'000 : 5'000;
    std::uint64_t sum = 0;
    std::size_t entries = 0;
    std::vector<std::pair<fs::path, int>> folders = {{watched.path, 0}};
    for (std::size_t next = 0; next < folders.size() && entries < mostEntries; ++next) {
        const int depth = folders[next].second;
        std::error_code error;
        for (fs::directory_iterator entry(folders[next].first, error), end; entry != end;
             entry.increment(error), ++entries) {
            const fs::path::string_type name = entry->path().filename().native();
            if (name.front() == '.' || name.back() == '~') {
                continue; // Version control, and editors' drafts.
            }
            if (std::error_code ignored; !entry->is_directory(ignored)) {
                sum += everything || isArt(entry->path()) ? stampOf(*entry) : 0;
            } else if (depth < deepest) {
                folders.emplace_back(entry->path(), depth + 1);
            }
        }
    }
    return sum;
}

} // namespace

std::vector<Watched> sourcesOf(const cli::Options& options) {
    std::vector<Watched> sources;
    const auto add = [&](const fs::path& path) { sources.push_back({path}); };
    std::ranges::for_each(options.packFiles, add);

    const fs::path subject = pathFromUtf8(options.subject);
    if (std::error_code ignored; options.subject != "demo" && fs::exists(subject, ignored)) {
        add(subject);
        if (isArt(subject)) {
            sources.push_back(surroundingsOf(subject));
        }
    }

    const Posing& posing = options.stage.posing;
    std::ranges::for_each(posing.animationFiles, add);
    for (const Posing::Picture& picture : posing.pictures) {
        add(picture.file);
    }
    for (const auto& file : {posing.texture, posing.cape}) {
        if (file) {
            add(*file);
        }
    }
    return sources;
}

std::uint64_t fingerprintOf(const std::vector<Watched>& files) {
    std::uint64_t sum = 0;
    for (const Watched& watched : files) {
        std::error_code ignored;
        const fs::directory_entry entry(watched.path, ignored);
        sum += entry.is_directory(ignored) ? stampOfFolder(watched) : stampOf(entry);
    }
    return sum;
}

} // namespace viewer
