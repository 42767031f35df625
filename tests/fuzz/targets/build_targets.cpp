#include "core/text.hpp"
#include "data/decompress.hpp"
#include "fuzz/targets/targets.hpp"

#include <bakestone/data/nbt.hpp>
#include <bakestone/io/build_reader.hpp>

#include <algorithm>
#include <vector>

namespace bakestone::fuzz {
namespace {

void readEveryTag(const NbtTag& tag, std::span<const std::byte> file) {
    const auto isInFile = [&](std::span<const std::byte> part) {
        return part.empty() || (part.data() >= file.data() && &part.back() <= &file.back());
    };
    expect(isInFile(tag.encoded()) && isInFile(asBytes(tag.name())) && isInFile(asBytes(tag.text())) &&
               isInFile(tag.byteArray()) && isInFile(tag.longArray()),
           "a tag lies within its file");
    (void)tag.integer();
    (void)tag.number();
    (void)tag.triple();
    (void)tag[1];
    for (const NbtTag& child : tag) {
        readEveryTag(child, file);
    }
}

void expectSoundRecord(const Nbt& data) {
    const std::string file = std::string("\x0A\0\0", 3) + std::string(asText(data.encoded()));
    Limits deep;
    deep.nbtDepth *= 2; // text that was JSON adds levels
    expect(NbtTag::parse(asBytes(file), deep).has_value(), "a record is a compound of sound NBT");
}

} // namespace

bool runNbt(std::string_view input) {
    Decompressor decompressor(kLimits);
    const auto bytes = decompressor.run(
        asBytes(input), input.starts_with("LZ4") ? Compression::Lz4 : detectCompression(asBytes(input)));
    const auto root = bytes ? NbtTag::parse(*bytes, kLimits) : fail(bytes.error());
    if (root) {
        readEveryTag(*root, *bytes);
    }
    return root.has_value();
}

bool runSnbt(std::string_view input) {
    const Result<Nbt> value = Nbt::fromSnbt(input, kLimits);
    if (value) {
        readEveryTag(*value, value->encoded());
        const Result<Nbt> again = Nbt::fromSnbt(value->toSnbt(), kLimits);
        expect(again && again->type() == value->type() &&
                   std::ranges::equal(again->encoded(), value->encoded()),
               "what is written as SNBT reads back the same");
    }
    return value.has_value();
}

bool runBuild(std::string_view input) {
    StateRegistry registry;
    Diagnostics diagnostics;
    BuildOptions options{.limits = kLimits};
    if (input.size() % 4 == 0) {
        options.crop = {BlockPos(-40, -70, -40), BlockPos(17, 1, 17)};
    }
    const auto build = readBuild(asBytes(input), "a.nbt", registry, diagnostics, options);
    expect(!build || build->blocks <= kLimits.buildCells, "a build keeps to its limit");
    expect(build || !build.error().file.empty(), "a refusal names the file");
    if (build) {
        for (const BlockRecord& record : build->world.records()) {
            expect(build->world.block(record.position) != StateId::Air, "a record lies on a block");
            expectSoundRecord(record.data);
        }
        for (const EntityRecord& entity : build->entities) {
            expect(!entity.id.empty(), "an entity has an id");
            expect(!options.crop || options.crop->contains(glm::floor(entity.position)), "it obeys the crop");
            expectSoundRecord(entity.data);
        }
    }
    return build && build->blocks > 0;
}

bool runRegion(std::string_view input) {
    // A region's tables are mostly zeros, so the input holds only the first two entries, and then the
    // sectors.
    constexpr std::size_t kEntryBytes = 8;
    std::string region(input.substr(0, kEntryBytes));
    region.resize(8192);
    region += input.substr(std::min(kEntryBytes, input.size()));
    const std::vector<char> exact(region.begin(), region.end());
    return runBuild({exact.data(), exact.size()});
}

} // namespace bakestone::fuzz
