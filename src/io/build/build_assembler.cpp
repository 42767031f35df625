#include "io/build/build_assembler.hpp"

#include "io/build/stored_state.hpp"
#include "terrain/grid_maths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace bakestone {
namespace {

constexpr LossKind kCellLost{Severity::Error, "cell is left as air", "cells are left as air"};
constexpr LossKind kStateLost{Severity::Error, "palette entry is drawn with the placeholder",
                              "palette entries are drawn with the placeholder"};

std::vector<Biome> sampleBiomes(const DenseGrid& grid, const SectionPos& section, BiomeTable& table) {
    std::vector<Biome> biomes;
    for (std::size_t i = 0; grid.biomeAt && i < kSectionBiomes; ++i) {
        const BlockPos cell = originOf(section) + biomeSample(i) - grid.low;
        biomes.push_back(table.biomeIn(section, grid.biomeAt(glm::clamp(cell, BlockPos(0), grid.size - 1))));
    }
    return biomes;
}

} // namespace

BuildAssembler::BuildAssembler(std::string file, const BuildPacks& packs, StateRegistry& registry,
                               Diagnostics& diagnostics, const BuildOptions& options)
    : file_(std::move(file)), registry_(registry), diagnostics_(diagnostics), options_(options),
      build_{.world = MemoryWorld(registry)}, biomes_(packs, options.limits.stateCombinations),
      upgrades_(packs), firstUpgrade_(upgrades_.firstRuleFor(kTodaysDataVersion)),
      records_(packs, upgrades_, options.limits, losses_), keepsLight_(!options.crop) {}

void BuildAssembler::noteStrayCells(std::uint64_t count, std::string_view place) {
    losses_.add(kCellLost, "its index is not in the palette", place, count);
}

void BuildAssembler::setDataVersion(std::optional<int> version) {
    const int number = version > 0 ? *version : kTodaysDataVersion;
    firstUpgrade_ = upgrades_.firstRuleFor(number);
    records_.setDataVersion(number);
    if (constexpr int kFirstWithTodaysNames = 1451; number < kFirstWithTodaysNames) {
        warn("it was saved before Minecraft 1.13, when blocks had other names, so many will be placeholders; "
             "save it again in a later version");
    }
}

Result<StateId> BuildAssembler::cachedState(std::string_view key,
                                            const std::function<Result<BlockState>()>& parse) {
    StringMap<StateId>& states = states_[firstUpgrade_];
    if (const auto found = states.find(key); found != states.end()) {
        return found->second;
    }
    if (++stateCount_ > limits().stateCombinations) {
        return fail("", pastLimit("the number of its block states", stateCount_, limits().stateCombinations,
                                  "stateCombinations"));
    }
    if (const std::uint64_t steps = std::uint64_t{stateCount_} * (upgrades_.ruleCount() - firstUpgrade_);
        steps > limits().patternSteps) {
        return fail("", pastLimit("the work of upgrading its block states", steps, limits().patternSteps,
                                  "patternSteps"));
    }
    const Result<BlockState> parsed = parse();
    if (!parsed) {
        losses_.add(kStateLost, parsed.error().message);
    }
    const StateId id = registry_.intern(parsed ? upgrades_.upgraded(*parsed, firstUpgrade_)
                                               : BlockState{.block = "bakestone:unreadable"});
    states.emplace(key, id);
    return id;
}

Result<StateId> BuildAssembler::state(std::string_view text) {
    return cachedState(text, [text] { return readStoredState(text); });
}

Result<Palette> BuildAssembler::palette(const NbtTag& list) {
    if (list.listSize() > limits().stateCombinations) {
        return fail("", pastLimit("the size of its palette", list.listSize(), limits().stateCombinations,
                                  "stateCombinations"));
    }
    Palette palette;
    palette.reserve(list.listSize());
    for (const NbtTag& entry : list.listSize() > 0 ? list : NbtTag()) {
        const Result<StateId> id =
            cachedState(asText(entry.encoded()), [&entry] { return readStoredState(entry); });
        if (!id) {
            return fail(id.error());
        }
        palette.push_back(*id);
    }
    return palette;
}

