#include "io/build/build_packs.hpp"

#include <bakestone/pack/pack_source.hpp>

#include <algorithm>
#include <array>

namespace bakestone {
namespace {

struct DataFormatOfRelease {
    int dataVersion = 0;
    int format = 0;
};

/// From before overlays, and then from 1.20.2 to 26.2.
constexpr std::array<DataFormatOfRelease, 14> kDataFormats = {{{0, 15},
                                                               {3578, 18},
                                                               {3698, 26},
                                                               {3837, 41},
                                                               {3953, 48},
                                                               {4080, 57},
                                                               {4189, 61},
                                                               {4325, 71},
                                                               {4435, 80},
                                                               {4438, 81},
                                                               {4554, 88},
                                                               {4671, 94},
                                                               {4786, 101},
                                                               {4903, 107}}};

/// The format that chooses a data pack's overlays: that of its world, or else the one it was written for.
std::optional<int> dataFormatFor(const PackStack& pack, std::optional<int> dataVersion) {
    std::optional<int> format =
        pack.describe(pack.packCount() - 1).meta.root()["pack"]["pack_format"].toInt();
    for (const DataFormatOfRelease& release : kDataFormats) {
        if (dataVersion && *dataVersion >= release.dataVersion) {
            format = release.format;
        }
    }
    return format;
}

/// Opened once: it never changes, and opening it takes longer than reading a small build.
const PackStack& builtinPackAlone() {
    // A host's limits are for strangers' files, and may be too tight for our own.
    static constexpr Limits kOwnLimits;
    static Diagnostics unheard;
    static const PackStack stack = PackStack::open({}, kOwnLimits, unheard).value();
    return stack;
}

} // namespace

BuildPacks::BuildPacks(const PackStack* resources, const DataPackPaths& dataPacks, const Limits& limits,
                       Diagnostics& diagnostics)
    : limits_(limits), diagnostics_(diagnostics),
      resources_(resources != nullptr ? resources : &builtinPackAlone()),
      builtinResources_(resources == nullptr) {
    addDataPacks(dataPacks.underGame, dataPacks.dataVersion);
    layers_.push_back(resources_);
    addDataPacks(dataPacks.overGame, dataPacks.dataVersion);
}

void BuildPacks::addDataPacks(std::span<const std::filesystem::path> paths, std::optional<int> dataVersion) {
    for (const std::filesystem::path& path : paths) {
        const PackSource source(path);
        Result<PackStack> stack = PackStack::open({&source, 1}, limits_, asResourcePacks_);
        if (stack && stack->describe(stack->packCount() - 1).meta.root()["overlays"]) {
            if (const std::optional<int> format = dataFormatFor(*stack, dataVersion);
                format && *format != stack->format()) {
                stack = PackStack::open({&source, 1}, limits_, asResourcePacks_, format);
            }
        }
        if (!stack) {
            diagnostics_.error(source.name(), "this data pack is left out: " + stack.error().message);
        } else if (!std::ranges::all_of(stack->under(""), &PackEntry::isBuiltin)) {
            layers_.push_back(&opened_.emplace_back(std::move(*stack)));
        }
    }
}

JsonDocument BuildPacks::read(const PackStack& layer, const PackEntry& entry) const {
    if (entry.isBuiltin() && &layer != resources_) {
        return {};
    }
    const Result<JsonDocument> document =
        layer.read(entry).and_then([&](const std::vector<std::byte>& bytes) {
            return JsonDocument::parse(bytes, layer.nameOf(entry), layer.limits(), diagnostics_,
                                       JsonDocument::Dialect::Lenient);
        });
    if (!document) {
        diagnostics_.add(document.error());
    }
    return document.value_or(JsonDocument());
}

} // namespace bakestone
