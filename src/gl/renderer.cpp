#include <bakestone/gl/renderer.hpp>

#include "core/safely_finite.hpp"
#include "gl/blended_pass.hpp"
#include "gl/capture_target.hpp"
#include "gl/context_mark.hpp"
#include "gl/mirror.hpp"
#include "gl/state_guard.hpp"

#include <bakestone/core/hud.hpp>
#include <bakestone/core/precondition.hpp>
#include <bakestone/terrain/piece.hpp>

#include <glm/ext/matrix_clip_space.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace bakestone::gl {
namespace {

/// Gives a variable another value for its own lifetime.
template <class T>
class Override {
public:
    Override(T& variable, T value) : variable_(variable), before_(std::exchange(variable, value)) {}
    Override(const Override&) = delete;
    Override& operator=(const Override&) = delete;
    ~Override() { variable_ = before_; }

private:
    T& variable_;
    T before_;
};

/// Shows a flat panel's pixels one to one.
Hud::Scene wholeScreen(const glm::ivec2& size, int depth) {
    const glm::vec2 extent = size;
    return {.area = {0, 0, size.x, size.y},
            .camera = {.projection = glm::orthoRH_NO(0.0F, extent.x, extent.y, 0.0F,
                                                     -1.0F - static_cast<float>(depth), 1.0F)}};
}

/// A viewport is x, y, width and height, from the bottom left.
glm::ivec4 viewportOf(const PixelRect& area, const glm::ivec4& screen, int scale) {
    return {screen.x + area.x * scale, screen.y + screen.w - (area.y + area.height) * scale,
            area.width * scale, area.height * scale};
}

glm::ivec4 overlapOfViewports(const glm::ivec4& a, const glm::ivec4& b) {
    const glm::ivec2 low(std::max(a.x, b.x), std::max(a.y, b.y));
    const glm::ivec2 high(std::min(a.x + a.z, b.x + b.z), std::min(a.y + a.w, b.y + b.w));
    return {low, high - low};
}

} // namespace

struct Renderer::Impl {
    Impl(const Device& opened, const RendererOptions& chosen) : device(opened), options(chosen) {}
    Impl(const Impl&) = delete;
    Impl& operator=(const Impl&) = delete;
    /// Another context has objects of its own under our numbers.
    ~Impl() { device.lost = device.lost || !context.isCurrent(); }

    Device device;
    ContextMark context{device};
    RendererOptions options;
    Pipeline pipeline{device};
    BatchPainter batches{device, pipeline};
    TerrainPainter terrains{device, pipeline};
    BlendedPass blended{batches, terrains};
    CaptureTarget target{device};
    Mirror mirror{device};
    const CaptureOptions* capturing = nullptr;
    bool skyIsDrawn = false; ///< By an earlier piece, whose blended things it would cover.
    double time = 0.0;       ///< Of the latest frame.

    [[nodiscard]] StateGuard guard() const { return {device, options.preserveState}; }

    [[nodiscard]] Result<void> checkContext() const {
        if (context.isCurrent()) {
            return {};
        }
        const Diagnostic fault{.message = "nothing is drawn while the renderer's own context is not current"};
        device.diagnostics->add(fault);
        return fail(fault);
    }

    [[nodiscard]] int supersample() const { return capturing != nullptr ? capturing->supersample : 1; }

    void beginFrame() {
        device.stats = {};
        pipeline.sweep();
        batches.sweep();
        mirror.sweep();
        const bool complete = capturing != nullptr && capturing->complete;
        terrains.beginFrame(complete ? std::nullopt : std::optional(options.uploadBudget));
    }

