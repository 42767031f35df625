// What each kind draws at rest, against quads that are worked out here from the game's figures.

#include "entity/fixtures.hpp"
#include "mobs/cast_facts.hpp"
#include "mobs/kind_data.hpp"

#include <bakestone/entity/kind_renderer.hpp>

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

#include <map>

using namespace bakestone;
using test::castFacts;
using test::vectorIn;

namespace {

/// With no gait, and with every part shown.
class RestingRenderer : public KindRenderer {
public:
    using KindRenderer::KindRenderer;

protected:
    void setupAnim(const MobFrame& /*mob*/) override {
        for (PartPose& part : model().pose().parts()) {
            part.visible = true;
            part.skipDraw = false;
        }
    }
    void setupRotations(const MobFrame& /*mob*/, PoseStack& /*poses*/) const override {}
};

struct CastQuad {
    std::array<glm::vec3, 4> corners{}; ///< In pixels from its feet, with +y up.
    std::array<glm::vec2, 4> uvs{};
    std::string source;
    double tolerance = 0.03; ///< In pixels. The game shrinks babies about y = 24.016, and our files about 24.

    /// The rim of a flat fin that the game inflates by 0.008 pixels. It shows only as specks, so ours has
    /// none.
    [[nodiscard]] bool isRimOfAFin() const {
        return source.starts_with("tropical_fish") &&
               std::min(glm::distance(corners[0], corners[1]), glm::distance(corners[1], corners[2])) < 0.02F;
    }

    [[nodiscard]] bool matches(const std::array<Vertex, 4>& drawn) const {
        for (std::size_t first = 0; first < 4; ++first) {
            std::size_t same = 0;
            while (same < 4 && test::gap(drawn[(first + same) % 4].uv, uvs[same]) < 1e-4 &&
                   test::gap(drawn[(first + same) % 4].position * 16.0F, corners[same]) < tolerance) {
                ++same;
            }
            if (same == 4) {
                return true;
            }
        }
        return false;
    }
};

glm::mat4 matrixOfPart(const JsonValue& part) {
    const glm::vec3 turn = vectorIn(part["rotation"]);
    glm::mat4 matrix = glm::translate(glm::mat4(1.0F), vectorIn(part["pivot"]));
    matrix = glm::rotate(matrix, turn.z, {0, 0, 1});
    matrix = glm::rotate(matrix, turn.y, {0, 1, 0});
    matrix = glm::rotate(matrix, turn.x, {1, 0, 0});
    return glm::scale(matrix, vectorIn(part["scale"], glm::vec3(1.0F)));
}

glm::vec2 pairIn(const JsonValue& numbers) {
    glm::vec2 pair(1.0F);
    numbers.toFloats({&pair.x, 2});
    return pair;
}

void addCubeQuads(const JsonValue& cube, const glm::mat4& matrix, const glm::vec2& textureSize, CastQuad quad,
                  std::vector<CastQuad>& quads) {
    struct Side {
        std::array<unsigned, 4> corners; ///< Bits xyz.
        glm::vec2 from;
        glm::vec2 to;
    };
    const glm::vec3 size = vectorIn(cube["size"]);
    const float w = size.x;
    const float h = size.y;
    const float d = size.z;
    const std::array<Side, 6> sides = {
        {{{0b101, 0b001, 0b000, 0b100}, {d, 0}, {d + w, d}},
         {{0b110, 0b010, 0b011, 0b111}, {d + w, d}, {d + 2 * w, 0}},
         {{0b000, 0b001, 0b011, 0b010}, {0, d}, {d, d + h}},
         {{0b100, 0b000, 0b010, 0b110}, {d, d}, {d + w, d + h}},
         {{0b101, 0b100, 0b110, 0b111}, {d + w, d}, {2 * d + w, d + h}},
         {{0b001, 0b101, 0b111, 0b011}, {2 * d + w, d}, {2 * (d + w), d + h}}}};
    const bool mirror = cube["mirror"].toBool().value_or(false);
    glm::vec3 low = vectorIn(cube["origin"]) - vectorIn(cube["inflate"]);
    glm::vec3 high = vectorIn(cube["origin"]) + size + vectorIn(cube["inflate"]);
    if (mirror) {
        std::swap(low.x, high.x);
    }
    for (const Side& side : sides) {
        for (std::size_t i = 0; i < 4; ++i) {
            const unsigned bits = side.corners[i];
            const std::size_t place = mirror ? 3 - i : i;
            const glm::bvec3 isHigh((bits & 4U) != 0, (bits & 2U) != 0, (bits & 1U) != 0);
            const glm::vec2 texel(i == 0 || i == 3 ? side.to.x : side.from.x,
                                  i < 2 ? side.from.y : side.to.y);
            quad.corners[place] = matrix * glm::vec4(glm::mix(low, high, isHigh), 1.0F);
            quad.uvs[place] = (pairIn(cube["uv"]) + texel) / (textureSize * pairIn(cube["uv_scale"]));
        }
        if (quad.corners[0] != quad.corners[1] && quad.corners[1] != quad.corners[2]) {
            quads.push_back(quad);
        }
    }
}

std::vector<CastQuad> quadsOfModel(std::string_view name, float scale) {
    const JsonValue model = castFacts()["models"][name];
    REQUIRE(model);
    // The game's renderer scaled the old bat, so the figures do not.
    scale *= name == "bat@1.20.1" ? 0.35F : 1.0F;
    const glm::mat4 upright = glm::scale(glm::mat4(1.0F), glm::vec3(-scale, -scale, scale));
    // A model with no texture is given any size.
    const glm::vec2 textureSize =
        pairIn(model["texture_size"]).x > 0.0F ? pairIn(model["texture_size"]) : glm::vec2(64.0F);

    std::map<std::string_view, glm::mat4> matrices = {
        {"", glm::translate(upright, {0.0F, -24.016F, 0.0F}) * matrixOfPart(model["root"])}};
    std::vector<CastQuad> quads;
    for (const JsonValue& part : model["parts"].children()) {
        const std::string_view partName = *part["name"].toString();
        matrices[partName] = matrices.at(part["parent"].toString().value_or("")) * matrixOfPart(part);
        CastQuad quad{.source = fmt::format("{}: {}", name, partName)};
        // Ours is inflated on the kitten's own bones, where the game's is 1% larger about the ground.
        quad.tolerance = name == "cat_baby#collar" ? 0.15 : quad.tolerance;
        for (const JsonValue& cube : part["cubes"].children()) {
            addCubeQuads(cube, matrices[partName], textureSize, quad, quads);
        }
    }
    return quads;
}

/// One entity of the facts at one age, under one pack.
class CastMember {
public:
    CastMember(const Assets& assets, std::string_view version, const JsonValue& entity, bool baby)
        : kind_(MobKind::load(assets, entity.key()).value()), renderer_(kind_), version_(version),
          entity_(entity), baby_(baby) {}

