#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/contact_sheet.hpp"
#include "cli/studio.hpp"
#include "core/text.hpp"

#include <bakestone/core/executor.hpp>
#include <bakestone/io/picture_writer.hpp>

#include <algorithm>
#include <future>

namespace bakestone::cli {
namespace {

struct Icon {
    std::string kind;
    ResourceId id;
    Image picture; ///< Empty until it is drawn, and if it could not be.
};

/// Whether an id names a file inside the output folder.
bool isSafeAsPath(const ResourceId& id) {
    const std::string path = std::string(id.nameSpace()) + '/' + std::string(id.path());
    return path.find_first_of("\\:") == std::string::npos &&
           std::ranges::none_of(split(path, '/'), [](std::string_view piece) {
               return piece.empty() || piece == "." || piece == "..";
           });
}

std::vector<Icon> chosenIcons(Stage& stage, const Assets& assets, const Options& options) {
    const auto chosen = [](const std::vector<std::string>& choice, std::string_view name) {
        return choice.empty() || std::ranges::find(choice, name) != choice.end();
    };
    std::vector<Icon> icons;
    const auto add = [&](const char* kind, const std::vector<ResourceId>& ids) {
        for (const ResourceId& id : ids) {
            if (!chosen(options.kinds, kind) || !chosen(options.nameSpaces, id.nameSpace())) {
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
    add("item", assets.itemIds());
    add("block", assets.blockIds());
    add("entity", stage.mobIds().value());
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

/// A subject that will not open costs only its own icon.
Result<void> drawIcons(std::span<Icon> icons, Stage& stage, Studio& studio, Diagnostics& faults) {
    for (Icon& icon : icons) {
        const auto subject = stage.open(icon.kind + ':' + icon.id.str());
        if (!subject) {
            faults.add(subject.error());
            continue;
        }
        Result<Image> picture = studio.photograph(**subject, studio.frame(**subject), 0.0);
        if (!picture) {
            return fail(picture.error());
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
    const auto write = [&](std::size_t index) {
        Icon& icon = icons[index];
        const Image picture = std::move(icon.picture);
        if (picture.empty()) {
            return;
        }
        const auto file =
            options.output / icon.id.nameSpace() / icon.kind / (std::string(icon.id.path()) + ".png");
        if (const Result<void> written = writePng(file, picture); !written) {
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
        Result<void> drawn = drawIcons(std::span(icons).subspan(first, count), stage, studio, faults);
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
    return sheet ? writePng(*options.sheet, sheet->image()) : Result<void>();
}

} // namespace

ExitCode runIcons(const Options& options) {
    if (options.output == "-") {
        printFault({.message = "icons writes many files, so -o needs a folder"});
        return ExitCode::BadUsage;
    }
    Stage stage(options.stage);
    const Result<Assets> assets = stage.assets();
    if (!assets) {
        return failWith(assets.error());
    }
    Result<Studio> studio = Studio::create(options, {.size = glm::ivec2(128)});
    if (!studio) {
        return failWith(studio.error());
    }
    std::vector<Icon> icons = chosenIcons(stage, *assets, options);
    const Result<void> written =
        icons.empty() ? nothingChosen(*assets, options)
                      : writeIcons(std::move(icons), stage, *studio, options, assets->diagnostics());
    FaultPrinter().printNew(assets->diagnostics());
    FaultPrinter().printNew(studio->diagnostics());
    return written ? ExitCode::Done : failWith(written.error());
}

} // namespace bakestone::cli
