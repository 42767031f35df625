#include "stage/build_survey.hpp"

#include "block/assets_data.hpp"
#include "block/partial_assets.hpp"
#include "scene/rehearsal.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace bakestone {
namespace {

/// What a mob or a sign holds once it is baked, beside its NBT.
constexpr std::uint64_t kBytesPerThing = 8192;

/// How many cells of one section hold each state.
class SectionCensus {
public:
    struct Count {
        StateId state = StateId::Air;
        std::uint32_t cells = 0;
    };

    std::span<const Count> take(const SectionData& data, const StateRegistry& registry) {
        byState_.resize(registry.size());
        counts_.clear();
        // Layers of rock, water and air make long runs.
        constexpr std::size_t kRun = 8;
        for (std::size_t first = 0; first < kSectionCells; first += kRun) {
            const StateId* run = &data.states[first];
            if (std::memcmp(run, run + 1, (kRun - 1) * sizeof(StateId)) == 0) {
                add(*run, kRun);
                continue;
            }
            for (const StateId state : std::span(run, kRun)) {
                add(state, 1);
            }
        }
        for (Count& count : counts_) {
            count.cells = std::exchange(byState_[static_cast<std::size_t>(count.state)], 0);
        }
        return counts_;
    }

private:
    void add(StateId state, std::uint32_t cells) {
        std::uint32_t& count = byState_[static_cast<std::size_t>(state)];
        if (count == 0) [[unlikely]] {
            counts_.push_back({state});
        }
        count += cells;
    }

    std::vector<std::uint32_t> byState_;
    std::vector<Count> counts_;
};

/// The quads that one block may give.
struct BlockWeight {
    std::uint64_t always = 0;
    std::uint64_t packed = 0; ///< Those that the like of it hides.
    bool fluid = false;

    [[nodiscard]] bool shows() const { return always + packed > 0 || fluid; }
};

/// Blank sprites do not tell what is opaque, so with those any cube is taken to be, unless its traits say
/// that water shows through it.
BlockWeight weightOf(const BakedBlock& block, bool spritesKnown) {
    const bool opaque =
        spritesKnown ? block.shape.opaqueCube : block.shape.fullCube && !block.showsFluidOverlay;
    const bool hides = opaque || (block.shape.fullCube && block.sameKindGroup != 0);
    BlockWeight weight{.fluid = block.fluid != Fluid::None};
    for (const BakedBlock::Part& part : block.parts) {
        std::size_t all = 0;
        std::size_t unculled = 0;
        for (const BakedBlock::Variant& variant : part.variants) {
            all = std::max(all, variant.model->allQuads().size());
            unculled = std::max(unculled, variant.model->quads(std::nullopt).size());
        }
        weight.always += hides ? unculled : all;
        weight.packed += hides ? all - unculled : 0;
    }
    return weight;
}

/// Blocks that hide each other show only to the cells that they leave, and at the section's walls.
template <class WeightOf>
std::uint32_t quadsOf(std::span<const SectionCensus::Count> counts, WeightOf weigh) {
    constexpr std::uint64_t kWallCells = 256;
    constexpr std::uint64_t kFluidQuads = 4;
    const auto exposed = [](std::uint64_t cells) {
        return std::min(cells, kSectionCells - cells + kWallCells);
    };
    std::uint64_t always = 0;
    std::uint64_t packed = 0;
    std::uint64_t packedCells = 0;
    std::uint64_t fluidCells = 0;
    for (const auto& [state, cells] : counts) {
        const BlockWeight weight = weigh(state);
        always += weight.always * cells;
        packed += weight.packed * cells;
        packedCells += weight.packed > 0 ? cells : 0;
        fluidCells += weight.fluid ? cells : 0;
    }
    const std::uint64_t quads = always +
                                packed * exposed(packedCells) / std::max<std::uint64_t>(packedCells, 1) +
                                exposed(fluidCells) * kFluidQuads;
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(quads, UINT32_MAX));
}

/// From the section's low corner. It looks only at the cells that could widen the box.
template <class Counts>
BlockBox boxAround(const SectionData& data, Counts counts) {
    BlockBox box;
    for (std::size_t first = 0; first < kSectionCells; first += kSectionSide) {
        const BlockPos start = cellOffset(first);
        if (box.contains(start) && box.max.x == kSectionSide - 1) {
            continue;
        }
        unsigned row = 0;
        for (unsigned x = 0; x < kSectionSide; ++x) {
            row |= counts(data.states[first + x]) ? 1U << x : 0U;
        }
        if (row != 0) {
            box.include({{std::countr_zero(row), start.y, start.z},
                         {static_cast<int>(std::bit_width(row)) - 1, start.y, start.z}});
        }
    }
    return box;
}

class Surveyor {
public:
    Surveyor(BuildSource& source, const Assets& assets) : source_(source), survey_{assets} {}

    /// `assets` may be a trial's.
    Result<void> walk(const Assets& assets) {
        SceneryRehearsal rehearsal(assets, source_, [&](const BlockPos& cell) { return source_.block(cell); },
                                   {.maps = source_.facts().maps});
        rehearsing_ = AssetsData::of(assets).rehearsal;
        return source_.walk([&](const BuildPart& part) -> Result<void> {
            for (const SectionPos& section : part.sections) {
                addSection(section, assets, rehearsal);
            }
            addThings(part);
            if (rehearsing_) {
                rehearsal.add(part.entities);
            }
            return {};
        });
    }