BlockBox BuildAssembler::cropped(const BlockBox& box) const {
    return options_.crop ? overlapOf(box, *options_.crop) : box;
}

Result<void> BuildAssembler::reserveSections(std::uint64_t count) {
    reservedSections_ += count;
    return checkCells(reservedSections_);
}

Result<void> BuildAssembler::checkCells(std::uint64_t sections) const {
    if (sections > limits().buildCells / kSectionCells) {
        const std::uint64_t cells = sections * kSectionCells;
        return fail("", pastLimit("its volume in cells", cells, limits().buildCells, "buildCells") +
                            "; crop it to a smaller box");
    }
    return {};
}

Result<void> BuildAssembler::reserve(const BlockBox& box) {
    const BlockBox kept = cropped(box);
    if (kept.empty()) {
        return {};
    }
    // Capped, so that the count of cells cannot overflow.
    const glm::dvec3 sides = sectionsOf(kept).size() + 1;
    return reserveSections(static_cast<std::uint64_t>(std::min(sides.x * sides.y * sides.z, 0x1p50)));
}

void BuildAssembler::addGrid(const DenseGrid& grid) {
    const BlockBox kept = cropped({grid.low, grid.low + grid.size - 1});
    if (kept.empty()) {
        return;
    }
    SectionData data;
    std::uint64_t strays = 0;
    forEachIn(sectionsOf(kept),
              [&](const SectionPos& position) { strays += addGridSection(grid, position, data); });
    noteStrayCells(strays);
}

std::uint64_t BuildAssembler::addGridSection(const DenseGrid& grid, const SectionPos& position,
                                             SectionData& data) {
    data.biomes.clear();
    if (!build_.world.readSection(position, data)) {
        data.states.fill(StateId::Air);
    }
    const BlockBox part = overlapOf(cropped({grid.low, grid.low + grid.size - 1}), blocksOf(position));
    std::array<std::uint32_t, kSectionSide> buffer{};
    const std::span<std::uint32_t> row = std::span(buffer).first(part.size().x + 1);
    std::uint64_t strays = 0;
    bool added = false;
    for (int y = part.min.y; y <= part.max.y; ++y) {
        for (int z = part.min.z; z <= part.max.z; ++z) {
            const BlockPos start(part.min.x, y, z);
            const glm::vec<3, std::uint64_t> cell = start - grid.low;
            grid.readCells((cell.y * grid.size.z + cell.z) * grid.size.x + cell.x, row);
            StateId* out = &data.states[cellOf(start)];
            for (std::size_t i = 0; i < row.size(); ++i) {
                if (row[i] >= grid.palette.size()) {
                    ++strays;
                } else if (const StateId state = grid.palette[row[i]]; state != StateId::Air) {
                    if (out[i] != StateId::Air && out[i] != state) [[unlikely]] {
                        build_.world.removeRecord(start + BlockPos(static_cast<int>(i), 0, 0));
                    }
                    out[i] = state;
                    added = true;
                }
            }
        }
    }
    if (added) {
        data.biomes = sampleBiomes(grid, position, biomes_);
        build_.world.setSection(position, data);
    }
    return strays;
}

Result<void> BuildAssembler::addBlocks(std::span<const ListedBlock> blocks) {
    const auto isKept = [this](const ListedBlock& block) { return wants({block.position, block.position}); };
    std::vector<std::tuple<int, int, int>> sections;
    for (const ListedBlock& block : blocks) {
        if (const SectionPos section = sectionOf(block.position);
            isKept(block) && block.state != StateId::Air) {
            sections.emplace_back(section.x, section.y, section.z);
        }
    }
    std::sort(sections.begin(), sections.end());
    if (auto reserved = reserveSections(std::unique(sections.begin(), sections.end()) - sections.begin());
        !reserved) {
        return reserved;
    }
    for (const ListedBlock& block : blocks) {
        if (isKept(block) && block.state != build_.world.block(block.position)) {
            build_.world.setBlock(block.position, block.state);
        }
    }
    return {};
}

