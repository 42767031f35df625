#include "io/rig/bedrock_geometry.hpp"

#include "core/text.hpp"
#include "io/rig/cube_rig.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <utility>

namespace bakestone {
namespace {

/// Every declaration of one bone, from the base geometry's on.
struct MergedBone {
    std::vector<JsonValue> declarations;
    std::vector<JsonValue> cubes;
    std::optional<BoneId> id;
    bool waiting = false; ///< For its parent to be placed.

    /// From the last declaration that has the field.
    [[nodiscard]] JsonValue operator[](std::string_view field) const {
        const auto found =
            std::find_if(declarations.rbegin(), declarations.rend(),
                         [&](const JsonValue& each) { return static_cast<bool>(each[field]); });
        return (found == declarations.rend() ? declarations.back() : *found)[field];
    }
};

glm::vec3 fromBedrock(const glm::vec3& point) {
    return {point.x, kGroundLevel - point.y, point.z};
}

CubeFaces readBedrockFaces(const JsonValue& source, const glm::vec3& size, const RigContext& context) {
    CubeFaces faces;
    for (const auto& [name, side] : kCubeSides) {
        const JsonValue face = source[name];
        if (!face) {
            continue;
        }
        std::array<float, 2> corner{};
        std::array<float, 2> extent{axisOf(side) == Axis::X ? size.z : size.x,
                                    axisOf(side) == Axis::Y ? size.z : size.y};
        face["uv"].toFloats(corner);
        face["uv_size"].toFloats(extent);
        faces[indexOf(side)] = CubeFace{{corner[0], corner[1], corner[0] + extent[0], corner[1] + extent[1]},
                                        quarterTurnsOf(face["uv_rotation"], context)};
    }
    return faces;
}

Cube readBedrockCube(const JsonValue& source, const MergedBone& bone, const RigContext& context) {
    const auto inherited = [&](std::string_view field) {
        return source[field] ? source[field] : bone[field];
    };
    const glm::vec3 origin = vec3Of(source["origin"]);
    Cube cube{.size = vec3Of(source["size"]), .inflate = inherited("inflate").toFloat().value_or(0.0F)};
    cube.min = fromBedrock(origin + glm::vec3(0.0F, cube.size.y, 0.0F));

    if (source["uv"].isObject()) {
        cube.faces = readBedrockFaces(source["uv"], cube.size, context);
    } else {
        std::array<float, 2> corner{};
        source["uv"].toFloats(corner);
        cube.texOffs = {corner[0], corner[1]};
        cube.mirror = inherited("mirror").toBool().value_or(false);
        const auto isSliver = [](float size) { return size > 0.0F && size < 0.999F; };
        if (isSliver(cube.size.x) || isSliver(cube.size.y) || isSliver(cube.size.z)) {
            context.tally(source["size"], "box UV gives a side thinner than a pixel no width on the texture");
        }
    }

    cube.rotation = glm::radians(vec3Of(source["rotation"]));
    cube.pivot = fromBedrock(vec3Of(source["pivot"], origin + cube.size / 2.0F));
    if (const glm::vec3 bound = vec3Of(bone["bind_pose_rotation"]); cube.rotation == glm::vec3(0.0F)) {
        cube.rotation = glm::radians(bound);
        cube.pivot = fromBedrock(vec3Of(bone["pivot"]));
    } else if (bound != glm::vec3(0.0F)) {
        context.tally(source["rotation"],
                      "a cube with a rotation of its own does not follow bind_pose_rotation");
    }
    return cube;
}

/// Merges the bones of a chain of geometries, and places each after its parent.
class BoneAssembler {
public:
    explicit BoneAssembler(const RigContext& context) : context_(context) {}

    void declare(const JsonValue& source) {
        const std::string name = lowerCase(textOf(source["name"]));
        if (name.empty()) {
            context_.tally("nameless bone", source, "a bone has no name, and is left out", Severity::Error);
            return;
        }
        const std::size_t index = indices_.try_emplace(name, bones_.size()).first->second;
        MergedBone& bone = index == bones_.size() ? bones_.emplace_back() : bones_[index];
        // Fields are looked up once for each cube, so a bone's declarations must stay few.
        constexpr std::size_t kMostDeclarations = 128;
        if (bone.declarations.size() == kMostDeclarations) {
            source.error("the bone is declared too many times; the rest are left out");
            return;
        }
        bone.declarations.push_back(source);
        if (source["reset"].toBool().value_or(false)) {
            bone.cubes.clear();
        }
        const auto cubes = source["cubes"].children();
        bone.cubes.insert(bone.cubes.end(), cubes.begin(), cubes.end());
    }

