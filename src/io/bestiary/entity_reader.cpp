#include "io/bestiary/entity_data.hpp"
#include "io/bestiary/scripts.hpp"
#include "io/rig/bedrock_animation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace bakestone {
namespace {

/// An object's members, with "default" first.
std::vector<JsonValue> defaultFirst(const JsonValue& object) {
    std::vector<JsonValue> members(object.children().begin(), object.children().end());
    std::ranges::stable_partition(members,
                                  [](const JsonValue& each) { return lowerCase(each.key()) == "default"; });
    return members;
}

JsonValue memberInAnyCase(const JsonValue& object, std::string_view lowerName) {
    const auto members = object.children();
    const auto found = std::ranges::find_if(
        members, [&](const JsonValue& each) { return lowerCase(each.key()) == lowerName; });
    return found == members.end() ? JsonValue() : *found;
}

class ClientEntityReader {
public:
    using Data = detail::BedrockEntityData;

    ClientEntityReader(const JsonValue& description, const BedrockIndex& index, Severity dangling)
        : description_(description), index_(index), dangling_(dangling),
          data_(std::make_shared<Data>(index.packs)), context_{.limits = index.packs.limits(),
                                                               .diagnostics = index.packs.diagnostics(),
                                                               .names = data_->names,
                                                               .budget = index.packs.budget()} {}

    Result<std::shared_ptr<Data>> read() {
        data_->id = lowerCase(textOf(description_["identifier"]));
        survey_.add(description_["scripts"]);
        readGeometries();
        readTextures();
        readMaterials();
        readAnimations();
        readRenderControllers();
        readScale();

        const bool painted =
            std::ranges::any_of(data_->materialCache.textures, [](const PackEntry* each) { return each; });
        if (data_->shapes.empty() || !painted) {
            return fail(lack(data_->shapes.empty() ? "geometry" : "textures"));
        }
        // Each geometry gets its own copy of the clips.
        if (const Result<void> fits =
                context_.charge(context_.keyframes * data_->shapes.size() * sizeof(Keyframe),
                                "the clips of rigs", description_.fault("").file);
            !fits) {
            return fail(fits.error());
        }
        data_->charge = std::move(context_.held);
        for (Diagnostic& fault : missing_) {
            context_.diagnostics.add(std::move(fault));
        }
        missingBones_.report(data_->id.str(), context_.diagnostics);
        readQueries();
        return data_;
    }

    /// What a failure left unsaid.
    [[nodiscard]] const std::vector<Diagnostic>& missing() const { return missing_; }

private:
    [[nodiscard]] Diagnostic lack(std::string_view field) const {
        const std::vector<JsonValue> named = defaultFirst(description_[field]);
        return named.empty() ? description_.fault(fmt::format("{} names no {}, so it cannot be drawn",
                                                              data_->id.str(), field))
                             : named.front().fault(fmt::format(
                                   "{} cannot be drawn: no pack has its {} \"{}\"", data_->id.str(),
                                   field == "geometry" ? "geometry" : "texture", named.front().scalarText()));
    }

    /// For reading the Molang in `source`, by the rules of the pack that it comes from.
    [[nodiscard]] const RigContext& contextFor(const JsonValue& source) const {
        context_.dialect = index_.dialectOf(source);
        return context_;
    }

    void reportMissing(std::string_view kind, std::string_view name, const JsonValue& where,
                       Severity severity) {
        missing_.push_back(where.fault(fmt::format("no pack has the {} \"{}\"", kind, name), severity));
    }

    /// The first of each kind also stands for a "default" that the entity lacks.
    void name(ResourceTable& table, std::string_view kind, const JsonValue& member, std::size_t place) {
        const std::string full = fmt::format("{}.{}", kind, lowerCase(member.key()));
        table.add(data_->names.string(full), place);
        table.add(data_->names.string(fmt::format("{}.default", kind)), place);
    }

    /// Each name is read anew, even of a thing that has another, so their number is bounded.
    [[nodiscard]] bool hasRoom(std::size_t count, std::string_view what) const {
        const Result<void> fits =
            context_.checkCount(description_, what, std::min(count, context_.limits.bones) + 1);
        if (!fits) {
            context_.diagnostics.add(fits.error());
        }
        return fits.has_value();
    }

    void declare(std::string_view kind, const JsonValue& member) {
        declared_.insert(fmt::format("{}.{}", kind, lowerCase(member.key())));
    }

    /// The bones that the engine data lays over this very geometry, if any.
    [[nodiscard]] JsonValue repairOf(const GeometryLibrary::Entry& entry) const {
        const auto& repairs = index_.engine.tables().geometries;
        const auto found = repairs.find(entry.name);
        if (found == repairs.end()) {
            return {};
        }
        const std::string shape = index_.geometries.fingerprintOf(entry, context_.limits);
        JsonValue bones;
        for (const JsonValue& repair : found->second) {
            if (const std::string wanted = repair["shape"].scalarText(); wanted == shape) {
                bones = repair["bones"];
            } else if (wanted.size() != shape.size()) {
                repair.error(
                    fmt::format(R"(it needs the "shape" of the geometry that it is for; {} has "{}")",
                                entry.name, shape));
            }
        }
        return bones;
    }

