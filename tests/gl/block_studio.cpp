#include "block_studio.hpp"

#include "support/files.hpp"

#include <fmt/format.h>

namespace bakestone::test {
namespace {

Image chequerOf(Color even, Color odd) {
    Image image(16, 16);
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 16; ++x) {
            image.at(x, y) = (x / 8 + y / 8) % 2 == 0 ? even : odd;
        }
    }
    return image;
}

std::string unshadedCube(std::string_view name, std::string_view moreElements = "") {
    std::string faces;
    for (const Direction side : kDirections) {
        faces += fmt::format(R"({0}"{1}": {{"texture": "#all", "cullface": "{1}"}})",
                             faces.empty() ? "" : ",", nameOf(side));
    }
    return fmt::format(
        R"({{"ambientocclusion": false, "textures": {{"all": "test:block/{}", "over": "test:block/leaf"}},
        "elements": [{{"from": [0, 0, 0], "to": [16, 16, 16], "shade": false, "faces": {{{}}}}}{}]}})",
        name, faces, moreElements);
}

Assets plainBlocks() {
    Files files{{"pack.mcmeta", R"({"pack": {"pack_format": 46}})"}};
    const auto add = [&](const std::string& name, const Image& picture, std::string_view moreElements = "") {
        files["assets/test/blockstates/" + name + ".json"] =
            R"({"variants": {"": {"model": "test:block/)" + name + R"("}}})";
        files["assets/test/models/block/" + name + ".json"] = unshadedCube(name, moreElements);
        files["assets/test/textures/block/" + name + ".png"] = pictureFile(picture);
    };
    add("white", Image(16, 16, kWhite));
    add("red", Image(16, 16, kRed));
    add("green", Image(16, 16, kGreen));
    add("red_glass", Image(16, 16, kRed.withAlpha(128)));
    add("blue_glass", Image(16, 16, kBlue.withAlpha(128)));
    add("chequer", chequerOf(kWhite, kBlack));
    add("leaf", chequerOf(kGreen, kTransparent));
    add("overlaid", Image(16, 16, kRed), R"(, {"from": [1, 2, 16], "to": [14, 15, 16], "shade": false,
        "faces": {"south": {"texture": "#over", "uv": [0, 0, 16, 16]}}})");
    AssetsOptions options;
    options.traits = {{"test:leaf", {.surfaceTag = 3}}, {"test:*", {.fullBright = true}}};
    return Assets::load({PackSource::fromMemory("plain blocks", files)}, options).value();
}

} // namespace

BlockStudio::BlockStudio(const gl::RendererOptions& options, const gl::Loader& loader,
                         const HeadlessOptions& headless)
    : Studio(options, loader, headless), assets(plainBlocks()) {}

Terrain BlockStudio::loaded() const {
    Terrain terrain(assets, world, {.viewDistance = 0});
    terrain.load(world.bounds());
    return terrain;
}

HostTarget::HostTarget(const GladGLContext& gl, const glm::ivec2& size, GLenum format, int samples)
    : gl_(gl), size_(size), samples_(samples) {
    gl.GenFramebuffers(1, &framebuffer_);
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    const auto attach = [&](GLenum attachment, GLenum storageFormat) {
        GLuint storage = 0;
        gl.GenRenderbuffers(1, &storage);
        gl.BindRenderbuffer(GL_RENDERBUFFER, storage);
        gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, storageFormat, size.x, size.y);
        gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
    };
    attach(GL_COLOR_ATTACHMENT0, format);
    attach(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8);
    gl.Viewport(0, 0, size.x, size.y);
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

Image HostTarget::read() const {
    if (samples_ > 0) {
        const HostTarget resolved(gl_, size_, GL_RGBA8);
        gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
        gl_.BlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        return resolved.read();
    }
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    gl_.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    for (const GLenum name : {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_ROWS}) {
        gl_.PixelStorei(name, 0);
    }
    if (gl_.VERSION_3_3 != 0) {
        gl_.PixelStorei(GL_PACK_SWAP_BYTES, 0);
    }
    Image image(size_.x, size_.y);
    for (int y = 0; y < size_.y; ++y) {
        gl_.ReadPixels(0, size_.y - 1 - y, size_.x, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, y));
    }
    return image;
}

} // namespace bakestone::test