    BuildSurvey finish(const Assets& drawn) && {
        survey_.drawn = drawn;
        if (hasMisjudgedMuch()) {
            for (BuildSurvey::Section& section : survey_.sections) {
                section.quads = quadsOf(read(section.position),
                                        [&](StateId state) { return weightOf(drawn.block(state), true); });
            }
        }
        return std::move(survey_);
    }

private:
    struct Kind {
        BlockWeight weight;
        bool painted = false;
        bool shows = false;
        std::uint32_t mostCells = 0; ///< In one section. It is 0 for a state that has not been met.
    };

    std::span<const SectionCensus::Count> read(const SectionPos& position) {
        if (!source_.readSection(position, *data_)) {
            data_->states.fill(StateId::Air);
        }
        return census_.take(*data_, *survey_.drawn.registry());
    }

    Kind& kindOf(StateId state) { return kinds_[static_cast<std::size_t>(state)]; }

    void addSection(const SectionPos& position, const Assets& assets, SceneryRehearsal& rehearsal) {
        const std::span<const SectionCensus::Count> counts = read(position);
        kinds_.resize(assets.registry()->size());
        survey_.cells.resize(kinds_.size());
        std::uint64_t blocks = 0;
        std::uint64_t painted = 0;
        for (const auto& [state, cells] : counts) {
            if (state == StateId::Air) {
                continue;
            }
            Kind& kind = kindOf(state);
            if (kind.mostCells == 0) {
                lookUpPlacedBlock(assets, state);
                kind.weight = weightOf(assets.block(state), !rehearsing_);
                kind.painted = rehearsal.paints(state);
                kind.shows = kind.weight.shows() || kind.painted;
            }
            kind.mostCells = std::max(kind.mostCells, cells);
            survey_.cells[static_cast<std::size_t>(state)] += cells;
            blocks += cells;
            painted += kind.painted ? cells : 0;
        }
        if (blocks == 0) {
            return;
        }
        survey_.blocks += blocks;
        const BlockBox whole = blocksOf(position);
        if (!survey_.bounds.contains(whole.min) || !survey_.bounds.contains(whole.max)) {
            const BlockBox box = boxAround(*data_, [](StateId state) { return state != StateId::Air; });
            survey_.bounds.include({whole.min + box.min, whole.min + box.max});
        }
        const BlockBox shown = boxAround(*data_, [&](StateId state) { return kindOf(state).shows; });
        survey_.sections.push_back({position, static_cast<std::uint16_t>(cellOf(shown.min)),
                                    static_cast<std::uint16_t>(cellOf(shown.max)),
                                    quadsOf(counts, [&](StateId state) { return kindOf(state).weight; }),
                                    !shown.empty()});
        if (painted > 0) {
            survey_.things[columnOf(position)].bytes += painted * kBytesPerThing;
            if (rehearsing_) {
                rehearsal.add(position, *data_);
            }
        }
    }

    void addThings(const BuildPart& part) {
        for (const BlockRecord& record : part.records) {
            survey_.things[columnOf(sectionOf(record.position))].bytes += record.data.encoded().size();
        }
        for (const EntityRecord& entity : part.entities) {
            BuildSurvey::Things& things = survey_.things[columnOfEntity(entity)];
            ++things.entities;
            things.bytes += kBytesPerThing + entity.data.encoded().size();
            ++survey_.entities[entity.id.str()];
        }
    }

    /// Whether cubes that proved not to be opaque are so many, and so close, that the quads must be reckoned
    /// again.
    [[nodiscard]] bool hasMisjudgedMuch() const {
        constexpr std::uint64_t kFewInAll = 1U << 20U;
        constexpr std::uint64_t kFewInASection = 8192;
        std::uint64_t inAll = 0;
        std::uint64_t inASection = 0;
        for (std::uint32_t index = 0; index < kinds_.size(); ++index) {
            const Kind& kind = kinds_[index];
            if (kind.mostCells > 0 && weightOf(survey_.drawn.block(StateId{index}), true).packed == 0) {
                inAll += kind.weight.packed * survey_.cells[index];
                inASection += kind.weight.packed * kind.mostCells;
            }
        }
        return inAll > kFewInAll && inASection > kFewInASection;
    }

    BuildSource& source_;
    BuildSurvey survey_;
    bool rehearsing_ = false;
    std::vector<Kind> kinds_; ///< By state.
    SectionCensus census_;
    std::unique_ptr<SectionData> data_ = std::make_unique<SectionData>();
};

} // namespace

Result<BuildSurvey> surveyBuild(BuildSource& source, const Assets& assets) {
    Surveyor surveyor(source, assets);
    // The walk is the trial that chooses the sprites, if there is to be one.
    std::optional<Result<void>> walked;
    const Result<Assets> drawn =
        withSpritesFor(assets, [&](const Assets& trial) { walked = surveyor.walk(trial); });
    if (drawn && !walked) {
        walked = surveyor.walk(*drawn);
    }
    if (walked && !*walked) {
        return fail(walked->error());
    }
    return drawn.map([&](const Assets& ready) { return std::move(surveyor).finish(ready); });
}

} // namespace bakestone
