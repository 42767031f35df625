// A world that stays on disk. The first walk notes where each chunk lies, and after that a chunk is inflated
// again whenever it is asked for. A terrain reads a column at a time, so one unpacked chunk is cache enough.

#include "block/assets_data.hpp"
#include "core/files.hpp"
#include "io/build/build_source.hpp"
#include "io/build/region_reader.hpp"
#include "io/build/world_maps.hpp"

#include <limits>

namespace bakestone {
namespace {

/// Its chunks are never held together, so only their ratio bounds what they may inflate to.
BuildOptions withNoCapOnTheSum(BuildOptions options) {
    options.limits.archiveBytes = std::numeric_limits<std::uint64_t>::max();
    return options;
}

class SavedWorld final : public BuildSource {
public:
    SavedWorld(std::filesystem::path path, Assets assets, const SourceOptions& options)
        : path_(std::move(path)), assets_(std::move(assets)), options_(withNoCapOnTheSum(options.build)),
          keepsEntities_(options.entities),
          packs_(&AssetsData::of(assets_).packs, findDataPacks(path_, options_.limits, assets_.diagnostics()),
                 options_.limits, assets_.diagnostics()),
          assembler_(displayName(path_), packs_, *assets_.registry(), assets_.diagnostics(), options_),
          facts_{.maps = findMaps(path_, options_.limits)} {}

    Result<void> walk(const Visitor& visit) override {
        if (!reader_) {
            return walkFirst(visit);
        }
        for (std::size_t index = 0; index < chunks_.size(); ++index) {
            const UnpackedChunk& chunk = unpack(index);
            if (Result<void> visited = visit({chunk.sections(), chunk.records(), chunk.entities}); !visited) {
                return visited;
            }
        }
        return {};
    }

    [[nodiscard]] const Build& facts() const override { return facts_; }

    [[nodiscard]] StateId block(const BlockPos& position) const override {
        const UnpackedChunk* chunk = chunkAt(columnOf(sectionOf(position)));
        return chunk != nullptr ? chunk->block(position) : StateId::Air;
    }

    [[nodiscard]] std::vector<EntityRecord> entitiesIn(const ColumnPos& column) const override {
        std::vector<EntityRecord> own;
        const auto end = entityChunks_.upper_bound(column);
        for (auto home = entityChunks_.lower_bound(column); home != end; ++home) {
            std::ranges::copy_if(
                unpack(home->second).entities, std::back_inserter(own),
                [&](const EntityRecord& entity) { return columnOfEntity(entity) == column; });
        }
        return own;
    }

    Result<std::shared_ptr<WorldContents>> whole() override {
        Result<std::shared_ptr<WorldContents>> contents =
            assembler_.checkRoomFor(storedSections_, recordBytes_).and_then([&] { return readAll(); });
        if (!contents) {
            contents.error().file = displayName(path_);
        }
        return contents;
    }

    [[nodiscard]] HeightRange heights() const override {
        return written_.empty() ? HeightRange{} : HeightRange{written_.min.y, written_.max.y};
    }

    bool readSection(const SectionPos& position, SectionData& out) const override {
        const UnpackedChunk* chunk = chunkAt(columnOf(position));
        const SectionData* data = chunk != nullptr ? chunk->section(position) : nullptr;
        if (data != nullptr) {
            out = *data;
        }
        return data != nullptr;
    }

    [[nodiscard]] std::vector<BlockRecord> recordsIn(const SectionPos& section) const override {
        std::vector<BlockRecord> own;
        if (const UnpackedChunk* chunk = chunkAt(columnOf(section))) {
            std::ranges::copy_if(chunk->records(), std::back_inserter(own), [&](const BlockRecord& record) {
                return sectionOf(record.position) == section;
            });
        }
        return own;
    }

    [[nodiscard]] bool hasLight() const override { return assembler_.keepsLight(); }

private:
    struct Address {
        std::uint32_t file = 0;
        ChunkSlot slot;
    };

    Result<void> walkFirst(const Visitor& visit) {
        reader_.emplace(assembler_, [&](const std::filesystem::path& file, const ChunkSlot& slot) {
            Result<void> visited;
            if (note(file, slot)) {
                visited = visit({chunk_.sections(), chunk_.records(), chunk_.entities});
            }
            assembler_.beginChunk(chunk_);
            unpacked_.reset();
            return visited;
        });
        assembler_.beginChunk(chunk_);
        walkingFirst_ = true;
        std::error_code ignored;
        Result<void> read = std::filesystem::is_directory(path_, ignored)
                                ? reader_->readWorldFolder(path_)
                                : readFile(path_, options_.limits).and_then([&](const auto& bytes) {
                                      return reader_->readRegion(bytes, path_);
                                  });
        walkingFirst_ = false;
        if (read) {
            facts_ = assembler_.finishChunks();
        } else if (read.error().file.empty()) {
            read.error().file = displayName(path_);
        }
        return read;
    }