    [[nodiscard]] std::size_t size() const { return bones_.size(); }

    CubeRig assemble() && {
        std::vector<MergedBone*> line;
        for (MergedBone& first : bones_) {
            MergedBone* bone = &first;
            for (; bone != nullptr && !bone->waiting; bone = parentOf(*bone)) {
                bone->waiting = true;
                line.push_back(bone);
            }
            if (bone != nullptr && !bone->id) {
                (*line.back())["parent"].warn("the bone is its own ancestor; it is made a root");
            }
            for (BoneId parent = bone != nullptr ? bone->id.value_or(kNoBone) : kNoBone; !line.empty();
                 line.pop_back()) {
                parent = place(*line.back(), parent);
            }
        }
        return std::move(rig_);
    }

private:
    MergedBone* parentOf(const MergedBone& bone) {
        const std::string name = textOf(bone["parent"]);
        const auto found = indices_.find(lowerCase(name));
        if (found == indices_.end() && !name.empty()) {
            bone["parent"].warn(fmt::format("there is no bone \"{}\"; its child is made a root", name));
        }
        return found == indices_.end() ? nullptr : &bones_[found->second];
    }

    BoneId place(MergedBone& bone, BoneId parent) {
        PartPose rest{.skipDraw = bone["neverRender"].toBool().value_or(false)};
        rest.setRotation(glm::radians(vec3Of(bone["rotation"])));
        const BoneId id =
            rig_.addBone(textOf(bone["name"]), parent, fromBedrock(vec3Of(bone["pivot"])), rest);
        bone.id = id;
        for (const JsonValue& cube : bone.cubes) {
            rig_.addCube(id, readBedrockCube(cube, bone, context_));
        }
        for (const JsonValue& locator : bone["locators"].children()) {
            const bool plain = locator.isArray();
            rig_.addLocator(std::string(locator.key()), id,
                            fromBedrock(vec3Of(plain ? locator : locator["offset"])),
                            glm::radians(vec3Of(locator["rotation"])),
                            !locator["ignore_inherited_scale"].toBool().value_or(false));
        }
        for (const std::string_view field : {"poly_mesh", "texture_meshes"}) {
            if (bone[field]) {
                context_.tally(
                    field, bone[field],
                    fmt::format("the {} of bone \"{}\" is not drawn", field, textOf(bone["name"])));
            }
        }
        if (bone["binding"]) {
            context_.tally(bone["binding"],
                           "binding is not followed: the bone stays where the geometry puts it");
        }
        return id;
    }

    const RigContext& context_;
    std::vector<MergedBone> bones_;
    StringMap<std::size_t> indices_;
    CubeRig rig_;
};

void readTextureSize(const GeometryLibrary::Entry& entry, glm::vec2& size) {
    const JsonValue& source = entry.source;
    const std::array sides{entry.legacy ? source["texturewidth"] : source["description"]["texture_width"],
                           entry.legacy ? source["textureheight"] : source["description"]["texture_height"]};
    for (int axis = 0; axis < 2; ++axis) {
        const JsonValue& side = sides[static_cast<std::size_t>(axis)];
        if (const float texels = side.toFloat().value_or(size[axis]); texels > 0.0F) {
            size[axis] = texels;
        } else {
            side.warn(fmt::format("a texture size must be above 0; {} is used", size[axis]));
        }
    }
}

/// FNV-1a of its key and what it holds. An object's members count in any order.
std::uint64_t hashOfBoneField(const JsonValue& value) {
    std::string text = fmt::format("{}={}", value.key(), value.scalarText());
    std::uint64_t members = 0;
    for (const JsonValue& child : value.children()) {
        if (value.isArray()) {
            text += fmt::format("{:x},", hashOfBoneField(child));
        } else if (child.key() != "locators") {
            members += hashOfBoneField(child);
        }
    }
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char letter : text + fmt::format("{:x}", members)) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
    }
    return hash;
}

} // namespace

