#include "scene.hpp"
#include "support/test.hpp"

#include <bakestone/text/pack_font.hpp>
#include <bakestone/text/text_reader.hpp>

#include <glm/ext/matrix_transform.hpp>

namespace bakestone::golden {
namespace {

TEST_CASE("Golden: our alphabets and styles, and text in the world at dusk") {
    Scene scene;
    scene.environment.timeOfDay = 18.3F;
    scene.layFloor("stone");
    scene.fill({-2, 0, -1}, {-1, 0, -1}, "oak_planks");
    scene.look({0.5, 1.6, 5.0}, {0.0, 1.3, 0.0});
    const Font font = packFont(scene.assets);
    const auto write = [&](const StyledText& text, const glm::vec3& at, TextStyle style) {
        style.scale = 0.025F;
        style.align = TextAlign::Center;
        font.addText(scene.list, text, glm::translate(glm::mat4(1.0F), at), style);
    };
    write(StyledText("In the dusk"), {-1.0F, 0.9F, 0.0F}, {.light = Light{}, .finish = TextFinish::Painted});
    write(StyledText("§eGlows §lon"), {-1.0F, 0.5F, 0.0F},
          {.light = kFullBright, .outline = Color{90, 30, 0}, .finish = TextFinish::Painted});
    write(readJsonText(R"([{"sprite": "item/apple"}, {"text": " wrapped on a plate", "color": "aqua"}])")
              .value(),
          {1.0F, 0.9F, 0.0F},
          {.shadow = true,
           .wrapWidth = 56.0F,
           .lineHeight = 10.0F,
           .background = {0, 0, 0, 128},
           .finish = TextFinish::Standing});

    scene.hud.addText(
        font,
        "Příliš žluťoučký kůň, Größe, façade\nΞεσκεπάζω την ψυχοφθόρα\nСъешь же ещё этих булок\n"
        "§6§lbold§r §oitalic§r §nunder§r §c§mstruck§r §khidden",
        {8, 10}, {.scale = 2.0F, .shadow = true, .lineHeight = 12.0F});
    scene.check("text");
}

} // namespace
} // namespace bakestone::golden
