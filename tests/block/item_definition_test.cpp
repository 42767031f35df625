#include "block/item_workshop.hpp"

namespace bakestone::test {
namespace {

using Display = ItemDisplayContext;

/// Has the flat models a, b and c.
ItemWorkshop letterWorkshop() {
    ItemWorkshop workshop;
    for (const char* name : {"a", "b", "c"}) {
        workshop.addSprite(name);
    }
    return workshop;
}

/// The last part of the name of each sprite that the item shows, in order.
std::string lettersShown(const Assets& assets, const ItemState& state = {}, Display display = Display::Gui) {
    std::string letters;
    for (const BakedQuad& quad : assets.item("t:thing", state).value().quads(display)) {
        if (quad.direction == Direction::South) {
            const std::string_view path = assets.atlas().sprite(quad.sprite).name.path();
            letters += path.substr(path.rfind('/') + 1);
        }
    }
    return letters;
}

Assets thingDefinedAs(const std::string& node) {
    ItemWorkshop workshop = letterWorkshop();
    workshop.addDefinition("thing", node);
    return workshop.load();
}

Assets conditionOn(const std::string& property) {
    return thingDefinedAs(R"({"type": "condition", )" + property + R"(, "on_true": )" + modelNode("a") +
                          R"(, "on_false": )" + modelNode("b") + "}");
}

Assets selectOn(const std::string& property, const std::string& when) {
    return thingDefinedAs(R"({"type": "select", )" + property + R"(, "cases": [{"when": )" + when +
                          R"(, "model": )" + modelNode("a") + R"(}], "fallback": )" + modelNode("b") + "}");
}

/// Shows a below 1, b from 1 and c from 2. The entries are out of order.
Assets rangeOn(const std::string& property) {
    return thingDefinedAs(R"({"type": "range_dispatch", )" + property +
                          R"(, "entries": [{"threshold": 2, "model": )" + modelNode("c") +
                          R"(}, {"threshold": 1, "model": )" + modelNode("b") + R"(}], "fallback": )" +
                          modelNode("a") + "}");
}

Color tintShown(const std::string& tint, const ItemState& state = {}) {
    const Assets assets =
        thingDefinedAs(R"({"type": "model", "model": "t:item/a", "tints": [)" + tint + "]}");
    return assets.item("t:thing", state).value().quads(Display::Gui).at(0).corners()[0].color;
}

} // namespace

TEST_CASE("A condition asks the item's state") {
    const auto [property, state] = GENERATE(table<std::string, ItemState>({
        {R"("property": "minecraft:using_item")", {.inUse = true}},
        {R"("property": "damaged")", {.damage = 1, .maxDamage = 10}},
        {R"("property": "broken")", {.damage = 9, .maxDamage = 10}},
        {R"("property": "custom_model_data", "index": 1)", {.customModelData = {.flags = {false, true}}}},
        {R"("property": "has_component", "component": "minecraft:dyed_color")", {.dye = kWhite}},
        {R"("property": "keybind_down", "keybind": "key.use")",
         {.properties = {{"keybind_down/key.use", "true"}}}},
        {R"("property": "mymod:hot")", {.properties = {{"mymod:hot", "true"}}}},
    }));
    CAPTURE(property);
    const Assets assets = conditionOn(property);
    CHECK(lettersShown(assets) == "b");
    CHECK(lettersShown(assets, state) == "a");
    CHECK_FALSE(assets.diagnostics().hasErrors());
}

TEST_CASE("A select finds its case by value, with or without the namespace") {
    const Assets trim = selectOn(R"("property": "trim_material")", R"("minecraft:gold")");
    CHECK(lettersShown(trim) == "b");
    CHECK(lettersShown(trim, {.properties = {{"trim_material", "gold"}}}) == "a");

    const Assets honey =
        selectOn(R"("property": "block_state", "block_state_property": "honey")", R"(["4", 5])");
    CHECK(lettersShown(honey, {.properties = {{"block_state/honey", "5"}}}) == "a");
    CHECK(lettersShown(honey, {.properties = {{"block_state/honey", "3"}}}) == "b");

    const Assets custom = selectOn(R"("property": "custom_model_data")", R"("ruby")");
    CHECK(lettersShown(custom, {.customModelData = {.strings = {"ruby"}}}) == "a");

    CHECK(lettersShown(selectOn(R"("property": "charge_type")", R"("none")")) == "a");

    const Assets place = selectOn(R"("property": "display_context")", R"(["gui", "on_shelf"])");
    CHECK(lettersShown(place, {}, Display::OnShelf) == "a");
    CHECK(lettersShown(place, {}, Display::Ground) == "b");
}

TEST_CASE("A range dispatch takes the last threshold at or below the scaled value") {
    const Assets damage = rangeOn(R"("property": "damage", "scale": 4)");
    CHECK(lettersShown(damage, {.damage = 1, .maxDamage = 8}) == "a");
    CHECK(lettersShown(damage, {.damage = 2, .maxDamage = 8}) == "b");
    CHECK(lettersShown(damage, {.damage = 7, .maxDamage = 8}) == "c");

    CHECK(lettersShown(rangeOn(R"("property": "count", "normalize": false)"), {.count = 2}) == "c");
    CHECK(lettersShown(rangeOn(R"("property": "use_duration")"), {.inUse = true, .useTicks = 1}) == "b");
    CHECK(lettersShown(rangeOn(R"("property": "use_cycle", "period": 10)"),
                       {.inUse = true, .useTicksLeft = 21}) == "b");
    CHECK(lettersShown(rangeOn(R"("property": "custom_model_data")"), {.customModelData = {.floats = {2}}}) ==
          "c");
    CHECK(lettersShown(rangeOn(R"("property": "compass", "scale": 4)"),
                       {.properties = {{"compass", "0.3"}}}) == "b");
}

TEST_CASE("A composite shows all of its models, each after the transformations above it") {
    const Assets assets = thingDefinedAs(
        R"({"type": "composite", "transformation": {"scale": [2, 2, 2]}, "models": [{"type": "empty"},
            {"type": "bundle/selected_item"}, )" +
        modelNode("a") + R"(, {"type": "model", "model": "t:item/b",
            "transformation": [1,0,0,1, 0,1,0,0, 0,0,1,0, 0,0,0,1]}]})");
    CHECK(lettersShown(assets) == "ab");
    CHECK(spansPixels(assets.item("t:thing").value().quads(Display::Gui), {0, 0, 15}, {64, 32, 17}));
}

