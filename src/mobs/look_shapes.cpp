#include "mobs/look_shapes.hpp"

#include "block/assets_data.hpp"

#include <algorithm>

namespace bakestone {
namespace {

/// How far down its texture the model's cubes reach, in texels.
float lowestTexelOf(const KindModel& model) {
    float lowest = 0.0F;
    for (const KindModel::Part& part : model.parts) {
        for (const Cube& cube : part.cubes) {
            for (const std::optional<CubeFace>& face : cube.textureLayout()) {
                lowest = face ? std::max({lowest, face->uv.y, face->uv.w}) : lowest;
            }
        }
    }
    return lowest;
}

/// The body's part of that name, or else the first that a layer adds.
const KindModel::Part* partIn(const LookShapes::Recipe& recipe, std::string_view name) {
    const KindModel::Part* part = recipe.body.model->findPart(name);
    for (const KindModel* model : recipe.added) {
        part = part != nullptr ? part : model->findPart(name);
    }
    return part;
}

std::string_view armPartName(Arm arm) {
    return arm == Arm::Right ? "right_arm" : "left_arm";
}

/// The top or the front of a head's first cube.
PartPose placeOnHead(const KindModel::Part& head, std::string_view locator) {
    constexpr float kClearOfOuterLayer = 0.6F;
    if (head.cubes.empty() || locator == "head_item") {
        return {};
    }
    const Cube& skull = head.cubes.front();
    const glm::vec3 middle = skull.min + skull.size / 2.0F;
    return locator == "hat" ? PartPose{middle.x, skull.min.y, middle.z}
                            : PartPose{middle.x, middle.y, skull.min.z - kClearOfOuterLayer};
}

} // namespace

FittedModel fitModel(const detail::KindData& kind, const KindLayer& layer, std::string_view name,
                     const glm::ivec2& pixels) {
    auto chosen = kind.models.find(name);
    if (chosen == kind.models.end()) {
        return {};
    }
    if (pixels.x > 0) {
        const auto heightFor = [&](const KindModel& model) {
            return model.textureSize.x * static_cast<float>(pixels.y) / static_cast<float>(pixels.x);
        };
        const auto fits = [&](const KindModel& model) { return heightFor(model) == model.textureSize.y; };
        const auto older = kind.models.find(layer.olderModel);
        if (older != kind.models.end() && fits(older->second) &&
            (!fits(chosen->second) || AssetsData::of(kind.assets).packs.format() < layer.olderBefore)) {
            chosen = older;
        }
        // A zombie's net fits the top half of its texture, and packs have both heights.
        if (const float height = heightFor(chosen->second); lowestTexelOf(chosen->second) <= height) {
            return {chosen->first, &chosen->second, height};
        }
    }
    return {chosen->first, &chosen->second, chosen->second.textureSize.y};
}

LookShapes::LookShapes(const detail::KindData& kind, std::span<const std::string_view> neededParts)
    : kind_(kind), bones_(kind.bones) {
    for (const std::string_view name : neededParts) {
        if (boneNamed(name) == kNoBone) {
            bones_.emplace_back(name);
        }
    }
}

BoneId LookShapes::boneNamed(std::string_view name) const {
    const auto found = std::ranges::find(bones_, name);
    return found != bones_.end() ? static_cast<BoneId>(found - bones_.begin()) : kNoBone;
}

std::vector<BoneCube> LookShapes::cubesOf(const KindModel& model) const {
    std::vector<BoneCube> cubes;
    for (const KindModel::Part& part : model.parts) {
        const BoneId bone = boneNamed(part.name);
        for (const Cube& cube : bone != kNoBone ? std::span(part.cubes) : std::span<const Cube>()) {
            cubes.push_back({bone, cube});
        }
    }
    return cubes;
}

Locator LookShapes::locatorOf(const Recipe& recipe, const std::string& name) const {
    std::vector<const KindModel*> models = recipe.added;
    models.insert(models.begin(), recipe.body.model);
    for (const KindModel* model : models) {
        const auto given = std::ranges::find(model->locators, name, &KindModel::Point::name);
        if (given != model->locators.end()) {
            return {name, boneNamed(given->part), given->offset};
        }
    }
    const KindModel& body = *recipe.body.model;
    if (const KindModel::Part* head = body.findPart("head");
        head != nullptr && (name == "hat" || name == "face" || name == "head_item")) {
        return {name, boneNamed("head"), placeOnHead(*head, name)};
    }
    if (body.hands && (name == "right_hand" || name == "left_hand")) {
        // It shows a picture side on, with its top forward.
        const Arm arm = name == "right_hand" ? Arm::Right : Arm::Left;
        const float x = (body.hands->point.x + body.hands->shift) * signOf(arm);
        return {name, handBoneOf(body, arm), {x, body.hands->point.y - 1, 0, kQuarterTurn, 0, kQuarterTurn}};
    }
    return {name, boneNamed(name)};
}

BoneId LookShapes::handBoneOf(const KindModel& body, Arm arm) const {
    if (!body.hands) {
        return kNoBone;
    }
    return body.hands->part.empty() ? boneNamed(armPartName(arm)) : boneNamed(body.hands->part);
}

Skeleton LookShapes::skeletonOf(const Recipe& recipe) const {
    std::vector<Bone> bones;
    bones.reserve(bones_.size());
    for (const std::string& name : bones_) {
        const KindModel::Part* part = partIn(recipe, name);
        bones.push_back(part != nullptr ? Bone{name, boneNamed(part->parent), part->rest}
                                        : Bone{name, kNoBone, {.visible = false}});
    }
    std::vector<Locator> locators;
    locators.reserve(kind_.locators.size());
    for (const std::string& name : kind_.locators) {
        locators.push_back(locatorOf(recipe, name));
    }
    return Skeleton(std::move(bones), std::move(locators));
}

const Rig& LookShapes::rig(const Recipe& recipe, const Material& material) {
    Rig& known = rigs_[recipe];
    if (known) {
        return known;
    }
    const KindModel& body = *recipe.body.model;
    RigDefinition rig{.source = kind_.id.str(),
                      .skeleton = skeletonOf(recipe),
                      .surfaces = {{material, recipe.body.textureSize()}},
                      .cubes = cubesOf(body),
                      .scale = body.scale};
    for (const std::string& name : bones_) {
        if (partIn(recipe, name) == nullptr) {
            rig.spareBones.push_back(boneNamed(name));
        }
    }
    for (const Arm arm : {Arm::Right, Arm::Left}) {
        if (const BoneId bone = handBoneOf(body, arm); bone != kNoBone) {
            rig.hands[static_cast<std::size_t>(arm)] =
                Hand{bone, body.hands->point * glm::vec3(signOf(arm), 1, 1), body.hands->shift * signOf(arm),
                     body.hands->itemScale};
        }
    }
    if (recipe.blendOuterLayer) {
        rig.surfaces.push_back(rig.surfaces.front());
        rig.surfaces.back().material.blend = Blend::Translucent;
        for (BoneCube& placed : rig.cubes) {
            placed.cube.surface = placed.cube.inflate > 0.0F ? 1 : 0;
        }
    }
    if (recipe.shrunken) {
        const bool isHumanoid = body.hands && body.findPart("head") != nullptr;
        rig = kind_.baby.value_or(isHumanoid ? Shrinking::ofHumanoid() : Shrinking())(std::move(rig));
    }
    known = Rig(std::move(rig));
    return known;
}

const PartMesh& LookShapes::mesh(const FittedModel& fitted) {
    const auto [place, isNew] = meshes_.try_emplace(fitted);
    if (isNew) {
        place->second = PartMesh::bake(cubesOf(*fitted.model), fitted.textureSize());
    }
    return place->second;
}

} // namespace bakestone
