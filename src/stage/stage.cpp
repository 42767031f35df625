#include <bakestone/stage/stage.hpp>

#include "block/assets_data.hpp"
#include "block/partial_assets.hpp"
#include "core/text.hpp"
#include "io/build/upgraded_entity.hpp"
#include "scene/rehearsal.hpp"
#include "stage/build_subject.hpp"
#include "stage/near_names.hpp"
#include "stage/rig_species.hpp"
#include "stage/subjects.hpp"

#include <bakestone/data/nbt.hpp>
#include <bakestone/io/bestiary.hpp>
#include <bakestone/io/rig_reader.hpp>

#include <algorithm>

namespace bakestone {
namespace {

constexpr const char* kWhatSubjectsAre = "; a subject is a file, block:NAME, item:NAME, entity:NAME or demo";

std::optional<std::string_view> afterKind(std::string_view name, std::string_view kind) {
    return name.starts_with(kind) ? std::optional(name.substr(kind.size())) : std::nullopt;
}

std::filesystem::path fileNamed(std::string_view name) {
    return {std::u8string(name.begin(), name.end())};
}

bool isModelFile(std::string_view name) {
    return lowerCase(name).ends_with(".json");
}

} // namespace

bool namesBuild(std::string_view name) {
    if (name == "demo" || name.starts_with("block:") || name.starts_with("item:") ||
        name.starts_with("entity:")) {
        return false;
    }
    std::error_code error;
    return std::filesystem::exists(fileNamed(name), error) && !isModelFile(name) &&
           !isRigFile(fileNamed(name));
}

Result<Assets> loadForStage(const StageOptions& options, std::optional<LooseFile> loose) {
    return OpenPacks::open(options.packs, options.assets, std::move(loose))
        .and_then([&](const std::shared_ptr<OpenPacks>& opened) -> Result<Assets> {
            Executor* executor = options.assets.executor;
            return options.sprites == SpriteChoice::All ? wholeAssetsOf(opened, executor)
                                                        : catalogOf(opened, executor);
        });
}

Result<Assets> Stage::assets() {
    if (!assets_) {
        assets_ = loadForStage(options_, std::nullopt);
    }
    return *assets_;
}

const Bestiary& Stage::bestiary(const Assets& loaded) {
    if (!bestiary_) {
        bestiary_ = std::make_shared<const Bestiary>(loaded);
    }
    return *bestiary_;
}

Result<std::vector<ResourceId>> Stage::mobIds() {
    return assets().map([&](const Assets& loaded) { return bestiary(loaded).ids(); });
}

Result<std::shared_ptr<const Species>> Stage::species(const ResourceId& id) {
    return assets().and_then([&](const Assets& loaded) { return bestiary(loaded).find(id); });
}

Result<std::unique_ptr<Subject>> Stage::open(std::string_view name) {
    if (assets_ && *assets_) {
        static_cast<void>(AssetsData::of(**assets_).budget.takeRefusal()); // It was an earlier subject's.
        if (renewIfHeavy(**assets_)) {
            bestiary_.reset();
        }
    }
    return openByKind(name).and_then([](std::unique_ptr<Subject> subject) -> SubjectResult {
        if (std::optional<Diagnostic> refusal = AssetsData::of(subject->assets()).budget.takeRefusal()) {
            return fail(subject->name(), std::move(refusal->message));
        }
        return subject;
    });
}

Result<std::unique_ptr<Subject>> Stage::openEntity(const std::string& name, std::string_view entity,
                                                   const Assets& loaded) {
    const std::size_t idLength = std::min(entity.find('{'), entity.size());
    // Columns are counted from the start of the name.
    std::size_t place = name.size() - entity.size() + idLength;
    const Result<Nbt> saved = place < name.size() ? Nbt::fromSnbtAt(name, place, loaded.limits()) : Nbt();
    if (!saved) {
        return fail(name, saved.error().message);
    }
    if (!trim(std::string_view(name).substr(place)).empty()) {
        return fail(name, "there is more after the closing brace");
    }
    const Bestiary& mobs = bestiary(loaded);
    const auto isMob = [&](const ResourceId& mob) { return std::ranges::binary_search(mobs.ids(), mob); };
    // After /summon, a position stands between the id and the NBT.
    const std::string_view id = trim(entity.substr(0, idLength));
    const EntityRecord typed{.id = id.substr(0, id.find(' ')), .data = *saved};
    EntityRecord record = upgradedEntity(typed, name, loaded);
    // A pack's mob keeps its name, even one that Java edition has dropped or draws some other way.
    if (record.id != typed.id && isMob(typed.id)) {
        record.id = typed.id;
    }
    const std::string painter = entityPainterName(loaded, record.id);
    if (!painter.empty() && painter != "mob" && !isMob(record.id)) {
        return openThing(name, record, loaded, options_);
    }
    return openMob(
        name, [&](const Assets& sprites) { return mobs.find(record.id, sprites); }, record, loaded, options_);
}

Result<std::unique_ptr<Subject>> Stage::openByKind(std::string_view name) {
    const std::string label(name);
    if (const auto state = afterKind(name, "block:")) {
        return assets().and_then(
            [&](const Assets& loaded) { return openBlock(label, *state, loaded, options_); });
    }
    if (const auto id = afterKind(name, "item:")) {
        return assets().and_then([&](const Assets& loaded) { return openItem(label, *id, loaded); });
    }
    if (const auto entity = afterKind(name, "entity:")) {
        return assets().and_then([&](const Assets& loaded) { return openEntity(label, *entity, loaded); });
    }
    if (name == "demo") {
        return assets().and_then([&](const Assets& loaded) { return openDemo(loaded, options_); });
    }

    const std::filesystem::path file = fileNamed(name);
    if (std::error_code error; !std::filesystem::exists(file, error)) {
        std::string advice = didYouMeanFile(file);
        advice = advice.empty() && !file.has_extension() ? didYouMeanSubject(name, *this) : advice;
        return fail(label, "there is no such file" + (advice.empty() ? kWhatSubjectsAre : advice));
    }
    if (isRigFile(file)) {
        return assets().and_then([&](const Assets& loaded) {
            StageOptions rest = options_;
            return speciesOfRigFile(file, loaded, rest.posing).and_then([&](const auto& species) {
                return openMob(label, [&](const Assets&) { return species; }, {}, loaded, rest);
            });
        });
    }
    if (isModelFile(name)) {
        return openModelFile(label, file, options_);
    }
    return assets().and_then([&](const Assets& loaded) { return openBuild(label, file, loaded, options_); });
}

} // namespace bakestone