    /// Confines drawing to `box`, and clears it: with no colour, only its depth.
    void clear(const glm::ivec4& box, const std::optional<Color>& color) const {
        const Api& gl = device.gl;
        gl.Enable(GL_SCISSOR_TEST);
        gl.Scissor(box.x, box.y, box.z, box.w);
        if (color) {
            const float alpha = static_cast<float>(color->a) / 255.0F;
            const glm::vec4 premultiplied = glm::vec4(color->r, color->g, color->b, 255.0F) / 255.0F * alpha;
            gl.ClearBufferfv(GL_COLOR, 0, &premultiplied.x);
        }
        constexpr float kFarthest = 1.0F;
        gl.DepthMask(GL_TRUE);
        gl.ClearBufferfv(GL_DEPTH, 0, &kFarthest);
    }

    void draw(const View& view, const Terrain* terrain) {
        const bool showsTerrain = terrain != nullptr && (view.options.layers & kDefaultLayer) != 0;
        pipeline.begin(view);
        batches.begin(view);
        if (showsTerrain) {
            terrains.prepare(view, *terrain);
        }
        if (view.options.pass != Pass::Translucent) {
            if (showsTerrain) {
                terrains.drawOpaque();
            }
            if (view.environment.sky && !skyIsDrawn) {
                pipeline.drawSky();
            }
            batches.drawOpaque(view);
        }
        if (view.options.pass != Pass::Opaque) {
            blended.draw(view,
                         showsTerrain ? terrains.translucentSections() : std::span<ResidentSection* const>());
        }
    }

    /// Draws what `view` sees in its reflection, unless its opaque pass has. False if it has no such picture.
    bool fillMirror(const View& view, const Terrain* terrain) {
        if (!Mirror::isNeeded(view.camera, view.environment)) {
            return false;
        }
        if (mirror.holds(view)) {
            return true;
        }
        const TargetGuard hostTarget(device);
        if (!mirror.begin(view)) {
            return false;
        }
        clear(device.viewport(), kTransparent);
        device.gl.Disable(GL_SCISSOR_TEST);
        const Reflection& reflection = *view.environment.reflection;
        const DrawOptions shown{.layers = view.options.layers & reflection.layers,
                                .culling = view.options.culling};
        draw({Mirror::cameraFor(view.camera, reflection.height), view.environment, view.list, shown,
              view.time, view.supersample, true},
             terrain);
        return true;
    }

    /// A window of no height gives a camera with a NaN in it.
    [[nodiscard]] bool canDraw(const Camera& camera, const DrawList& list) const {
        const bool finite =
            isSafelyFinite(camera.viewProjection()) && isSafelyFinite(list.relative(camera.position));
        if (!finite) {
            device.diagnostics->warn("", "nothing is drawn while a camera or a list's origin is not finite");
        }
        return finite;
    }

    void drawWorld(const Camera& camera, const Environment& environment, const Terrain* terrain,
                   const DrawList& list, const DrawOptions& drawOptions) {
        if (!checkContext()) {
            return;
        }
        const StateGuard hostState = guard();
        if (drawOptions.pass != Pass::Translucent) {
            beginFrame();
        }
        if (!canDraw(camera, list)) {
            return;
        }
        time = std::isfinite(environment.time) ? environment.time : 0.0;
        View view{camera, environment, list, drawOptions, time, supersample()};
        if (fillMirror(view, terrain)) {
            view.mirrorShare = mirror.bindPicture();
        }
        draw(view, terrain);
    }

    void drawPanel(const Hud::Panel& panel, const glm::ivec4& screen) {
        const Hud::Scene scene =
            panel.scene.value_or(wholeScreen(glm::ivec2(screen.z, screen.w) / supersample(), panel.depth));
        const glm::ivec4 box = viewportOf(scene.area, screen, supersample());
        const glm::ivec4 shown = overlapOfViewports(box, screen);
        if (shown.z > 0 && shown.w > 0 && canDraw(scene.camera, panel.list)) {
            device.gl.Viewport(box.x, box.y, box.z, box.w);
            clear(shown, std::nullopt);
            draw({scene.camera, scene.environment, panel.list, {}, time, supersample()}, nullptr);
        }
    }
};