void GeometryLibrary::add(const JsonDocument& document) {
    documents_.push_back(document);
    const auto addEntry = [&](std::string_view identifier, const JsonValue& source, bool legacy) {
        const std::string names = lowerCase(identifier);
        const std::size_t colon = names.find(":geometry.");
        entries_.push_back({names.substr(0, colon), colon == std::string::npos ? "" : names.substr(colon + 1),
                            source, legacy});
    };
    const JsonValue root = documents_.back().root();
    const JsonValue modern = root["minecraft:geometry"];
    for (const JsonValue& geometry : modern.oneOrMany()) {
        addEntry(geometry["description"]["identifier"].toString().value_or("geometry.unknown"), geometry,
                 false);
    }
    for (const JsonValue& member : root.children()) {
        if (member.key().starts_with("geometry.")) {
            addEntry(member.key(), member, true);
        }
    }
}

const GeometryLibrary::Entry* GeometryLibrary::find(std::string_view name) const {
    const auto found = std::ranges::find(entries_, lowerCase(name), &Entry::name);
    return found == entries_.end() ? nullptr : &*found;
}

std::vector<const GeometryLibrary::Entry*> GeometryLibrary::chainOf(const Entry& entry,
                                                                    const Limits& limits) const {
    std::vector<const Entry*> chain{&entry};
    while (!chain.back()->base.empty() && std::ssize(chain) <= limits.parentChain + 1) {
        const Entry* base = find(chain.back()->base);
        if (base == nullptr || std::ranges::find(chain, base) != chain.end()) {
            break;
        }
        chain.push_back(base);
    }
    return chain;
}

std::string GeometryLibrary::missingBase(const Entry& entry, const Limits& limits) const {
    const std::string& base = chainOf(entry, limits).back()->base;
    return find(base) == nullptr ? base : "";
}

std::string GeometryLibrary::fingerprintOf(const Entry& entry, const Limits& limits) const {
    std::uint64_t sum = 0;
    for (const Entry* link : chainOf(entry, limits)) {
        for (const JsonValue& bone : link->source["bones"].children()) {
            sum += hashOfBoneField(bone);
        }
    }
    return fmt::format("{:016x}", sum);
}

Result<RigDefinition> GeometryLibrary::build(const Entry& entry, const RigContext& context,
                                             const JsonValue& moreBones) const {
    std::vector<const Entry*> chain = chainOf(entry, context.limits);
    if (const auto limit = static_cast<std::size_t>(context.limits.parentChain); chain.size() - 1 > limit) {
        return fail(entry.source.fault(
            pastLimit("the number of base geometries", chain.size() - 1, limit, "parentChain")));
    }
    if (const Entry& last = *chain.back(); !last.base.empty()) {
        last.source.error(
            fmt::format("{} extends {}, which {}", last.name, last.base,
                        find(last.base) == nullptr ? "is not to be found" : "leads back to it"));
    }

    BoneAssembler bones(context);
    std::size_t cubes = 0;
    glm::vec2 textureSize(64.0F);
    std::ranges::reverse(chain);
    std::vector<JsonValue> lists;
    for (const Entry* link : chain) {
        readTextureSize(*link, textureSize);
        lists.push_back(link->source["bones"]);
    }
    lists.push_back(moreBones);
    for (const JsonValue& list : lists) {
        for (const JsonValue& bone : list.children()) {
            cubes += bone["cubes"].children().size();
            const auto fits = context.checkCubes(bone, cubes).and_then([&] {
                bones.declare(bone);
                return context.checkCount(bone, "bones", bones.size());
            });
            if (!fits) {
                return fail(fits.error());
            }
        }
    }
    if (const Result<void> fits = context.chargeCubes(entry.source, cubes); !fits) {
        return fail(fits.error());
    }
    CubeRig rig = std::move(bones).assemble();
    return context.checkCount(entry.source, "locators", rig.locatorCount()).map([&] {
        RigDefinition definition = std::move(rig).finish();
        definition.surfaces = {{.textureSize = textureSize}};
        return definition;
    });
}

} // namespace bakestone
