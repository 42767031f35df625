#include "fuzz/targets/targets.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/block/item_stack.hpp>
#include <bakestone/data/nbt.hpp>
#include <bakestone/entity/armor.hpp>

namespace bakestone::fuzz {
namespace {

/// The built-in pack without its pictures, and an item of each kind that shows a component.
Assets loadGiveAssets() {
    const PackSource blank = PackSource::fromMemory(
        "blank", {{"pack.mcmeta", R"({"filter": {"block": [{"path": "^textures/"}]}})"}});
    std::map<std::string, std::string> files = filesOf(R"(assets/minecraft/textures/item/stick.png
assets/minecraft/textures/entity/shield/base.png
assets/minecraft/textures/entity/shield/cross.png
assets/minecraft/textures/entity/equipment/humanoid/iron.png
assets/minecraft/textures/trims/entity/humanoid/eye.png
assets/minecraft/textures/palettes/trim_base.png
assets/minecraft/textures/palettes/trim/gold.png)");
    for (const std::string type : {"shield", "decorated_pot", "player_head"}) {
        files["assets/minecraft/items/" + type + ".json"] =
            R"({"model": {"type": "special", "base": "item/stick", "model": {"type": ")" + type + "\"}}}";
    }
    files["assets/minecraft/items/stick.json"] = R"({"model": {
        "type": "condition", "property": "component", "predicate": "custom_data", "value": "{a:[{b:1}]}",
        "on_true": {"type": "empty"},
        "on_false": {"type": "select", "property": "component", "component": "enchantments",
                     "cases": [{"when": {"sharpness": 1}, "model": {"type": "empty"}}],
                     "fallback": {"type": "model", "model": "item/stick"}}}})";
    return Assets::load({blank, PackSource::fromMemory("pack", std::move(files))}, {.limits = kLimits})
        .value();
}

} // namespace

/// As /give text and, if it is SNBT, as a saved stack.
bool runGive(std::string_view input) {
    constexpr int kInputsForEachLoad = 2000; // Faults pile up in the assets.
    static int inputs = 0;
    static Assets assets;
    if (inputs++ % kInputsForEachLoad == 0) {
        assets = loadGiveAssets();
    }
    const Result<ItemStack> stack = ItemStack::parse(assets, input).or_else([&](const Diagnostic& fault) {
        expect(!fault.message.empty(), "a refusal has a cause");
        return Nbt::fromSnbt(input, kLimits).map([](const Nbt& saved) {
            return ItemStack::read(assets, saved, [](const Diagnostic&) {});
        });
    });
    if (!stack) {
        return false;
    }
    static_cast<void>(Armor::of(assets, *stack));
    const Item item = stack->item(assets).value_or(Item());
    PoseStack poses;
    DrawList list;
    item.render(ItemDisplayContext::Gui, {poses, list});
    for (const Batch& batch : list.batches()) {
        for (const QuadVertices& quad : DrawList::flatten(batch)) {
            expectFinite(quad);
        }
    }
    return !item.empty();
}

} // namespace bakestone::fuzz