Result<Renderer> Renderer::create(const Loader& loader, const RendererOptions& options) {
    return Device::open(loader).map([&](const Device& device) {
        const StateGuard guard(device, options.preserveState);
        return Renderer(std::make_unique<Impl>(device, options));
    });
}

Renderer::Renderer(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::abandon() {
    if (impl_) {
        impl_->device.lost = true;
        impl_.reset();
    }
}

void Renderer::setViewport(const glm::ivec2& size) {
    impl_->device.gl.Viewport(0, 0, size.x, size.y);
}

void Renderer::clear(Color color) {
    if (!impl_->checkContext()) {
        return;
    }
    const StateGuard guard = impl_->guard();
    impl_->clear(impl_->device.viewport(), color);
}

void Renderer::draw(const Camera& camera, const Environment& environment, const Terrain& terrain,
                    const DrawList& list, const DrawOptions& options) {
    impl_->drawWorld(camera, environment, &terrain, list, options);
}

void Renderer::draw(const Camera& camera, const Environment& environment, const DrawList& list,
                    const DrawOptions& options) {
    impl_->drawWorld(camera, environment, nullptr, list, options);
}

void Renderer::draw(const Camera& camera, const Environment& environment, const Piece& piece) {
    const Override sky(impl_->skyIsDrawn, !piece.first);
    if (piece.opaque || piece.blended) {
        const Pass part = piece.opaque ? Pass::Opaque : Pass::Translucent;
        impl_->drawWorld(camera, environment, piece.terrain, piece.list,
                         {.pass = piece.opaque && piece.blended ? Pass::All : part});
    }
}

void Renderer::draw(const Hud& hud) {
    if (!impl_->checkContext()) {
        return;
    }
    const StateGuard guard = impl_->guard();
    const TargetGuard hostTarget(impl_->device);
    const glm::ivec4 screen = impl_->device.viewport();
    for (const Hud::Panel& panel : hud.panels()) {
        impl_->drawPanel(panel, screen);
    }
}

Result<Image> Renderer::capture(const CaptureOptions& options, const std::function<void()>& draw) {
    detail::precondition(impl_->capturing == nullptr, "captures cannot nest");
    if (const Result<void> current = impl_->checkContext(); !current) {
        return fail(current.error());
    }
    const TargetGuard hostTarget(impl_->device);
    return impl_->target.bind(options, impl_->options.limits).and_then([&]() -> Result<Image> {
        const Override capturing(impl_->capturing, &options);
        const Override paced(impl_->device.paced, options.complete && impl_->device.driver.software);
        impl_->device.quadsSinceWait = 0;
        const std::size_t refusals = impl_->device.refusals;
        clear(options.background);
        draw();
        const StateGuard guard = impl_->guard();
        Image picture;
        (void)impl_->device.findRoom("the picture",
                                     [&] { picture = impl_->target.read(options.supersample); });
        if (impl_->device.refusals != refusals) {
            return fail("", "the driver ran out of memory, so the picture would not be whole");
        }
        return picture;
    });
}

Result<void> Renderer::compile(const SurfaceShader& shader) {
    return impl_->checkContext().and_then([&] {
        const StateGuard guard = impl_->guard();
        return impl_->pipeline.check(shader);
    });
}

void Renderer::setTerrainSurface(RenderLayer layer, SurfaceShader shader) {
    impl_->terrains.setSurface(layer, std::move(shader));
}

const Driver& Renderer::driver() const {
    return impl_->device.driver;
}

Stats Renderer::stats() const {
    Stats stats = impl_->device.stats;
    impl_->pipeline.report(stats);
    impl_->batches.report(stats);
    impl_->terrains.report(stats);
    impl_->mirror.report(stats);
    return stats;
}

const Diagnostics& Renderer::diagnostics() const {
    return *impl_->device.diagnostics;
}

} // namespace bakestone::gl