    /// Empty if that layer is not drawn at this age.
    [[nodiscard]] std::string_view modelOf(const JsonValue& layer, std::string_view variant) const {
        const auto either = [&](std::string_view byVariant, std::string_view plain) {
            return layer[byVariant][variant].toString().value_or(layer[plain].toString().value_or(""));
        };
        if (!baby_) {
            const std::string_view model = either("variant_models", "model");
            return castFacts()["older"][version_]["models"][model].toString().value_or(model);
        }
        if (version_ != "26.2" && entity_["layers"][0]["old_baby_model"]) {
            return either("old_baby_variant_models", "old_baby_model");
        }
        // The game scales this one twice, which hides it inside the baby. Ours fits.
        const std::string_view model = either("", "baby_model");
        return model == "happy_ghast_baby_harness" ? "happy_ghast_harness" : model;
    }

    [[nodiscard]] std::string_view texturesKey(const JsonValue& layer) const {
        const bool ownShape = baby_ && (version_ == "26.2" || !entity_["layers"][0]["old_baby_model"]);
        return ownShape && layer["baby_textures"] ? "baby_textures" : "textures";
    }

    /// A line for each fault of the look in which `layer` shows `variant`.
    [[nodiscard]] std::string faultsOf(const JsonValue& layer, std::string_view variant) {
        // The warden's second spots are brightest half a pulse after its first.
        MobState mob{.tickCount = layer["name"].toString() == "spots_2" ? 70 : 0, .baby = baby_};
        if (!bringOut(layer, variant, mob.values)) {
            return "no value picks it\n";
        }
        test::Canvas canvas;
        renderer_.render(mob, canvas.context);
        std::vector<std::array<Vertex, 4>> drawn;
        std::vector<Texture> textures;
        for (const Batch& batch : canvas.list.batches()) {
            if (batch.material.texture != kind_.assets().atlas().texture()) { // Not a block that it carries.
                std::ranges::transform(DrawList::flatten(batch), std::back_inserter(drawn), unpackQuad);
                textures.push_back(batch.material.texture);
            }
        }

        std::string faults = showsTexture(layer, variant, textures) ? "" : "it has another texture\n";
        std::vector<bool> explained(drawn.size());
        for (const JsonValue& other : entity_["layers"].children()) {
            const bool needed = &other == &layer || &other == entity_["layers"].children().data();
            for (const CastQuad& quad : quadsOf(other, variant)) {
                bool found = false;
                for (std::size_t i = 0; i < drawn.size(); ++i) {
                    if (quad.matches(drawn[i])) {
                        found = explained[i] = true;
                    }
                }
                if (needed && !found && !quad.isRimOfAFin() && !test::contains(faults, quad.source)) {
                    faults += quad.source + " is not drawn as it should be\n";
                }
            }
        }
        // A shulker's bullet is drawn again, larger, as its halo.
        const auto halo = entity_.key() == "shulker_bullet" ? std::ssize(quadsOf(layer, variant)) : 0;
        if (const auto extra = std::count(explained.begin(), explained.end(), false); extra != halo) {
            faults += fmt::format("{} quads are of none of its models\n", extra);
        }
        return faults;
    }

private:
    [[nodiscard]] std::vector<CastQuad> quadsOf(const JsonValue& layer, std::string_view variant) const {
        const std::string_view model = modelOf(layer, variant);
        const float scale = baby_ && model == "happy_ghast_harness"
                                ? 0.95F / 4.0F
                                : entity_["scale"].toFloat().value_or(1.0F);
        return model.empty() ? std::vector<CastQuad>() : quadsOfModel(model, scale);
    }

