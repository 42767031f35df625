// The part of `BuildAssembler` that places block entities and entities.

#include "io/build/build_assembler.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

constexpr LossKind kBlockRecordLost{Severity::Error, "block entity is left out",
                                    "block entities are left out"};
constexpr LossKind kBlockRecordStale{Severity::Warning, kBlockRecordLost.one, kBlockRecordLost.many};

/// Several times a chest of shulker boxes that are full of books.
constexpr std::size_t kLargestRecord = std::size_t{16} << 20U;
/// What a record takes beside its NBT. One that is left out counts as much, which bounds the work too.
constexpr std::uint64_t kBytesPerRecord = 320;
/// Text that was JSON is small once converted, but slow to convert.
constexpr std::uint64_t kBytesPerJsonValue = 64;

/// Empty if it can be used.
std::string faultOfRecordData(const NbtTag& data) {
    if (data.type() != NbtType::Compound) {
        return "its data is not a compound";
    }
    const std::size_t size = data.encoded().size();
    return size > kLargestRecord
               ? fmt::format("it has {} bytes, and a record at most {}", size, kLargestRecord)
               : "";
}

} // namespace

std::uint64_t BuildAssembler::recordBytes() const {
    return recordDataBytes_ + (recordsMet_ + records_.nestedEntities()) * kBytesPerRecord +
           records_.jsonValues() * kBytesPerJsonValue - recordBytesBefore_;
}

Result<void> BuildAssembler::countRecord(const Nbt& kept) {
    ++recordsMet_;
    recordDataBytes_ += kept ? kept.encoded().size() : 0;
    return checkRecordBytes(reservedSections_, recordBytes());
}

Result<void> BuildAssembler::checkRecordBytes(std::uint64_t sections, std::uint64_t ofRecords) const {
    // Their sum cannot be told ahead, so they get a share that is cheap to refuse.
    constexpr std::uint64_t kLeastShare = std::uint64_t{512} << 20U;
    const std::uint64_t total = limits().totalBytes;
    const std::uint64_t left = total - std::min(total, sections * kSectionCells);
    if (const std::uint64_t share = std::min(left, std::max(total / 8, kLeastShare)); ofRecords > share) {
        return fail(
            "", pastLimit("the memory for its entities and block entities", ofRecords, share, "totalBytes") +
                    "; crop it to a smaller box");
    }
    return {};
}

Result<void> BuildAssembler::addBlockEntity(const SavedBlockEntity& saved, const BlockBox& box,
                                            std::string_view place) {
    if (!saved.position) {
        losses_.add(kBlockRecordLost, "its position is missing or out of range", place);
        return countRecord();
    }
    const BlockPos position = *saved.position;
    const bool isInside = box.contains(position);
    if (isInside && !wants({position, position})) {
        return {};
    }
    if (const std::string fault =
            isInside ? faultOfRecordData(saved.data) : "it lies outside its box or chunk";
        !fault.empty()) {
        losses_.add(kBlockRecordLost, fault, placeAt(position));
        return countRecord();
    }
    if ((chunk_ != nullptr ? chunk_->block(position) : build_.world.block(position)) == StateId::Air) {
        losses_.add(kBlockRecordStale, "its cell is air", placeAt(position));
        return countRecord();
    }
    const BlockRecord record = records_.blockEntity(position, savedId(saved.id), saved.data);
    if (chunk_ != nullptr) {
        chunk_->setRecord(record);
    } else {
        build_.world.setRecord(record);
    }
    return countRecord(record.data);
}

Result<void> BuildAssembler::addEntity(const SavedEntityTags& saved, std::string_view place) {
    const ResourceId id = savedId(saved.id);
    const BlockBox allowed{BlockPos(-kFurthestBlock), BlockPos(kFurthestBlock)};
    const BlockPos cell(glm::floor(saved.position.value_or(glm::dvec3(0.0))));
    if (!saved.position || !allowed.contains(cell)) {
        const std::string_view separator = id.empty() || place.empty() ? "" : " in ";
        losses_.add(kEntityLost, "its position is missing or out of range",
                    fmt::format("{}{}{}", id.str(), separator, place));
        return countRecord();
    }
    if (!wants({cell, cell})) {
        return {};
    }
    const std::string fault = faultOfRecordData(saved.data);
    if (!fault.empty() || id.empty()) {
        losses_.add(kEntityLost, fault.empty() ? "it has no id" : fault, placeAt(*saved.position));
        return countRecord();
    }
    std::vector<EntityRecord>& entities = chunk_ != nullptr ? chunk_->entities : build_.entities;
    entities.push_back(records_.entity(*saved.position, id, saved.data));
    return countRecord(entities.back().data);
}

NbtTag BuildAssembler::recordList(const NbtTag& list) {
    if (!list || list.type() == NbtType::List) {
        return list;
    }
    constexpr LossKind kListLost{Severity::Error, "list of records is left out",
                                 "lists of records are left out"};
    losses_.add(kListLost, fmt::format(R"("{}" is not a list)", list.name()));
    return {};
}

Result<void> BuildAssembler::addBlockEntities(const NbtTag& list, const BlockPos& origin, const BlockBox& box,
                                              std::string_view place) {
    const BlockBox allowed{BlockPos(-kFurthestBlock), BlockPos(kFurthestBlock)};
    for (const NbtTag& data : recordList(list)) {
        std::optional<BlockPos> position = data.triple();
        position = position && allowed.contains(*position) ? std::optional(*position + origin) : std::nullopt;
        if (auto added = addBlockEntity({position, data["id"], data}, box, place); !added) {
            return added;
        }
    }
    return {};
}

Result<void> BuildAssembler::addEntities(const NbtTag& list, const BlockPos& origin, std::string_view place) {
    for (const NbtTag& data : recordList(list)) {
        std::optional<glm::dvec3> position = savedPoint(data["Pos"]);
        if (position) {
            *position += glm::dvec3(origin);
        }
        if (auto added = addEntity({position, data["id"], data}, place); !added) {
            return added;
        }
    }
    return {};
}

} // namespace bakestone
