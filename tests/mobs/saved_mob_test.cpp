#include "entity/fixtures.hpp"
#include "mobs/saved_fixtures.hpp"
#include "support/files.hpp"

#include <bakestone/entity/mobs.hpp>

#include <algorithm>

namespace bakestone::test {
namespace {

bool wearsArmorIn(const MobState& mob, ArmorSlot slot) {
    return static_cast<bool>(mob.armor[static_cast<std::size_t>(slot)]);
}

/// A kind whose one value, "v", has that entry.
PackSource packWithSavedValue(const std::map<std::string, std::string>& entries) {
    Files files;
    for (const auto& [name, entry] : entries) {
        files["assets/minecraft/mob_kinds/" + name + ".json"] =
            "{\"parent\": \"blaze\",\n\"values\": {\"v\": " + entry + "}}";
    }
    return PackSource::fromMemory("p", files);
}

} // namespace

TEST_CASE("A save gives a mob its age, facing, size and times") {
    SaveProbe probe;
    CHECK(probe.read("cow", "{Age:-24000}").baby);
    CHECK_FALSE(probe.read("cow", "{Age:6000}", {.baby = true}).baby);
    CHECK(probe.read("zombie", "{IsBaby:true}").baby);
    CHECK_FALSE(probe.read("creeper", "{Age:-1}").baby);
    CHECK(probe.read("fox", "{Crouching:1b}").crouching);

    const MobState mob =
        probe.read("zombie", "{Rotation:[450f,-20f],LeftHanded:1b,HurtTime:7s,DeathTime:3s}");
    CHECK(mob.bodyYaw == 90.0F);
    CHECK(mob.headYaw == 90.0F);
    CHECK(mob.pitch == -20.0F);
    CHECK(mob.leftHanded);
    CHECK(mob.hurtTime == 7);
    CHECK(mob.deathTime == 3);

    CHECK(
        probe.read("cow", R"({attributes:[{id:"max_health",base:9},{id:"minecraft:scale",base:2}]})").scale ==
        2.0F);
    CHECK(probe.read("cow", "{Attributes:[{Name:generic.scale,Base:1e300}]}").scale == 16.0F);
    CHECK(probe
              .read("cow", "{attributes:[{id:scale,base:1,modifiers:[{amount:1,operation:add_value},"
                           "{amount:.5,operation:add_multiplied_total}]}]}")
              .scale == 3.0F);
    CHECK(report(probe.assets.diagnostics()) == "");
}

TEST_CASE("What a save does not mention is left alone") {
    SaveProbe probe;
    MobState before{
        .bodyYaw = 30.0F, .scale = 2.0F, .baby = true, .mainHand = probe.assets.item("stick").value()};
    before.values.set("variant", "black");
    const MobState after = probe.read("horse", "{equipment:{saddle:{id:saddle}}}", before);
    CHECK(after.bodyYaw == 30.0F);
    CHECK(after.scale == 2.0F);
    CHECK(after.baby);
    CHECK(after.mainHand.id() == "stick");
    CHECK(spelt(after.values) == "saddle=saddle variant=black");
}

TEST_CASE("A save's gear is read in its old and new spellings") {
    SaveProbe probe;
    for (const std::string_view gear :
         {"{equipment:{mainhand:{id:iron_sword,count:1},offhand:{id:apple},feet:{id:iron_boots},"
          "chest:{id:iron_boots},head:{id:carved_pumpkin}}}",
          R"({HandItems:[{id:"minecraft:iron_sword",Count:1b},{id:apple,Count:2b}],)"
          "ArmorItems:[{id:iron_boots,Count:1b},{},{id:iron_chestplate,Count:0b},{id:carved_pumpkin,Count:1b}"
          "]}"}) {
        INFO(gear);
        const MobState mob = probe.read("zombie", gear);
        CHECK(probe.faults == "");
        CHECK(mob.mainHand.id() == "iron_sword");
        CHECK(mob.offHand.id() == "apple");
        CHECK(mob.headItem.id() == "carved_pumpkin");
        CHECK(wearsArmorIn(mob, ArmorSlot::Feet));
        CHECK(std::ranges::count(mob.armor, Armor()) == 3);
    }
    for (const std::string_view helmet :
         {"{id:iron_helmet}", "{id:stone,components:{equippable:{slot:head,asset_id:iron}}}"}) {
        const MobState mob = probe.read("zombie", fmt::format("{{equipment:{{head:{}}}}}", helmet));
        CHECK(wearsArmorIn(mob, ArmorSlot::Head));
        CHECK(mob.headItem.empty());
    }
    probe.check({
        {"pig", "{Saddle:1b}", "saddle=saddle"},
        {"pig", "{Saddle:0b}", "saddle=none"},
        {"horse", "{SaddleItem:{id:saddle,Count:1b},Passengers:[{}]}", "ridden=1 saddle=saddle"},
        {"horse", "{ArmorItem:{id:golden_horse_armor}}", "body=gold body_dye=-1 body_glint=0"},
        {"horse", "{ArmorItem:{id:leather_horse_armor,tag:{display:{color:255}}}}",
         "body=leather body_dye=255 body_glint=0"},
        {"horse", R"({body_armor_item:{id:leather_horse_armor,components:{"minecraft:dyed_color":{rgb:7}}}})",
         "body=leather body_dye=7 body_glint=0"},
        {"horse", R"({equipment:{body:{id:"mod:ruby_horse_armor",components:{dyed_color:[0f,1f,0f]}}}})",
         "body=mod:ruby body_dye=65280 body_glint=0"},
        {"llama", "{DecorItem:{id:red_carpet}}", "body=red_carpet"},
        {"wolf", "{equipment:{body:{id:wolf_armor,components:{damage:20}}}}",
         "body=armadillo_scute body_dye=-1 body_glint=0 cracks=medium"},
    });
}

TEST_CASE("Saved leather is drawn in its dye") {
    SaveProbe probe;
    const auto renderer = makeMobRenderer(probe.assets, "zombie").value();
    const auto showsGreen = [&](std::string_view components) {
        Canvas canvas;
        renderer->render(probe.read("zombie", fmt::format("{{equipment:{{legs:{{id:leather_leggings,{}}}}}}}",
                                                          components)),
                         canvas.context);
        return std::ranges::any_of(
            canvas.vertices(), [](const Vertex& corner) { return corner.color == Color::fromRgb(0x00FF00); });
    };
    CHECK(showsGreen("components:{dyed_color:0x00FF00}"));
    CHECK(showsGreen("tag:{display:{color:65280}}"));
    CHECK_FALSE(showsGreen(""));
}

TEST_CASE("Any saved mob may be upside down, unseen, shaking or asleep") {
    SaveProbe().check({
        {"cow", "{CustomName:Dinnerbone}", "upside_down=1"},
        {"cow", R"({CustomName:'{"text":"Grumm"}'})", "upside_down=1"},
        {"cow", R"({CustomName:'"Grumm"'})", "upside_down=1"},
        {"cow", R"({CustomName:{text:Dinner,color:red,extra:[bo,{text:ne}]}})", "upside_down=1"},
        {"cow", R"({CustomName:"\u00a7cGrumm"})", "upside_down=1"},
        {"cow", R"({CustomName:"[Grumm"})", "upside_down=0"},
        {"cow", R"({active_effects:[{id:speed},{id:"minecraft:invisibility"}]})", "invisible=1"},
        {"cow", "{ActiveEffects:[{Id:14b}]}", "invisible=1"},
        {"cow", "{ActiveEffects:[{Id:1}]}", ""},
        {"cow", "{TicksFrozen:140}", "shaking=1"},
        {"zombie", "{DrownedConversionTime:-1,TicksFrozen:139}", "shaking=0"},
        {"zombie", "{DrownedConversionTime:200}", "shaking=1"},
        {"cow", "{sleeping_pos:[I;1,2,3],Rotation:[-100f,0f]}", "bed=north"},
    });
}

TEST_CASE("Saved animals have their looks") {
    SaveProbe().check({
        {"cow", R"({variant:"minecraft:cold"})", "variant=cold"},
        {"sheep", "{Color:14b,Sheared:1b}", "color=red sheared=1"},
        {"sheep", "{CustomName:jeb_}", "rainbow=1 upside_down=0"},
        {"horse", "{Variant:772}", "markings=white_dots variant=black"},
        {"horse", "{Variant:0x0608}", "markings=white variant=creamy"},
        {"trader_llama", "{Variant:9,ChestedHorse:1b}", "chest=1 variant=gray"},
        {"panda", "{MainGene:lazy,HiddenGene:brown}", "variant=lazy"},
        {"panda", "{MainGene:brown,HiddenGene:weak}", "variant=normal"},
        {"panda", "{MainGene:brown,HiddenGene:brown}", "variant=brown"},
        {"rabbit", "{RabbitType:99}", "variant=evil"},
        {"rabbit", "{RabbitType:4,CustomName:Bun}", "upside_down=0 variant=gold"},
        {"rabbit", "{RabbitType:4,CustomName:Toast}", "upside_down=0 variant=toast"},
        {"wolf", "{Owner:[I;1,2,3,4],CollarColor:11b,Sitting:1b,Health:10f}",
         "collar=blue health=0.25 sitting=1 tame=1"},
        {"wolf", R"({Health:10f,Attributes:[{Name:"minecraft:generic.max_health",Base:20d}]})", "health=0.5"},
        {"wolf", "{anger_end_time:-1L}", "angry=0"},
        {"wolf", "{AngerTime:400}", "angry=1"},
        {"camel", "{LastPoseTick:-5000000000L}", "sitting=1"},
        {"armadillo", "{state:scared}", "rolled=1"},
        {"turtle", "{HasEgg:1b}", "egg=1"},
    });
}

TEST_CASE("Saved people, creatures and things have their looks") {
    SaveProbe().check({
        {"villager", R"({VillagerData:{type:snow,profession:"minecraft:mason",level:99}})",
         "level=5 profession=mason type=snow"},
        {"enderman", "{carriedBlockState:{Name:grass_block,Properties:{snowy:'true'}}}",
         "block=grass_block[snowy=true]"},
        {"iron_golem", "{Health:75f}", "cracks=none"},
        {"iron_golem", "{Health:49f}", "cracks=medium"},
        {"iron_golem", "{Health:49f,attributes:[{id:max_health,base:200}]}", "cracks=high"},
        {"armor_stand", "{NoBasePlate:1b,Invisible:1b,Pose:{LeftArm:[10f,20f,30f]}}",
         "base_plate=0 invisible=1 left_arm_x=10 left_arm_y=20 left_arm_z=30"},
        {"mannequin", "{hidden_layers:[hat,left_pants_leg],pose:fall_flying}",
         "glide=1 hat=0 left_pants=0 swim=0"},
        {"slime", "{Size:3}", "size=4"},
        {"phantom", "{Size:5}", "size=5"},
        {"shulker", "{Color:16b,Peek:30b,AttachFace:4b}", "attached=west color=none peek=0.3"},
        {"bat", "{BatFlags:3b}", "hanging=1"},
        {"bee", "{HasStung:1b,HasNectar:1b}", "nectar=1 stinger=0"},
        {"wither", "{Health:150f,Invul:0,Invulnerable:1b}", "invulnerable=0 powered=1 spawning=0"},
        // The game's clownfish: an orange and white kob. Then a large fish, the sixth of its patterns.
        {"tropical_fish", "{Variant:65536}", "color=orange pattern=kob pattern_color=white"},
        {"tropical_fish", "{Variant:0x0E0B0501}", "color=blue pattern=clayfish pattern_color=red"},
        {"sulfur_cube", "{equipment:{body:{id:stone}}}", "block=stone"},
        {"chest_minecart", "{DisplayState:{Name:tnt},DisplayOffset:3}", "block=tnt block_offset=3"},
        {"trident", R"({item:{id:trident,components:{"minecraft:enchantments":{loyalty:1}}}})",
         "enchanted=1"},
    });
}

TEST_CASE("A bad key of a save is named, and costs only itself") {
    SaveProbe probe;
    probe.check({
        {"sheep", "{Color:16,Sheared:1b}", "sheared=1", "Color is 16, which is not from 0 to 15"},
        {"sheep", "{Color:3,Sheared:yes}", "color=light_blue",
         R"(Sheared is "yes", which is not true or false)"},
        {"cow", "{variant:could}", "",
         R"(variant is "could", which is not one of temperate, cold, warm; did you mean cold?)"},
        {"cow", "{Age:young}", "", R"(Age is "young", which is not a number)"},
        {"cow", "{Rotation:90}", "", "Rotation is 90, which is not a yaw and a pitch such as [90f,0f]"},
        {"cow", "[1]", "", "the whole is [1], which is not a compound"},
        {"llama", "{Variant:[1]}", "", "Variant is [1], which is not one of creamy, white, brown, gray"},
        {"rabbit", "{RabbitType:gold}", "", R"(RabbitType is "gold", which is not a number)"},
        {"pig", "{equipment:{saddle:1b}}", "",
         "in the saddle slot, an item is 1b, which is not a stack such as {id:stone}"},
        {"pig", "{equipment:{saddle:{id:sadle}}}", "saddle=none",
         "minecraft:sadle is not drawn in the saddle slot"},
        {"pig", "{HandItems:{id:stone}}", "", R"(HandItems is {id:"stone"}, which is not a list)"},
    });
    const MobState mob =
        probe.read("zombie", "{equipment:{mainhand:{id:iron_swrd},offhand:{id:apple},hat:{}}}");
    CHECK(contains(probe.faults, "did you mean minecraft:iron_sword?"));
    CHECK(contains(probe.faults, "equipment has no slot \"hat\""));
    CHECK(mob.offHand.id() == "apple");
}

TEST_CASE("A misspelt key gets a suggestion, and the game's other keys get none") {
    SaveProbe().check({
        {"sheep", "{Colour:14}", "", "nothing reads the key Colour; did you mean Color?"},
        {"sheep", "{color:14}", "", "nothing reads the key color; did you mean Color?"},
        {"sheep", "{Baby:1}", "", "nothing reads the key Baby; did you mean IsBaby, or an Age below 0?"},
        {"wolf", "{collar:11}", "", "nothing reads the key collar; did you mean CollarColor?"},
        {"sheep", "{NoAI:1b,Pos:[0d,0d,0d],Silent:1b,PersistenceRequired:1b,Health:8f,CustomNameVisible:1b}",
         ""},
        {"horse", "{Tame:1b,Temper:5,ArmorDropChances:[],HandDropChances:[],drop_chances:{}}", ""},
        {"sheep", "{Motion:[0d,0d,0d],Air:300s,Colors:3}", ""},
    });
}

TEST_CASE("A pack's rule may take bits, scale a number and look into a list") {
    SaveProbe probe{
        .assets =
            Assets::load(
                {packWithSavedValue(
                    {{"bits",
                      R"({"default": 0, "nbt": {"key": "N", "bits": [4, 3], "times": 0.5, "plus": 1}})"},
                     {"path", R"({"default": 0, "nbt": "A.b[k=x.y].c[1]"})"},
                     {"block", R"({"default": "none", "nbt": {"key": "B", "read": "block"}})"},
                     {"item", R"({"default": false, "nbt": {"slot": "offhand", "read": "item"}})"}})})
                .value()};
    probe.check({
        {"bits", "{N:0b11011111}", "v=3.5"},
        {"bits", "{N:-1}", "v=4.5"},
        {"path", "{A:{b:[{k:z,c:[1,2]},{k:x.y,c:[3,4]}]}}", "v=4"},
        {"path", "{A:{b:[{k:x.y,c:[0d,1e99]}]}}", "",
         "A.b[k=x.y].c[1] is 1e+99d, which is not a number that can be drawn"},
        {"block", R"({B:{Name:"minecraft:oak_log",Properties:{axis:x}}})", "v=oak_log[axis=x]"},
        {"block", "{B:{Name:air}}", "v=none"},
        {"block", "{B:7}", "", "B is 7, which is not a block such as {Name:stone}"},
        {"item", "{HandItems:[{},{id:apple}]}", "v=1"},
        {"item", "{HandItems:[{},{}]}", "v=0"},
    });
}

TEST_CASE("A bad rule is refused at its line when the kind is loaded") {
    const std::map<std::string, std::string> faults = {
        {"7", "a rule must be a key or an object"},
        {R"("A..b")", "a key must be a path"},
        {R"("A[x")", "a key must be a path"},
        {R"({"byte": 1})", R"(either "key" or "slot")"},
        {R"({"key": "A", "tims": 2})", "did you mean times?"},
        {R"({"key": "A", "byte": 4})", "a byte is from 0 to 3"},
        {R"({"key": "A", "plus": "1"})", "plus must be a number"},
        {R"({"key": "A", "clamp": [2, 1]})", "the lower number first"},
        {R"({"key": "A", "read": "dye"})", "a slot is read as"},
        {R"({"slot": "sadle"})", "did you mean saddle?"},
        {R"({"key": "A", "is": 1})", "is for a flag"},
        {R"({"key": "A", "below": {"5": "red", "2": "blue"}})", "the lowest first"},
        {R"({"key": "A", "cases": {"1": {"key": "B", "else": "bleu"}}})", "did you mean blue?"},
        {R"({"key": "A", "else": true})", "a result must be a word"}};
    std::map<std::string, std::string> entries;
    for (const auto& [rule, fault] : faults) {
        entries[fmt::format("k{}", entries.size())] = R"({"choices": ["red", "blue"], "nbt": )" + rule + "}";
    }
    const Assets assets = Assets::load({packWithSavedValue(entries)}).value();
    int number = 0;
    for (const auto& [rule, fault] : faults) {
        const Result<MobKind> kind = MobKind::load(assets, fmt::format("k{}", number++));
        INFO(rule << (kind ? "" : kind.error().message));
        REQUIRE_FALSE(kind);
        CHECK(kind.error().line == 2);
        CHECK(contains(kind.error().message, fault));
    }
}

} // namespace bakestone::test

TEST_CASE("A whole save takes away what it no longer mentions") {
    test::SaveProbe probe;
    const MobState saddled = probe.read("pig", R"({Saddle:1b,CustomName:"Grumm",Age:-5})");
    REQUIRE(test::spelt(saddled.values) == "saddle=saddle upside_down=1");
    CHECK(test::spelt(probe.read("pig", "{Air:300s}", saddled).values) == "saddle=saddle upside_down=1");
    const MobState later = probe.read("pig", "{Motion:[0d,0d,0d],Air:300s}", saddled);
    CHECK(later.values.empty());
    CHECK_FALSE(later.baby);
}