    /// Sets the values under which it is drawn.
    bool bringOut(const JsonValue& layer, std::string_view variant, MobValues& values) const {
        const std::string_view when = layer["when"].toString().value_or("");
        const std::string_view name = *layer["name"].toString();
        if (when == "tame" || when == "powered" || when == "active") {
            values.set(when, 1.0);
        } else if (when == "at half health or less") {
            values.set("powered", 1.0);
        } else if (when == "adult, not white") {
            values.set("color", "red");
        } else if (when == "armour damaged") {
            values.set("body", "armadillo_scute");
        } else if (when == "harnessed and holding a lead") {
            values.set("body", "white_harness");
            values.set("leading", 1.0);
        } else if (name == "level") {
            values.set("profession", "mason");
        }
        if (!layer["equipment"]) {
            return test::setVariant(kind_, name, variant, values);
        }
        if (variant != "trader_llama") {
            const bool isCarpet = layer["equipment"].toString() == "llama_body";
            values.set(
                name == "saddle" ? "saddle" : "body",
                fmt::format("{}{}", variant.substr(0, variant.find("_overlay")), isCarpet ? "_carpet" : ""));
            if (variant.ends_with("_overlay")) {
                values.set("body_dye", 0x3060E0);
            }
        }
        return true;
    }

    [[nodiscard]] Texture textureOf(const JsonValue& path) const {
        const std::string_view newest = *path.toString();
        const JsonValue older = castFacts()["older"][version_]["textures"][newest];
        return kind_.assets().texture(fmt::format("entity/{}", older.toString().value_or(newest)));
    }

    /// Whether one of `drawn` is that texture, or has it painted in.
    [[nodiscard]] bool showsTexture(const JsonValue& layer, std::string_view variant,
                                    std::span<const Texture> drawn) const {
        const std::string_view key = texturesKey(layer);
        if (!layer[key][variant]) {
            return true;
        }
        const Texture wanted = textureOf(layer[key][variant]);
        if (std::ranges::count(drawn, wanted) > 0) {
            return true;
        }
        // Clothes lie over a villager, and a badge over those.
        Image bare = wanted.image();
        for (const JsonValue& over : entity_["layers"].children()) {
            const bool covers =
                over["name"].toString() == (layer["name"].toString() == "main" ? "type" : "level");
            if (&over != &layer && covers && over[texturesKey(over)] && !modelOf(over, "").empty()) {
                const Texture cover = textureOf(over[texturesKey(over)].children().front());
                for (std::size_t texel = 0; texel < bare.pixels().size(); ++texel) {
                    bare.pixels()[texel].a = cover.image().pixels()[texel].a > 0 ? 0 : bare.pixels()[texel].a;
                }
            }
        }
        return std::ranges::any_of(drawn, [&](const Texture& texture) {
            return texture &&
                   std::ranges::equal(bare.pixels(), texture.image().pixels(),
                                      [](Color own, Color seen) { return own.a < 255 || own == seen; });
        });
    }

