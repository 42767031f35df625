#include <bakestone/gl/renderer.hpp>

#include "gl/batch_painter.hpp"
#include "gl/capture_target.hpp"
#include "gl/state_guard.hpp"

#include <algorithm>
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

} // namespace

struct Renderer::Impl {
    Impl(const Device& opened, const RendererOptions& chosen) : device(opened), options(chosen) {}

    Device device;
    RendererOptions options;
    Pipeline pipeline{device};
    BatchPainter batches{device, pipeline};
    CaptureTarget target{device};
    const CaptureOptions* capturing = nullptr;
    std::vector<const OrderedGroup*> groups;

    [[nodiscard]] StateGuard guard() const { return {device, options.preserveState}; }

    [[nodiscard]] int supersample() const { return capturing != nullptr ? capturing->supersample : 1; }

    void beginFrame() {
        device.stats = {};
        pipeline.sweep();
        batches.sweep();
    }

    /// With no colour, only the depth.
    void clearViewport(const std::optional<Color>& color) const {
        const Api& gl = device.gl;
        const glm::ivec4 box = device.viewport();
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
        gl.Disable(GL_SCISSOR_TEST);
    }

    void draw(const View& view) {
        pipeline.begin(view);
        if (view.options.pass != Pass::Translucent) {
            if (view.environment.sky) {
                pipeline.drawSky();
            }
            batches.drawOpaque(view);
        }
        if (view.options.pass != Pass::Opaque) {
            groups.clear();
            for (const OrderedGroup& group : view.list.groups()) {
                groups.push_back(&group);
            }
            std::ranges::stable_sort(groups, {}, [&](const OrderedGroup* group) {
                return glm::dot(group->centre, -view.camera.forward());
            });
            batches.drawGroups(view, groups);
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

void Renderer::setViewport(const glm::ivec2& size) {
    impl_->device.gl.Viewport(0, 0, size.x, size.y);
}

void Renderer::clear(Color color) {
    const StateGuard guard = impl_->guard();
    impl_->clearViewport(color);
}

void Renderer::draw(const Camera& camera, const Environment& environment, const Terrain&,
                    const DrawList& list, const DrawOptions& options) {
    draw(camera, environment, list, options);
}

void Renderer::draw(const Camera& camera, const Environment& environment, const DrawList& list,
                    const DrawOptions& options) {
    const StateGuard guard = impl_->guard();
    if (options.pass != Pass::Translucent) {
        impl_->beginFrame();
    }
    impl_->draw({camera, environment, list, options, environment.time, impl_->supersample()});
}

Result<Image> Renderer::capture(const CaptureOptions& options, const std::function<void()>& draw) {
    assert(impl_->capturing == nullptr && "captures cannot nest");
    const TargetGuard hostTarget(impl_->device);
    return impl_->target.bind(options, impl_->options.limits).map([&] {
        const Override capturing(impl_->capturing, &options);
        clear(options.background);
        draw();
        const StateGuard guard = impl_->guard();
        return impl_->target.read(options.supersample);
    });
}

Result<void> Renderer::compile(const SurfaceShader& shader) {
    const StateGuard guard = impl_->guard();
    return impl_->pipeline.check(shader);
}

Stats Renderer::stats() const {
    Stats stats = impl_->device.stats;
    impl_->pipeline.report(stats);
    impl_->batches.report(stats);
    return stats;
}

const Diagnostics& Renderer::diagnostics() const {
    return *impl_->device.diagnostics;
}

} // namespace bakestone::gl