TEST_CASE("Each tint source has its default, and takes the item's own colour") {
    const Color own{1, 2, 3};
    const auto [source, state] = GENERATE_COPY(table<std::string, ItemState>({
        {"dye", {.dye = own}},
        {"potion", {.potionColor = own}},
        {"firework", {.fireworkColor = own}},
        {"map_color", {.mapColor = own}},
        {"team", {.teamColor = own}},
        {"custom_model_data", {.customModelData = {.colors = {own}}}},
    }));
    const std::string tint = R"({"type": ")" + source + R"(", "default": -13083194})";
    CHECK(tintShown(tint) == Color::fromRgb(0x385DC6));
    CHECK(tintShown(tint, state) == own);
}

TEST_CASE("Constant and grass tints need no state") {
    CHECK(tintShown(R"({"type": "constant", "value": [1, 0, 0.2]})") == Color{255, 0, 51});
    CHECK(tintShown(R"({"type": "grass", "temperature": 1, "downfall": 0})") ==
          Assets::load().value().climateColor(Tint::Source::Grass, 1.0F, 0.0F));
}

TEST_CASE("A faulty definition shows the placeholder and names the cause") {
    const auto [node, cause] = GENERATE(table<std::string, std::string>({
        {R"({"type": "modle"})", "did you mean model?"},
        {R"({"type": "model"})", "no \"model\""},
        {R"({"type": "model", "model": "t:item/gone"})", "t:item/gone"},
        {R"({"type": "special", "base": "t:item/a", "model": {"type": "chset"}})", "did you mean chest?"},
        {R"({"type": "select", "property": "main_hand", "cases": []})", "fallback"},
        {R"("t:item/a")", "is wanted here"},
    }));
    const Assets assets = thingDefinedAs(node);
    CHECK(lettersShown(assets) == "missingno");
    const std::string faults = report(assets.diagnostics());
    CAPTURE(faults);
    CHECK(contains(faults, cause));
    CHECK(contains(faults, "items/thing.json:1"));
}

TEST_CASE("Of older overrides, the last that fits wins") {
    ItemWorkshop workshop = letterWorkshop();
    workshop.add("models/item/thing.json", R"({"parent": "t:item/a", "overrides": [
        {"predicate": {"pulling": 1}, "model": "t:item/b"},
        {"predicate": {"pulling": 1, "pull": 0.5}, "model": "t:item/c"},
        {"predicate": {"custom_model_data": 7}, "model": "t:item/c"},
        {"predicate": {"trim_type": 0.6}, "model": "t:item/b"},
        {"predicate": {"mymod:unknown": 0}, "model": "t:item/c"}]})");
    const Assets assets = workshop.load();
    CHECK(lettersShown(assets) == "a");
    CHECK(lettersShown(assets, {.inUse = true, .useTicks = 9}) == "b");
    CHECK(lettersShown(assets, {.inUse = true, .useTicks = 10}) == "c");
    CHECK(lettersShown(assets, {.customModelData = {.floats = {8}}}) == "c");
    CHECK(lettersShown(assets, {.properties = {{"trim_material", "gold"}}}) == "b");

    const std::vector<ResourceId> ids = assets.itemIds();
    CHECK(std::ranges::count(ids, ResourceId("t:thing")) == 1);
    CHECK(std::ranges::count(ids, ResourceId("t:b")) == 0);
}

TEST_CASE("A higher pack's model wins before a lower pack's definition") {
    ItemWorkshop lower = letterWorkshop();
    lower.addDefinition("thing", modelNode("a"));
    lower.add("models/item/thing.json", R"({"parent": "t:item/c"})");
    ItemWorkshop higher;
    higher.add("models/item/thing.json", R"({"parent": "t:item/b"})");

    CHECK(lettersShown(lower.load()) == "a");
    CHECK(lettersShown(Assets::load({lower.source(), higher.source()}).value()) == "b");
    CHECK(lettersShown(Assets::load({higher.source(), lower.source()}).value()) == "a");
}

} // namespace bakestone::test