    /// Remembers where the chunk at hand lies, unless there is nothing in it.
    bool note(const std::filesystem::path& file, const ChunkSlot& slot) {
        if (!keepsEntities_) {
            chunk_.entities.clear();
        }
        if (chunk_.sections().empty() && chunk_.entities.empty()) {
            return false;
        }
        if (files_.empty() || files_.back().native() != file.native()) {
            files_.push_back(file);
        }
        unpacked_ = chunks_.size();
        for (const SectionPos& section : chunk_.sections()) {
            blockChunks_.try_emplace(columnOf(section), chunks_.size());
            written_.include(blocksOf(section));
        }
        storedSections_ += chunk_.sections().size();
        // An editor may leave an entity in a chunk that it has moved out of.
        std::vector<ColumnPos> columns;
        std::ranges::transform(chunk_.entities, std::back_inserter(columns), columnOfEntity);
        sortUnique(columns);
        for (const ColumnPos& column : columns) {
            entityChunks_.emplace(column, chunks_.size());
        }
        recordBytes_ += assembler_.recordBytes();
        chunks_.push_back({static_cast<std::uint32_t>(files_.size() - 1), slot});
        return true;
    }

    /// Null where there are no blocks.
    [[nodiscard]] const UnpackedChunk* chunkAt(const ColumnPos& column) const {
        const auto found = blockChunks_.find(column);
        if (found == blockChunks_.end() || (walkingFirst_ && found->second != unpacked_)) {
            return nullptr;
        }
        return &unpack(found->second);
    }

    const UnpackedChunk& unpack(std::size_t index) const {
        if (unpacked_ == index || !reader_) {
            return chunk_;
        }
        const Address& address = chunks_[index];
        unpacked_ = index;
        assembler_.beginChunk(chunk_);
        if (!reader_->reread(files_[address.file], address.slot)) {
            assets_.diagnostics().warn(displayName(files_[address.file]),
                                       "it changed while it was in use, so some of its chunks may be "
                                       "missing or wrong; use a copy of a world that a game has open");
        }
        if (!keepsEntities_) {
            chunk_.entities.clear();
        }
        return chunk_;
    }

    Result<std::shared_ptr<WorldContents>> readAll() const {
        Result<MemoryCharge> charge = chargeForBlocks(storedSections_, hasLight(), assets_);
        if (!charge) {
            return fail(charge.error());
        }
        auto whole = std::make_shared<WorldContents>(
            WorldContents{MemoryWorld(*assets_.registry()), {}, facts_.maps, std::move(*charge)});
        for (std::size_t index = 0; index < chunks_.size(); ++index) {
            const UnpackedChunk& chunk = unpack(index);
            for (const SectionPos& section : chunk.sections()) {
                whole->world.setSection(section, *chunk.section(section));
            }
            for (const BlockRecord& record : chunk.records()) {
                whole->world.setRecord(record);
            }
            std::ranges::copy(chunk.entities, std::back_inserter(whole->entities));
        }
        return assembler_.checkColumnsOf(whole->world).map([&] { return whole; });
    }

    std::filesystem::path path_;
    Assets assets_;
    BuildOptions options_;
    bool keepsEntities_;
    BuildPacks packs_;
    mutable BuildAssembler assembler_;
    mutable std::optional<RegionReader> reader_; ///< From the first walk on.
    bool walkingFirst_ = false;
    Build facts_;

    std::vector<std::filesystem::path> files_;
    std::vector<Address> chunks_; ///< In the order read.
    std::unordered_map<ColumnPos, std::size_t, GridHash> blockChunks_;
    std::multimap<ColumnPos, std::size_t, GridOrder> entityChunks_;
    BlockBox written_;
    std::size_t storedSections_ = 0;
    std::uint64_t recordBytes_ = 0;

    mutable UnpackedChunk chunk_;
    mutable std::optional<std::size_t> unpacked_; ///< Which of `chunks_` that is.
};

} // namespace

std::unique_ptr<BuildSource> openSavedWorld(const std::filesystem::path& path, const Assets& assets,
                                            const SourceOptions& options) {
    return std::make_unique<SavedWorld>(path, assets, options);
}

} // namespace bakestone
