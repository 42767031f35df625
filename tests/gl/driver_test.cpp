#include "block_studio.hpp"

#include <map>

namespace bakestone::test {
namespace {

/// Mesa, but under another name, or with only so much memory.
struct Disguise {
    const char* name = nullptr;
    int allocationsLeft = -1; ///< Below 0 for no end.
    bool exhausted = false;
    int finishes = 0;

    bool refuses() {
        const bool none = allocationsLeft == 0;
        allocationsLeft -= allocationsLeft > 0 ? 1 : 0;
        exhausted = exhausted || none;
        return none;
    }
};

Disguise& disguise() {
    static Disguise current;
    return current;
}

template <class Function>
Function realFunction(const char* name) {
    return reinterpret_cast<Function>(HeadlessContext::getProcAddress(name));
}

gl::Function disguisedDriver(const char* name) {
    constexpr PFNGLGETSTRINGPROC kGetString = [](GLenum query) {
        return query == GL_RENDERER && disguise().name != nullptr
                   ? reinterpret_cast<const GLubyte*>(disguise().name)
                   : realFunction<PFNGLGETSTRINGPROC>("glGetString")(query);
    };
    constexpr PFNGLFINISHPROC kFinish = [] { ++disguise().finishes; };
    constexpr PFNGLGETERRORPROC kGetError = []() -> GLenum {
        return std::exchange(disguise().exhausted, false) ? GL_OUT_OF_MEMORY
                                                          : realFunction<PFNGLGETERRORPROC>("glGetError")();
    };
    constexpr PFNGLTEXIMAGE2DPROC kTexImage = [](auto... arguments) {
        if (!disguise().refuses()) {
            realFunction<PFNGLTEXIMAGE2DPROC>("glTexImage2D")(arguments...);
        }
    };
    constexpr PFNGLBUFFERDATAPROC kBufferData = [](auto... arguments) {
        if (!disguise().refuses()) {
            realFunction<PFNGLBUFFERDATAPROC>("glBufferData")(arguments...);
        }
    };
    const std::map<std::string_view, gl::Function> own = {
        {"glGetString", reinterpret_cast<gl::Function>(kGetString)},
        {"glFinish", reinterpret_cast<gl::Function>(kFinish)},
        {"glGetError", reinterpret_cast<gl::Function>(kGetError)},
        {"glTexImage2D", reinterpret_cast<gl::Function>(kTexImage)},
        {"glBufferData", reinterpret_cast<gl::Function>(kBufferData)}};
    return own.contains(name) ? own.at(name) : HeadlessContext::getProcAddress(name);
}

TEST_CASE("Only a software driver is waited for, and only in a still picture") {
    const bool software = GENERATE(false, true);
    disguise() = {.name =
                      software ? "llvmpipe (LLVM 19.1.7, 256 bits)" : "AMD Radeon Pro 5500M OpenGL Engine"};
    BlockStudio studio({}, disguisedDriver);
    CHECK(studio.renderer.driver().software == software);
    studio.world.fill({{0, 0, 0}, {127, 0, 127}}, studio.state("red")); // 33,280 quads.
    const Terrain terrain = studio.loaded();
    studio.picture(terrain, {.culling = false});
    CHECK(studio.renderer.stats().quads == 33'280);
    CHECK(disguise().finishes == (software ? 1 : 0));
    studio.capture.complete = false;
    studio.picture(terrain, {.culling = false});
    CHECK(disguise().finishes == (software ? 1 : 0));
}

TEST_CASE("Wherever the driver's memory ends, a capture fails with a message, and the next is right") {
    disguise() = {};
    BlockStudio studio({}, disguisedDriver);
    studio.world.setBlock({-1, 0, 0}, studio.state("red"));
    studio.world.setBlock({0, 0, 0}, studio.state("blue_glass"));
    Terrain terrain = studio.loaded();
    const auto capture = [&] {
        return studio.renderer.capture(studio.capture, [&] {
            studio.renderer.draw(studio.camera, studio.environment, terrain, studio.list);
        });
    };
    // All is made anew, so that all must be uploaded again.
    const auto renew = [&] {
        terrain = studio.loaded();
        studio.list.clear();
        studio.list.addInstance(Mesh({{wall(kWhite, -1.0F)}}), {.texture = textureOf(1, {kGreen})},
                                glm::mat4(1.0F));
    };
    renew();
    const Image expected = capture().value();
    int allowed = 0;
    for (;; ++allowed) {
        renew();
        disguise().allocationsLeft = allowed;
        const Result<Image> starved = capture();
        disguise().allocationsLeft = -1;
        if (starved) {
            CHECK(*starved == expected);
            break;
        }
        CHECK(contains(starved.error().message, "out of memory"));
        CHECK(capture() == expected);
    }
    CHECK(allowed >= 6);
    CHECK(contains(report(studio.renderer.diagnostics()), "no room for more quads"));
}

TEST_CASE("OpenGL and OpenGL ES draw the same picture") {
    const auto pictureOn = [](HeadlessOptions::Api api) {
        BlockStudio studio({}, HeadlessContext::getProcAddress, {.api = api});
        CHECK((studio.renderer.driver().es || api != HeadlessOptions::Api::Es));
        studio.world.fill({{-9, -1, -9}, {9, -1, 9}}, studio.assets.state("grass_block").value());
        studio.world.setBlock({0, 0, 0}, studio.state("red_glass"));
        studio.world.setBlock({1, 0, 0}, studio.assets.state("short_grass").value());
        studio.camera = Camera::perspective({2.0, 2.0, 4.0}, glm::dvec3(0.0), 1.0F, 1.0F);
        studio.capture.size = {32, 32};
        return studio.picture(studio.loaded());
    };
    CHECK(differingPixels(pictureOn(HeadlessOptions::Api::Es), pictureOn(HeadlessOptions::Api::Any)) == 0);
}

} // namespace
} // namespace bakestone::test
