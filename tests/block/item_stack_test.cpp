#include "block/item/custom_models.hpp"
#include "block/item/decorations.hpp"
#include "block/item_workshop.hpp"

#include <bakestone/block/item_stack.hpp>
#include <bakestone/entity/player_skin.hpp>

namespace bakestone::test {
namespace {

constexpr Color kSkinRed{200, 0, 0};

const Assets& builtInItems() {
    static const Assets kAssets = Assets::load().value();
    return kAssets;
}

ItemState stateGiven(std::string_view text) {
    return ItemStack::parse(builtInItems(), text).value().state;
}

ItemStack savedStack(std::string_view snbt, std::string& faults) {
    return ItemStack::read(builtInItems(), Nbt::fromSnbt(snbt).value(),
                           [&](const Diagnostic& fault) { faults += fault.toString() + '\n'; });
}

std::vector<Batch> batchesGiven(const Assets& assets, std::initializer_list<std::string_view> stacks) {
    PoseStack poses;
    DrawList list;
    for (const std::string_view text : stacks) {
        ItemStack::parse(assets, text)
            .value()
            .item(assets)
            .value()
            .render(ItemDisplayContext::Fixed, {poses, list});
    }
    return {list.batches().begin(), list.batches().end()};
}

std::string spriteGiven(const Assets& assets, const std::string& text) {
    const Item item = ItemStack::parse(assets, text).value().item(assets).value();
    return std::string(assets.atlas().sprite(item.quads(ItemDisplayContext::Gui).at(0).sprite).name.path());
}

ItemWorkshop specialItems() {
    ItemWorkshop workshop;
    workshop.addSprite("base");
    for (const std::string type : {"shield", "decorated_pot", "player_head"}) {
        workshop.addDefinition(type, R"({"type": "special", "base": "t:item/base", "model": {"type": ")" +
                                         type + "\"}}");
    }
    return workshop;
}

void addEntityPicture(ItemWorkshop& workshop, const std::string& path, const Image& image) {
    workshop.files["assets/minecraft/textures/entity/" + path + ".png"] = pictureFile(image);
}

} // namespace

TEST_CASE("Both forms of /give, and saves of each age, give the same state") {
    std::string faults;
    for (const ItemState& state :
         {stateGiven(
              "iron_boots[ minecraft:dyed_color = 0x102030, trim={material:gold,pattern:eye}, damage=3,"
              "custom_model_data=7, enchantments={sharpness:1}, ] 2"),
          stateGiven("iron_boots{display:{color:1056816},Trim:{material:gold,pattern:eye},Damage:3,"
                     "CustomModelData:7,Enchantments:[{}]} 2"),
          savedStack(R"({id:iron_boots,count:2,components:{"minecraft:dyed_color":{rgb:1056816},damage:3,
                         trim:{material:gold,pattern:eye},custom_model_data:{floats:[7f]},
                         enchantments:{levels:{sharpness:1}}}})",
                     faults)
              .state,
          savedStack("{id:309s,Count:2b,Damage:3s,tag:{display:{color:1056816},ench:[{id:16s,lvl:1s}],"
                     "Trim:{material:gold,pattern:eye},CustomModelData:7}}",
                     faults)
              .state}) {
        CHECK(state.dye == Color::fromRgb(0x102030));
        CHECK(state.trim == ArmorTrim{"gold", "eye"});
        CHECK(state.damage == 3);
        CHECK(state.count == 2);
        CHECK(state.customModelData.floats == std::vector{7.0F});
        CHECK(state.glint);
    }
    CHECK(savedStack("{id:wool,Damage:14s}", faults).id == "red_wool");
    CHECK(savedStack("{id:filled_map,Damage:9s}", faults).mapId == 9);
    CHECK(savedStack("{id:grass}", faults).id == "short_grass");
    CHECK(savedStack("{id:banner,Damage:0s,tag:{BlockEntityTag:{Patterns:[{Pattern:cre,Color:1}]}}}", faults)
              .state.patterns == std::vector<BannerLayer>{{"creeper", DyeColor::Red}});
    CHECK(savedStack("{id:stone,count:0}", faults).empty());
    CHECK_FALSE(contains(faults, "error"));
}

