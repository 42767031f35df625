#include "block/assets_data.hpp"
#include "block/block_library.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/contact_sheet.hpp"
#include "cli/studio.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

#include <bakestone/core/executor.hpp>
#include <bakestone/io/picture_writer.hpp>

#include <algorithm>
#include <atomic>
#include <future>

namespace bakestone::cli {
namespace {

struct Icon {
    std::string kind;
    ResourceId id;
    Image picture; ///< Empty until it is drawn, and if it could not be.

    [[nodiscard]] std::filesystem::path fileIn(const std::filesystem::path& folder) const {
        return folder / id.nameSpace() / kind / (std::string(id.path()) + ".png");
    }
};

/// Whether an id names a file inside the output folder.
bool isSafeAsPath(const ResourceId& id) {
    const std::string path = std::string(id.nameSpace()) + '/' + std::string(id.path());
    return path.find_first_of("\\:") == std::string::npos &&
           std::ranges::none_of(split(path, '/'), [](std::string_view piece) {
               return piece.empty() || piece == "." || piece == "..";
           });
}

/// A star in the pattern stands for any text.
bool fitsPattern(std::string_view text, std::string_view pattern) {
    const std::vector<std::string_view> pieces = split(pattern, '*');
    if (pieces.size() < 2 || !text.starts_with(pieces.front())) {
        return text == pattern;
    }
    text.remove_prefix(pieces.front().size());
    for (const std::string_view piece : std::span(pieces).subspan(1, pieces.size() - 2)) {
        const std::size_t place = text.find(piece);
        if (place == std::string_view::npos) {
            return false;
        }
        text.remove_prefix(place + piece.size());
    }
    return text.ends_with(pieces.back());
}

std::vector<Icon> chosenIcons(Stage& stage, const Assets& assets, const Options& options) {
    const auto chosen = [](const std::vector<std::string>& choice, std::string_view name) {
        return choice.empty() || std::ranges::find(choice, name) != choice.end();
    };
    std::vector<Icon> icons;
    const auto add = [&](const char* kind, const auto& listIds) {
        for (const ResourceId& id : chosen(options.kinds, kind) ? listIds() : std::vector<ResourceId>()) {
            if (!chosen(options.nameSpaces, id.nameSpace()) ||
                (!options.names.empty() && std::ranges::none_of(options.names, [&](const std::string& name) {
                    return fitsPattern(id.path(), name) || fitsPattern(id.str(), name);
                }))) {
                continue;
            }
            if (isSafeAsPath(id)) {
                icons.push_back({kind, id});
            } else {
                assets.diagnostics().warn("",
                                          id.str() + " gets no icon: its name would lead out of the folder");
            }
        }
    };
    add("item", [&] { return assets.itemIds(); });
    add("block", [&] { return assets.blockIds(); });
    add("entity", [&] { return stage.mobIds().value(); });
    return icons;
}

Failure nothingChosen(const Assets& assets, const Options& options) {
    std::vector<std::string> nameSpaces;
    for (const std::vector<ResourceId>& ids : {assets.itemIds(), assets.blockIds()}) {
        for (const ResourceId& id : ids) {
            nameSpaces.emplace_back(id.nameSpace());
        }
    }
    return fail("",
                "the packs have nothing of that kind and namespace" +
                    (options.nameSpaces.empty() ? "" : didYouMean(options.nameSpaces.front(), nameSpaces)));
}

/// Before the work, so that no icon is drawn in vain.
Result<void> checkIconFiles(std::span<const Icon> icons, const Options& options) {
    for (const Icon& icon : icons) {
        const std::filesystem::path file = icon.fileIn(options.output);
        if (std::error_code ignored; std::filesystem::exists(file, ignored)) {
            if (Result<void> writable = checkWritable(file); !writable) {
                return writable;
            }
        }
    }
    return options.sheet ? checkWritable(*options.sheet) : Result<void>();
}

/// Air and the like, as a block or as its item, and an item whose definition chooses to show nothing.
bool isMeantToBeInvisible(const Icon& icon, const Assets& assets) {
    AssetsData& data = AssetsData::of(assets);
    const BlockState state = assets.defaultState(icon.id);
    if (icon.kind == "entity" || data.blocks->definitionOf(state).traitsOf(state).invisible == true) {
        return icon.kind != "entity";
    }
    const ItemNode* definition = icon.kind == "item" ? data.files->items.definition(icon.id) : nullptr;
    std::vector<const ItemNode*> shown;
    if (definition != nullptr) {
        definition->choose({}, ItemDisplayContext::Gui, shown);
    }
    return definition != nullptr && shown.empty();
}

/// A subject that will not open, or shows nothing, costs only its own icon.
Result<void> drawIcons(std::span<Icon> icons, Stage& stage, Studio& studio, double seconds,
                       Diagnostics& faults) {
    for (Icon& icon : icons) {
        const auto opened = stage.open(icon.kind + ':' + icon.id.str());
        if (!opened) {
            faults.add(opened.error());
            continue;
        }
        Subject& subject = **opened;
        const OrbitCamera camera = studio.frame(subject);
        Result<Image> picture = studio.photograph(subject, camera, seconds);
        if (!picture) {
            return fail(picture.error());
        }
        if (studio.isEmpty(*picture, subject, camera, seconds) &&
            !isMeantToBeInvisible(icon, subject.assets())) {
            faults.add(studio.failAsEmpty(subject, seconds).value());
        }
        icon.picture = std::move(*picture);
    }
    return {};
}

Result<void> writeIcons(std::vector<Icon> icons, Stage& stage, Studio& studio, const Options& options,
                        Diagnostics& faults) {
    std::optional<ContactSheet> sheet;
    if (options.sheet) {
        sheet.emplace(icons.size(), studio.size());
    }
    Diagnostics writeFaults;
    std::atomic<bool> drewAny = false;
    const auto write = [&](std::size_t index) {
        Icon& icon = icons[index];
        const Image picture = std::move(icon.picture);
        if (picture.empty()) {
            return;
        }
        drewAny = true;
        if (const Result<void> written = writePng(icon.fileIn(options.output), picture); !written) {
            writeFaults.add(written.error());
        }
        if (sheet) {
            sheet->place(index, picture);
        }
    };

    // The one GL context draws a few, while the other threads encode the few before.
    constexpr std::size_t kPixelsAtOnce = std::size_t{1} << 22;
    const std::size_t atOnce =
        std::clamp<std::size_t>(kPixelsAtOnce / studio.size().x / studio.size().y, 2, 64);
    const ProgressBar progress("Icons", icons.size());
    Executor& executor = *options.stage.assets.executor;
    const std::launch manner = executor.concurrency() > 0 ? std::launch::async : std::launch::deferred;
    std::future<void> writing = std::async(std::launch::deferred, [] {});
    for (std::size_t first = 0; first < icons.size() && writeFaults.empty(); first += atOnce) {
        const std::size_t count = std::min(atOnce, icons.size() - first);
        Result<void> drawn =
            drawIcons(std::span(icons).subspan(first, count), stage, studio, options.shot.start, faults);
        writing.get();
        if (!drawn) {
            return drawn;
        }
        writing = std::async(manner, [&, first, count] {
            parallelFor(executor, count, [&](std::size_t i) { write(first + i); });
        });
        progress.show(first + count);
    }
    writing.get();
    if (!writeFaults.empty()) {
        return fail(writeFaults.list().front());
    }
    if (!drewAny) {
        return fail("", "none of the icons could be drawn");
    }
    return sheet ? writePng(*options.sheet, sheet->image()) : Result<void>();
}

} // namespace

ExitCode runIcons(const Options& options) {
    if (options.output == "-") {
        printFault({.message = "icons writes many files, so -o needs a folder"});
        return ExitCode::BadUsage;
    }
    Stage stage(options.stage);
    if (const Result<Assets> assets = stage.assets(); !assets) {
        return failWith(assets.error());
    }
    Result<Studio> studio = Studio::create(options, {.size = glm::ivec2(128)});
    if (!studio) {
        return failWith(studio.error());
    }
    // No copy of the assets is kept, so that the stage can free what it has read.
    Diagnostics& faults = stage.assets()->diagnostics();
    std::vector<Icon> icons = chosenIcons(stage, *stage.assets(), options);
    const Result<void> written =
        icons.empty() ? nothingChosen(*stage.assets(), options)
                      : checkIconFiles(icons, options).and_then([&] {
                            return writeIcons(std::move(icons), stage, *studio, options, faults);
                        });
    FaultPrinter().printNew(faults);
    FaultPrinter().printNew(studio->diagnostics());
    return written ? ExitCode::Done : failWith(written.error());
}

} // namespace bakestone::cli