    MobKind kind_;
    RestingRenderer renderer_;
    std::string_view version_;
    JsonValue entity_;
    bool baby_;
};

/// Checks each variant of each layer that `wanted` takes, given its name and its model's, and counts them.
template <class Wanted>
int checkShapes(const std::string& version, bool baby, Wanted wanted) {
    const Assets assets = test::vanillaAssets(version);
    int looks = 0;
    for (const JsonValue& entity : castFacts()["entities"].children()) {
        if (baby && !entity["layers"][0]["baby_model"]) {
            continue;
        }
        CastMember member(assets, version, entity, baby);
        for (const JsonValue& layer : entity["layers"].children()) {
            const std::string_view name = *layer["name"].toString();
            std::vector<std::string_view> variants;
            std::ranges::transform(layer[member.texturesKey(layer)].children(), std::back_inserter(variants),
                                   &JsonValue::key);
            variants.resize(std::max<std::size_t>(variants.size(), 1), "default");
            // What a player wears has tests of its own, and only a trader's llama wears its blanket.
            std::erase_if(variants, [&](std::string_view variant) {
                const std::string_view model = member.modelOf(layer, variant);
                const bool isBlanket = variant == "trader_llama";
                return model.empty() || name == "cape" || name == "wings" || name == "riptide" ||
                       (isBlanket ? entity.key() != variant : baby && name == "decor") ||
                       !wanted(variant, model);
            });
            for (const std::string_view variant : variants) {
                const std::string faults = member.faultsOf(layer, variant);
                INFO(entity.key() << ", " << name << ", " << variant << '\n' << faults);
                CHECK(faults.empty());
                ++looks;
            }
        }
    }
    return looks;
}

bool anyShape(std::string_view /*variant*/, std::string_view /*model*/) {
    return true;
}

bool olderShape(std::string_view variant, std::string_view model) {
    return test::contains(model, "@") && variant != "cold" && variant != "warm";
}

} // namespace

TEST_CASE("Each adult has the game's shapes and textures", "[corpus]") {
    CHECK(checkShapes("26.2", false, anyShape) > 500);
}

TEST_CASE("Each baby has the game's shapes and textures", "[corpus]") {
    CHECK(checkShapes("26.2", true, anyShape) > 150);
}

TEST_CASE("A pack with no babies' textures gets the game's shrunken adults", "[corpus]") {
    CHECK(checkShapes("1.21.11", true, [](std::string_view /*variant*/, std::string_view model) {
              return test::contains(model, "@");
          }) == 141);
}

TEST_CASE("An older pack gets the shapes of its time", "[corpus]") {
    CHECK(checkShapes("1.21.11", false, olderShape) == 8); // The rabbit's.
    // And the cow's, two mooshrooms', the pig's and its saddle's, the bat's and the magma cube's.
    CHECK(checkShapes("1.20.1", false, olderShape) == 15);
}

TEST_CASE("Each kind has the game's shadow, light and hidden parts", "[corpus]") {
    const Assets assets = test::vanillaAssets("26.2");
    for (const JsonValue& entity : castFacts()["entities"].children()) {
        CAPTURE(entity.key());
        const MobKind kind = MobKind::load(assets, entity.key()).value();
        const detail::KindData& data = detail::KindData::of(kind);
        CHECK(data.shadow == Approx(*entity["shadow"].toFloat()));
        CHECK(data.bright == entity["bright"].toBool().value_or(false));
        // These have transforms of their own, with no roll in them.
        const bool neverFalls = entity.key().ends_with("squid") || entity.key() == "ender_dragon";
        CHECK(glm::degrees(data.deathRoll) ==
              Approx(entity["death_roll"].toFloat().value_or(neverFalls ? 0.0F : 90.0F)));
        CHECK(kind.hasBaby() == static_cast<bool>(entity["layers"][0]["baby_model"]));

        KindRenderer renderer(kind);
        const MobState mob;
        const PosedMob posed = renderer.pose(mob);
        for (const JsonValue& part : entity["layers"][0]["hidden"].children()) {
            CAPTURE(part.scalarText());
            const BoneId bone = posed.model.rig().findPart(*part.toString()).value();
            CHECK((!posed.model.pose().isVisible(bone) || posed.model.pose()[bone].skipDraw));
        }
    }
}