TEST_CASE("A mistake in /give text is named") {
    for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"stick[dyed_colour=1]", "there is no component dyed_colour; did you mean dyed_color?"},
             {"stick[dyed_color=red]", R"(dyed_color is "red", which is not a colour)"},
             {"stick[damage=-1]", "damage is -1, which is not a whole number from 0"},
             {"stick[damage=1", "column 15: the [ is never closed"},
             {"stick[damage:1]", "column 13: a component is written name=value"},
             {"stick[damage=1,damage=2]", "damage is given twice"},
             {"stick[item_model=t:ruby]", "needs quotes"},
             {"stick[damage=1]{}", "either [components] or a {tag}"},
             {"stick{Damage:}", "bad SNBT at column 14"},
             {"stick[trim={material:gold}]", "a material with a pattern"},
             {"shield[base_color=gren]", "did you mean green?"},
             {"potion[potion_contents=heeling]", "did you mean healing?"},
             {"stick[equippable={slot:hat}]", "not one of mainhand"},
             {"[damage=1]", "the id of an item is wanted"}}) {
        const Result<ItemStack> stack = ItemStack::parse(builtInItems(), text);
        INFO(text);
        REQUIRE_FALSE(stack);
        INFO(stack.error().message);
        CHECK(contains(stack.error().message, cause));
    }
    CHECK(ItemStack::parse(builtInItems(), "stick[mymod:charge=1]"));

    std::string faults;
    CHECK(savedStack("{id:stick,components:{dyed_color:red,trimm:{},damage:2}}", faults).state.damage == 2);
    CHECK(contains(faults, "which is not a colour"));
    CHECK(contains(faults, "did you mean trim?"));
}

TEST_CASE("A potion has the weighted mean of its effects' colours") {
    CHECK(stateGiven("potion[potion_contents=strong_healing]").potionColor == Color::fromRgb(0xF82423));
    // (4 * 8BAFE0 + 3 * 9146F0) / 7, rounded down.
    CHECK(stateGiven("potion{Potion:turtle_master}").potionColor == Color{141, 130, 230});
    // (33EBFF + 3 * FFC700) / 4.
    CHECK(stateGiven("potion{Potion:swiftness,CustomPotionEffects:[{Id:5,Amplifier:2}]}").potionColor ==
          Color{204, 208, 63});
    CHECK(stateGiven("potion[potion_contents={potion:luck,custom_color:255}]").potionColor ==
          Color{0, 0, 255});
    CHECK_FALSE(stateGiven("potion[potion_contents=water]").potionColor);
    CHECK(stateGiven("firework_star[firework_explosion={colors:[I;0xFF0000,0xFF]}]").fireworkColor ==
          Color{127, 0, 127});
}

TEST_CASE("Glint and wear have defaults that a pack extends and a stack overrides") {
    ItemWorkshop workshop;
    workshop.addSprite("wand");
    workshop.addSprite("stub");
    workshop.addDefinition("wand", R"({"type": "condition", "property": "broken", "on_true": )" +
                                       modelNode("stub") + R"(, "on_false": )" + modelNode("wand") + "}");
    workshop.files["assets/bakestone/item_traits.json"] =
        R"({"glint": {"t:wand": true}, "max_damage": {"*wand": 10}})";
    const Assets assets = workshop.load();

    CHECK(batchesGiven(assets, {"t:wand"}).size() == 2);
    CHECK(batchesGiven(assets, {"t:wand[enchantment_glint_override=false]"}).size() == 1);
    CHECK(batchesGiven(assets, {"t:wand[!enchantment_glint_override]"}).size() == 1);
    CHECK(batchesGiven(assets, {"apple[enchantments={}]"}).size() == 1);
    CHECK(spriteGiven(assets, "t:wand[damage=8]") == "item/wand");
    CHECK(spriteGiven(assets, "t:wand[damage=9]") == "item/stub");
    CHECK(spriteGiven(assets, "t:wand[damage=9,max_damage=20]") == "item/wand");
    CHECK(spriteGiven(assets, "t:wand[damage=9,unbreakable={}]") == "item/wand");
    CHECK(spriteGiven(assets, R"(apple[item_model="t:wand"])") == "item/wand");
    CHECK(contains(assets.item("apple", {.model = "t:wnd"}).error().message,
                   "item_model t:wnd; did you mean t:wand?"));
}

