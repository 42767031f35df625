#include "viewer.hpp"

#include "cli/draw_subject.hpp"

#include <bakestone/io/picture_writer.hpp>

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace viewer {

using namespace bakestone;

namespace {

constexpr Color kBackdrop = Color::fromRgb(0x2B303B);
constexpr float kRadiansPerDrag = 4.0F;
constexpr float kDistancePerNotch = 0.88F;

} // namespace

Viewer::Viewer(const cli::Options& options, Stage& stage, Window& window, gl::Renderer& renderer)
    : options_(options), stage_(stage), window_(window), renderer_(renderer), seconds_(options.shot.start) {}

void Viewer::show(std::unique_ptr<Subject> subject) {
    subject_ = std::move(subject);
    resetCamera();
    window_.setTitle(subject_->name() + " - Bakestone");
    faults_.printNew(subject_->assets().diagnostics());
}

void Viewer::run() {
    double before = glfwGetTime();
    for (int frame = 0; !window_.shouldClose() && frame != options_.frames; ++frame) {
        renderer_.setViewport(window_.sizeInPixels());
        draw();
        handle(window_.present());
        const double now = glfwGetTime();
        seconds_ += paused_ ? 0.0 : now - before;
        before = now;
    }
    faults_.printNew(renderer_.diagnostics());
}

void Viewer::handle(const Input& input) {
    orbit_.turn(-input.leftDrag.x * kRadiansPerDrag, input.leftDrag.y * kRadiansPerDrag);
    orbit_.pan(input.rightDrag);
    orbit_.distance = std::clamp(orbit_.distance * std::pow(kDistancePerNotch, input.scroll), 0.05F, 1e5F);
    for (const int key : input.keysPressed) {
        press(key);
    }
    for (const std::string& file : input.filesDropped) {
        openDropped(file);
    }
}

void Viewer::press(int key) {
    switch (key) {
    case GLFW_KEY_ESCAPE: window_.close(); break;
    case GLFW_KEY_SPACE: paused_ = !paused_; break;
    case GLFW_KEY_R: resetCamera(); break;
    case GLFW_KEY_F2: saveScreenshot(); break;
    default: break;
    }
}

void Viewer::openDropped(const std::string& file) {
    if (auto subject = stage_.open(file)) {
        show(std::move(*subject));
    } else {
        cli::printFault(subject.error());
    }
}

void Viewer::resetCamera() {
    Shot shot = options_.shot;
    shot.aspect = aspect();
    shot.projection = shot.projection.value_or(Projection::Perspective);
    orbit_ = subject_->frame(shot);
}

void Viewer::draw() {
    renderer_.clear(options_.background == kTransparent ? kBackdrop : options_.background);
    cli::drawSubject(renderer_, *subject_, orbit_.camera(aspect()),
                     options_.environmentOf(*subject_, seconds_), list_);
}

void Viewer::saveScreenshot() {
    std::string file;
    for (int number = 1; file.empty() || std::filesystem::exists(file); ++number) {
        file = fmt::format("screenshot-{}.png", number);
    }
    const Result<Image> picture =
        renderer_.capture({window_.sizeInPixels(), options_.supersample.value_or(1)}, [&] { draw(); });
    if (const Result<void> saved = picture ? writePng(file, *picture) : fail(picture.error())) {
        cli::printResult("Saved " + file);
    } else {
        cli::printFault(saved.error());
    }
}

float Viewer::aspect() const {
    const glm::vec2 size(window_.sizeInPixels());
    return size.x / size.y;
}

} // namespace viewer
