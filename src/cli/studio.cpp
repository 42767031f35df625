#include "cli/studio.hpp"

#include "cli/draw_subject.hpp"

namespace bakestone::cli {

Studio::Studio(const Options& options, const gl::CaptureOptions& capture, HeadlessContext context,
               gl::Renderer renderer)
    : options_(&options), capture_(capture), context_(std::move(context)), renderer_(std::move(renderer)) {}

Result<Studio> Studio::create(const Options& options, const gl::CaptureOptions& defaults) {
    Result<HeadlessContext> context = HeadlessContext::create();
    if (!context) {
        return fail(context.error());
    }
    Result<gl::Renderer> renderer =
        gl::Renderer::create(HeadlessContext::getProcAddress, {.preserveState = false});
    if (!renderer) {
        return fail(renderer.error());
    }
    const gl::CaptureOptions capture{options.size.value_or(defaults.size),
                                     options.supersample.value_or(defaults.supersample), options.background};
    return Studio(options, capture, std::move(*context), std::move(*renderer));
}

OrbitCamera Studio::frame(Subject& subject) const {
    Shot shot = options_->shot;
    shot.aspect = aspect();
    return subject.frame(shot);
}

Result<Image> Studio::photograph(Subject& subject, const OrbitCamera& camera, double seconds) {
    return renderer_.capture(capture_, [&] {
        drawSubject(renderer_, subject, camera.camera(aspect()), options_->environmentOf(subject, seconds),
                    list_);
    });
}

} // namespace bakestone::cli