    void readGeometries() {
        std::map<const GeometryLibrary::Entry*, std::size_t> places;
        for (const JsonValue& member : defaultFirst(description_["geometry"])) {
            declare("geometry", member);
            const GeometryLibrary::Entry* entry = index_.geometries.find(textOf(member));
            if (entry == nullptr) {
                reportMissing("geometry", member.scalarText(), member, dangling_);
                continue;
            }
            if (!places.contains(entry)) {
                Result<RigDefinition> built = index_.geometries.build(*entry, context_, repairOf(*entry));
                if (!built) {
                    context_.diagnostics.add(built.error());
                    continue;
                }
                built->source = entry->source.fault("").file;
                places[entry] = data_->shapes.size();
                missingBones_.addSkeleton(built->skeleton);
                data_->shapes.emplace_back().definition = std::move(*built);
            }
            name(data_->shapeNames, "geometry", member, places[entry]);
        }
    }

    void readTextures() {
        for (const JsonValue& member : defaultFirst(description_["textures"])) {
            declare("texture", member);
            name(data_->textureNames, "texture", member, data_->materialCache.textures.size());
            if (data_->materialCache.textures.emplace_back(index_.findTexture(textOf(member))) == nullptr) {
                reportMissing("texture", member.scalarText(), member, dangling_);
            }
        }
    }

    void readMaterials() {
        std::vector<MaterialStyle>& styles = data_->materialCache.styles;
        for (const JsonValue& member : defaultFirst(description_["materials"])) {
            declare("material", member);
            // Materials that come to the same share their draw calls.
            const MaterialStyle style = materialStyleOf(textOf(member), index_);
            const auto place = static_cast<std::size_t>(std::ranges::find(styles, style) - styles.begin());
            styles.resize(std::max(styles.size(), place + 1), style);
            name(data_->materialNames, "material", member, place);
        }
    }

    /// Files a clip or a controller under the entity's name for it.
    void addAnimation(std::string shortName, const JsonValue& reference) {
        if (!hasRoom(clips_.size() + controllers_.size(), "animations")) {
            return;
        }
        const std::string id = lowerCase(textOf(reference));
        if (const auto controller = index_.controllers.find(id); controller != index_.controllers.end()) {
            survey_.addController(controller->second);
            controllers_.push_back(readController(controller->second, contextFor(controller->second)));
            controllers_.back().name = std::move(shortName);
        } else if (const auto animation = index_.animations.find(id); animation != index_.animations.end()) {
            survey_.add(animation->second);
            clips_.push_back(readBedrockAnimation(animation->second, contextFor(animation->second)));
            missingBones_.addClip(clips_.back(), reference);
            clips_.back().name = std::move(shortName);
        } else {
            reportMissing(id.starts_with("controller.") ? "animation controller" : "animation",
                          reference.scalarText(), reference, dangling_);
            clips_.push_back({.name = std::move(shortName)}); // So that what plays it has no more to say.
        }
    }

    void readAnimations() {
        const JsonValue scripts = description_["scripts"];
        const RigContext& context = contextFor(description_);
        AnimationGraphDefinition graph{.animate = readEntries(scripts["animate"], context),
                                       .initialize = readScript(scripts["initialize"], context),
                                       .preAnimation = readScript(scripts["pre_animation"], context),
                                       .source = description_.fault("").file};
        const JsonValue animations = description_["animations"];
        for (const JsonValue& member : animations.children()) {
            addAnimation(lowerCase(member.key()), member);
        }
        // Older files list the controllers that run, under names that may also be those of animations. Some
        // newer ones still have that list beside the one that replaced it.
        const JsonValue running = description_["animation_controllers"];
        for (const JsonValue& entry :
             scripts["animate"] ? std::span<const JsonValue>() : running.children()) {
            for (const JsonValue& member : entry.isObject() ? entry.children() : std::span(&entry, 1)) {
                graph.animate.push_back({lowerCase(textOf(member)), 1, member.fault("").line});
                addAnimation(graph.animate.back().name, member);
            }
        }
        const Skeleton skeleton =
            data_->shapes.empty() ? Skeleton(std::vector<Bone>()) : data_->shapes.front().definition.skeleton;
        std::vector<Clip> clips;
        clips.reserve(clips_.size());
        for (ClipDefinition& clip : clips_) {
            clips.emplace_back(std::move(clip), skeleton, data_->names);
        }
        graph.clips = ClipSet(std::move(clips), data_->names);
        graph.controllers = std::move(controllers_);
        data_->graph = AnimationGraph(std::move(graph), context_.diagnostics, context_.limits);
    }