TEST_CASE("A definition chooses by any component") {
    struct Row {
        std::string test;
        std::string fits;
        std::string misses;
    };
    const auto select = [](const std::string& property, const std::string& when) {
        return R"("type": "select", )" + property + R"(, "cases": [{"when": )" + when + R"(, "model": )" +
               modelNode("yes") + R"(}], "fallback": )";
    };
    const auto predicate = [](const std::string& name, const std::string& value) {
        return R"("type": "condition", "property": "component", "predicate": ")" + name + R"(", "value": )" +
               value + R"(, "on_true": )" + modelNode("yes") + R"(, "on_false": )";
    };
    const std::vector<Row> rows = {
        {select(R"("property": "charge_type")", R"("rocket")"),
         "[charged_projectiles=[{id:firework_rocket},{id:arrow}]]", "{ChargedProjectiles:[{id:arrow}]}"},
        {select(R"("property": "trim_material")", R"("minecraft:gold")"), "[trim={material:gold,pattern:a}]",
         ""},
        {select(R"("property": "block_state", "block_state_property": "level")", R"("7")"),
         "[block_state={level:7}]", "{BlockStateTag:{level:'6'}}"},
        {select(R"("property": "component", "component": "custom_name")", R"("Sting")"),
         R"({display:{Name:'{"text":"Sting"}'}})", "[custom_name=Stung]"},
        {select(R"("property": "component", "component": "stored_enchantments")",
                R"({"minecraft:mending": 1})"),
         "{StoredEnchantments:[{id:mending,lvl:1s}]}", "[stored_enchantments={mending:1,unbreaking:1}]"},
        {predicate("enchantments", R"([{"enchantments": "sharpness", "levels": {"min": 3}}])"),
         "[enchantments={looting:1,sharpness:3}]", "[enchantments={looting:3,sharpness:2}]"},
        {predicate("custom_data", R"({"a": {"b": true}})"), "[custom_data={a:{b:1b,c:2}}]",
         "[custom_data={a:{c:1b}}]"},
        {predicate("custom_data", R"("{a:[2]}")"), "{a:[1,2]}", "{a:[1]}"},
    };
    ItemWorkshop workshop;
    workshop.addSprite("yes");
    workshop.addSprite("no");
    for (std::size_t i = 0; i < rows.size(); ++i) {
        workshop.addDefinition(std::to_string(i), '{' + rows[i].test + modelNode("no") + '}');
    }
    const Assets assets = workshop.load();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        INFO(rows[i].test);
        CHECK(spriteGiven(assets, "t:" + std::to_string(i) + rows[i].fits) == "item/yes");
        CHECK(spriteGiven(assets, "t:" + std::to_string(i) + rows[i].misses) == "item/no");
    }
}

TEST_CASE("Patterns are blended over the base, and equal shields share a draw call") {
    ItemWorkshop workshop = specialItems();
    Image half(2, 1);
    half.at(1, 0) = kWhite.withAlpha(51);
    addEntityPicture(workshop, "shield/shield_base", Image(4, 4, kWhite));
    addEntityPicture(workshop, "shield/base", Image(4, 4, kWhite));
    addEntityPicture(workshop, "shield/cross", half);
    const Assets assets = workshop.load();

    const std::vector<Batch> batches =
        batchesGiven(assets, {"t:shield[base_color=black,banner_patterns=[{pattern:cross,color:red}]]",
                              "t:shield{BlockEntityTag:{Base:15,Patterns:[{Pattern:cr,Color:14}]}}"});
    REQUIRE(batches.size() == 1);
    CHECK(batches[0].instances.size() == 2);
    CHECK(batches[0].material.texture.image().at(1, 3) == Color::fromRgb(0x1D1D21));
    CHECK(batches[0].material.texture.image().at(2, 3) == Color{58, 32, 34}); // A fifth of the way to B02E26.

    static_cast<void>(batchesGiven(assets, {"t:shield[banner_patterns=[{pattern:cros,color:red}]]"}));
    CHECK(contains(assets.diagnostics().list().back().message,
                   "pattern cros, so it is left out; did you mean cross?"));
}

TEST_CASE("A pot's sherds are on its back, left, right and front") {
    ItemWorkshop workshop = specialItems();
    addEntityPicture(workshop, "decorated_pot/heart_pottery_pattern", Image(16, 16, kSkinRed));
    const Assets assets = workshop.load();
    std::string sherds = "heart_pottery_sherd";
    for (const glm::vec3& side :
         {glm::vec3(0, 0, -1), glm::vec3(-1, 0, 0), glm::vec3(1, 0, 0), glm::vec3(0, 0, 1)}) {
        const std::vector<Batch> batches =
            batchesGiven(assets, {"t:decorated_pot[pot_decorations=[" + sherds + "]]"});
        const auto heart = std::ranges::find(batches, sherdTexture(assets, "heart_pottery_sherd"),
                                             [](const Batch& batch) { return batch.material.texture; });
        REQUIRE(heart != batches.end());
        REQUIRE(heart->mesh.quads().size() == 1);
        CHECK(gap(unpackNormal(unpackQuad(heart->mesh.quads()[0].vertices)[0].normal), side) < 0.02);
        sherds.insert(0, "brick,");
    }
}

