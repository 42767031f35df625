#include "game/view/view.hpp"

#include "game/view/palette.hpp"

namespace game {
namespace {

Environment rainyDusk() {
    return {.timeOfDay = 18.25F,
            .brightness = 0.5F,
            .sky = true,
            .rain = 0.8F,
            .fog = Fog{.start = 18.0F, .end = 48.0F, .color = Color::fromRgb(0x3A3858)},
            .reflection = Reflection{.height = kWaterHeight,
                                     .layers = kDefaultLayer,
                                     .strength = 0.7F,
                                     .wetness = 0.7F,
                                     .ripples = 0.6F,
                                     .resolution = 0.75F}};
}

} // namespace

View::View(const Content& content, Game& game)
    : game_(game), hunter_(content), cast_(content), gunfire_(content.assets), effects_(content.assets, game),
      glows_(content.assets, game.level()), rain_(content.assets, {.density = 1.7F, .splashes = 1.3F}),
      overlay_(content.assets, game), environment_(rainyDusk()) {
    camera_.jumpTo(game.round().hunter.body.position);
    game.events.restarted.connect([this] { camera_.jumpTo(game_.round().hunter.body.position); });
    game.events.fired.connect([this](const Shot& shot) {
        hunter_.recoil();
        gunfire_.addShot(shot, hunter_.muzzle().origin);
        camera_.shake(0.012 * specOf(game_.round().hunter.gun).gun.knockBack);
    });
    game.events.blasted.connect([this](const Blast& blast) {
        camera_.shake(blast.stage == Blast::Stage::Boom ? 0.07 * blast.radius : 0.0);
    });
}

void View::update(float seconds, float partialTick, const glm::vec2& cursor) {
    partialTick_ = partialTick;
    cursor_ = cursor;
    environment_.time += seconds;
    hunter_.update(game_.round().hunter, partialTick, seconds);
    camera_.update(hunter_.look().position, cursor, seconds);
    gunfire_.update(seconds);
    effects_.update(seconds);
    overlay_.update(seconds);
}

const DrawList& View::compose() {
    list_.clear(camera_.focus());
    const RenderContext context{poses_, list_, &game_.terrain(), partialTick_};
    hunter_.render(context);
    cast_.render(game_.round(), context);
    glows_.render(game_.round(), context);
    gunfire_.render(game_.round(), hunter_.look().position, hunter_.muzzle(), context);
    effects_.render(list_);

    list_.setLayers(kUnmirrored);
    rain_.update(camera_.focus(), game_.terrain());
    rain_.render(list_, environment_);
    return list_;
}

void View::draw(gl::Renderer& renderer, const glm::ivec2& size) {
    const Camera camera = camera_.shaken(static_cast<float>(size.x) / static_cast<float>(size.y));
    renderer.draw(camera, environment_, game_.terrain(), compose());
    renderer.draw(overlay_.layOut(camera, size, cursor_, partialTick_));
}

} // namespace game
