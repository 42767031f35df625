#include "stage/build_dump.hpp"

#include "block/assets_data.hpp"
#include "io/build/losses.hpp"

#include <bakestone/text/text_reader.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace bakestone {
namespace {

/// `JsonOutput` has only floats, which cannot place an entity far out in a world.
using ExactJson = nlohmann::ordered_json;

constexpr LossKind kUnreadSignLine{Severity::Warning, "line of a sign is left empty",
                                   "lines of signs are left empty"};
constexpr LossKind kExtraSignLines{Severity::Warning, "side of a sign loses its last lines",
                                   "sides of signs lose their last lines"};

template <class Point>
ExactJson pointAsJson(const Point& point) {
    return {point.x, point.y, point.z};
}

std::string inAscii(const ExactJson& value) {
    return value.dump(-1, ' ', true, ExactJson::error_handler_t::replace);
}

void addToList(std::string& list, const ExactJson& value) {
    list.append(list.empty() ? "" : ",").append(inAscii(value));
}

} // namespace

Result<std::string> dumpBuild(const std::string& name, const BuildWalk& walk, const Assets& assets) {
    const Language language(assets);
    Losses losses;
    const auto linesOf = [&](const NbtTag& side, const BlockPos& at) {
        std::array<std::string, 4> lines;
        const std::string place = fmt::format("{}, {}, {}", at.x, at.y, at.z);
        const NbtTag messages = side["messages"];
        if (messages.type() != NbtType::List && (messages || (side && side.type() != NbtType::Compound))) {
            losses.add(kUnreadSignLine, "its side has no list of messages", place);
        } else if (messages.listSize() > lines.size()) {
            losses.add(kExtraSignLines, "it has more than four", place);
        }
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (const Result<StyledText> text = readText(messages[i], language, assets.limits())) {
                lines[i] = text->plainWithCodes();
            } else {
                losses.add(kUnreadSignLine, text.error().message, place);
            }
        }
        return lines;
    };

    std::string signs;
    std::string entities;
    const Result<void> walked = walk([&](const BuildPart& part) -> Result<void> {
        for (const BlockRecord& record : part.records) {
            const NbtTag front = record.data["front_text"];
            const NbtTag back = record.data["back_text"];
            if (front || back) {
                addToList(signs, {{"pos", pointAsJson(record.position)},
                                  {"front", linesOf(front, record.position)},
                                  {"back", linesOf(back, record.position)}});
            }
        }
        for (const EntityRecord& entity : part.entities) {
            addToList(entities, {{"id", entity.id.str()}, {"pos", pointAsJson(entity.position)}});
        }
        // The lists grow by doubling, and are then copied into the line.
        constexpr std::uint64_t kCopies = 3;
        const Result<MemoryCharge> room =
            AssetsData::of(assets).budget.charge((signs.size() + entities.size()) * kCopies, "its dump");
        return room ? Result<void>() : fail(name, room.error().message);
    });
    if (!walked) {
        return fail(walked.error());
    }
    for (Diagnostic& loss : losses.lines(name)) {
        assets.diagnostics().add(std::move(loss));
    }
    return fmt::format(R"({{"subject":{},"signs":[{}],"entities":[{}]}})", inAscii(name), signs, entities);
}

} // namespace bakestone