    void readRenderControllers() {
        const ResourceVisitor checkName = [&](const std::string& resource, const JsonValue& where) {
            if (!declared_.contains(resource)) {
                missing_.push_back(
                    where.fault(fmt::format("{} has no {}", data_->id.str(), resource), dangling_));
            }
        };
        const JsonValue list = description_["render_controllers"];
        for (const ControllerEntry& entry : readEntries(list, contextFor(list))) {
            if (!hasRoom(data_->passes.size(), "render controllers")) {
                break;
            }
            if (const auto found = index_.renderControllers.find(entry.name);
                found != index_.renderControllers.end()) {
                survey_.add(found->second);
                data_->passes.push_back(
                    readRenderController(found->second, contextFor(found->second), checkName));
                data_->passes.back().condition = entry.weight;
                continue;
            }
            // An add-on may lean on the game's pack for its first, and is still worth drawing without that.
            if (data_->passes.empty()) {
                data_->passes.push_back(defaultRenderPass(data_->names));
            }
            if (entry.name != "controller.render.default") {
                reportMissing("render controller", entry.name, list, dangling_);
                missing_.back().line = entry.line;
            }
        }
        if (data_->passes.empty()) {
            data_->passes.push_back(defaultRenderPass(data_->names));
        }
    }

    void readScale() {
        const JsonValue scripts = description_["scripts"];
        const RigContext& context = contextFor(description_);
        data_->scale = context.molang(scripts["scale"], 1.0F);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            data_->axisScales[axis] =
                context.molang(memberInAnyCase(scripts, fmt::format("scale{}", "xyz"[axis])), 1.0F);
        }
    }

    void readQueries() {
        const MolangNames& names = data_->names;
        const auto hasStyle = [&](bool MaterialStyle::* flag) {
            return std::ranges::any_of(data_->materialCache.styles, flag);
        };
        const std::array<std::string_view, 2> dyes{"query.dye", "query.second_dye"};
        const std::size_t dyeCount = hasStyle(&MaterialStyle::twoDyes)
                                         ? 2
                                         : static_cast<std::size_t>(hasStyle(&MaterialStyle::colorMask));
        for (const std::string_view dye : std::span(dyes).first(dyeCount)) {
            std::ignore = names.add(dye);
        }
        context_.dialect = {};
        data_->facts = readEntityFacts(data_->id, index_, survey_, context_);

        const std::set<std::string_view> ours = {"query.state_time", "query.all_animations_finished",
                                                 "query.any_animation_finished"};
        for (auto i = static_cast<std::uint32_t>(kFixedMolangNames); i < names.size(); ++i) {
            const std::string_view full = names.nameOf(MolangName{i});
            if (!full.starts_with("temp.") && !survey_.assigns(full) && !ours.contains(full) &&
                !MolangTable::of(names).isAssigned(MolangName{i})) {
                data_->queryNames.emplace_back(full);
                declareType(MolangName{i}, full);
            }
        }
        std::ranges::sort(data_->queryNames);

        data_->moveSpeed = names.add(kMoveSpeedQuery);
        data_->distanceMoved = names.add(kDistanceMovedQuery);
        data_->isBaby = names.add("query.is_baby");
        data_->dyes = {names.add(dyes[0]), names.add(dyes[1])};
        data_->feed = MobFeed(names);
    }

    /// Of a name whose type no pack has declared.
    void declareType(MolangName name, std::string_view full) {
        if (const auto words = survey_.wordsFor(full); !words.empty()) {
            data_->facts.declared.try_emplace(name, MobValueInfo{.type = MobValueInfo::Type::Text,
                                                                 .choices = {words.begin(), words.end()}});
        } else if (index_.engine.tables().flags.contains(valueNameOf(full))) {
            data_->facts.declared.try_emplace(name, MobValueInfo{.type = MobValueInfo::Type::Flag});
        }
    }

    const JsonValue& description_;
    const BedrockIndex& index_;
    Severity dangling_;
    std::shared_ptr<Data> data_;
    RigContext context_;
    MissingBones missingBones_;
    ScriptSurvey survey_;
    std::set<std::string> declared_; ///< "texture.default" and the like.
    std::vector<Diagnostic> missing_;
    std::vector<ClipDefinition> clips_;
    std::vector<ControllerDefinition> controllers_;
};

} // namespace

Result<std::shared_ptr<detail::BedrockEntityData>>
readClientEntity(const JsonValue& description, const BedrockIndex& index, Severity dangling) {
    ClientEntityReader reader(description, index, dangling);
    auto entity = reader.read();
    // A failure is all that one who wants a picture needs to hear.
    for (const Diagnostic& fault : !entity && dangling == Severity::Error ? std::span(reader.missing())
                                                                          : std::span<const Diagnostic>()) {
        index.packs.diagnostics().add(fault);
    }
    return entity;
}

} // namespace bakestone