Result<void> BuildAssembler::addSection(const SectionPos& position, SectionData& data) {
    const BlockBox whole = blocksOf(position);
    const BlockBox kept = cropped(whole);
    if (kept.empty()) {
        return {};
    }
    for (std::size_t cell = 0; kept != whole && cell < kSectionCells; ++cell) {
        data.states[cell] = kept.contains(whole.min + cellOffset(cell)) ? data.states[cell] : StateId::Air;
    }
    if (!keepsLight_) {
        data.light.clear();
    }
    return checkBlockBytes(reservedSections_ + 1, recordBytes())
        .and_then([&] { return reserveSections(1); })
        .map([&] {
            if (chunk_ != nullptr) {
                chunk_->setSection(position, data);
            } else {
                build_.world.setSection(position, data);
            }
        });
}

Result<void> BuildAssembler::checkBlockBytes(std::uint64_t sections, std::uint64_t ofRecords) const {
    if (const std::uint64_t bytes = sections * kSectionCells + ofRecords; bytes > limits().totalBytes) {
        return fail("", pastLimit("the memory for its blocks", bytes, limits().totalBytes, "totalBytes") +
                            "; crop it to a smaller box");
    }
    return {};
}

Result<void> BuildAssembler::checkRoomFor(std::uint64_t sections, std::uint64_t ofRecords) const {
    return checkCells(sections).and_then([&] { return checkBlockBytes(sections, ofRecords); }).and_then([&] {
        return checkRecordBytes(sections, ofRecords);
    });
}

void BuildAssembler::beginChunk(UnpackedChunk& chunk) {
    chunk.clear();
    chunk_ = &chunk;
    reservedSections_ = 0;
    recordBytesBefore_ += recordBytes();
}

Build BuildAssembler::finishChunks() {
    reportLosses();
    return std::exchange(build_, {});
}

void BuildAssembler::declare(std::string format, const BlockPos& origin, const glm::ivec3& size) {
    build_.format = std::move(format);
    build_.origin = origin;
    build_.size = size;
}

void BuildAssembler::reportLosses() const {
    for (Diagnostic& line : losses_.lines(file_)) {
        diagnostics_.add(std::move(line));
    }
    if (const CountsByName unknown = biomes_.unknown(); !unknown.empty()) {
        warn(fmt::format(
            "{} in no pack, and drawn as plains. By sections: {}. Pass the mod or data pack that has "
            "them (--pack)",
            unknown.size() == 1 ? "1 biome is" : fmt::format("{} biomes are", unknown.size()),
            listWithCounts(unknown)));
    }
    if (!options_.dimension.empty() && build_.dimension.empty()) {
        warn(fmt::format(R"(it is not a world's folder, so the dimension "{}" (--dimension) is ignored)",
                         options_.dimension));
    }
}

Result<void> BuildAssembler::checkColumnsOf(const MemoryWorld& world) const {
    constexpr int kTallestWorld = 16384;
    const HeightRange heights = world.heights();
    const int layers = heights.max - heights.min + 1;
    if (layers > kTallestWorld) {
        return fail("", fmt::format("its blocks span {} layers, and a world holds at most {}; crop it",
                                    layers, kTallestWorld));
    }
    // A `Terrain` lights every column over the whole height. Real worlds are up to two thirds sky.
    std::vector<SectionPos> sections = world.sections();
    const std::uint64_t columns = sections.size() - std::ranges::unique(sections, {}, columnOf).size();
    if (const std::uint64_t cells = columns * kSectionSide * kSectionSide * layers / 3;
        cells > limits().buildCells) {
        return fail(
            "", pastLimit("a third of the cells in its columns", cells, limits().buildCells, "buildCells") +
                    "; crop it to a smaller box");
    }
    return {};
}

Result<Build> BuildAssembler::finish() && {
    if (const Result<void> fits = checkColumnsOf(build_.world); !fits) {
        return fail(fits.error());
    }
    build_.sections = build_.world.sections().size();
    if (!keepsLight_) {
        // Any edit makes the world forget the light that earlier sections brought.
        build_.world.setBlock(BlockPos(0), build_.world.block(BlockPos(0)));
    }
    reportLosses();
    build_.blocks = build_.world.blockCount();
    return std::move(build_);
}

} // namespace bakestone