TEST_CASE("A profile's skin comes from a folder, or else is a default") {
    TempDir folder;
    const std::string skin = pictureFile(Image(64, 64, kSkinRed));
    folder.writeFolder(
        "skins", {{"1f.png", skin}, {"sam.png", skin}, {"00000001-0000-0002-0000-0003ffffffff.png", skin}});
    folder.writeFolder("private", {{"a.png", skin}});
    ItemWorkshop workshop = specialItems();
    addEntityPicture(workshop, "player/wide/zuri", Image(64, 64, kWhite));
    const Assets assets =
        Assets::load({workshop.source()}, {.skins = skinsInFolder(folder.path() / "skins").value()}).value();
    const auto colorOf = [&](const std::string& components) {
        return batchesGiven(assets, {"t:player_head" + components}).at(0).material.texture.image().at(8, 8);
    };

    CHECK(colorOf("[profile=Sam]") == kSkinRed);
    CHECK(colorOf("[profile={id:[I;1,2,3,-1]}]") == kSkinRed);
    CHECK(colorOf("{SkullOwner:{Id:'00000001-0000-0002-0000-0003ffffffff'}}") == kSkinRed);
    // {"textures":{"SKIN":{"url":"a/1f"}}}
    CHECK(colorOf("{SkullOwner:{Properties:{textures:[{Value:"
                  "eyJ0ZXh0dXJlcyI6eyJTS0lOIjp7InVybCI6ImEvMWYifX19}]}}}") == kSkinRed);
    CHECK(colorOf("[profile={texture:'entity/player/wide/zuri',name:Sam}]") == kWhite);
    CHECK(batchesGiven(assets, {"t:player_head[profile=Sam]", "t:player_head{SkullOwner:Sam}"}).size() == 1);

    CHECK(colorOf("[profile='../private/a']") != kSkinRed);
    CHECK(colorOf("[profile={id:[I;0,0,0,-1]}]") == kWhite); // -1 mod 18 is 17, the last wide one.
    CHECK(contains(assets.diagnostics().list().back().message, "a default one is shown (2 times)"));
    CHECK(PlayerSkin::of(assets, {.name = "Sam", .arms = ArmWidth::Slim}).arms == ArmWidth::Slim);
    CHECK_FALSE(skinsInFolder(folder.path() / "absent"));
}

TEST_CASE("An item's custom models are listed with components that show them") {
    ItemWorkshop workshop;
    for (const char* name : {"plain", "a", "b", "c"}) {
        workshop.addSprite(name);
    }
    workshop.addDefinition(
        "new", R"({"type": "range_dispatch", "property": "custom_model_data", "index": 1, "entries": [
        {"threshold": 1.5, "model": )" +
                   modelNode("a") + R"(}, {"threshold": 2, "model": )" + modelNode("plain") + R"(}],
        "fallback": {"type": "select", "property": "custom_model_data", "cases": [{"when": "x\"y", "model":
            {"type": "condition", "property": "custom_model_data", "on_true": )" +
                   modelNode("b") + R"(, "on_false": )" + modelNode("c") + R"(}}], "fallback": )" +
                   modelNode("plain") + "}}");
    workshop.files["assets/minecraft/models/item/bow.json"] = R"({"parent": "t:item/plain", "overrides": [
        {"predicate": {"custom_model_data": 10000001}, "model": "t:item/a"},
        {"predicate": {"damaged": 0, "damage": 0.01}, "model": "t:item/b"},
        {"predicate": {"pulling": 1}, "model": "t:item/c"}]})";
    const Assets assets = workshop.load();
    std::string shown;
    for (const ResourceId item : {"t:new", "bow", "apple"}) {
        for (const CustomModel& model : customModelsOf(assets, item)) {
            shown += model.name + '=' + spriteGiven(assets, item.str() + model.components) + ' ';
        }
    }
    // A bow's 384 uses make 0.01 a damage of 3.84.
    CHECK(shown == "1.5=item/a x\"y_flag_0=item/b x\"y=item/c 10000001=item/a damage_4=item/b ");
}

} // namespace bakestone::test
