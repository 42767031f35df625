#include "viewer.hpp"

#include <bakestone/core/executor.hpp>

#include <GLFW/glfw3.h>

#include <cstdio>

using namespace bakestone;

namespace {

cli::ExitCode view(cli::Options options) {
    ThreadPool pool = options.threads ? ThreadPool(*options.threads - 1) : ThreadPool();
    options.stage.assets.executor = &pool;
    Stage stage(options.stage);
    auto subject = stage.open(options.subject);
    if (!subject) {
        return cli::failWith(subject.error());
    }
    const auto window = viewer::Window::open(options.size.value_or(glm::ivec2(1280, 720)));
    if (!window) {
        return cli::failWith(window.error());
    }
    Result<gl::Renderer> renderer = gl::Renderer::create(glfwGetProcAddress);
    if (!renderer) {
        return cli::failWith(renderer.error());
    }
    viewer::Viewer viewer(options, stage, **window, *renderer);
    viewer.show(std::move(*subject));
    viewer.run();
    return cli::ExitCode::Done;
}

} // namespace

int main(int argc, char** argv) {
    try {
        const cli::ParsedOptions options = cli::parseViewerCommandLine(argc, argv);
        return static_cast<int>(options ? view(*options) : options.error());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return static_cast<int>(cli::ExitCode::BadInput);
    }
}
