// A witch drinks a potion on a lawn. Give it resource packs as arguments, or nothing.
#include <bakestone/block/assets.hpp>
#include <bakestone/core/orbit_camera.hpp>
#include <bakestone/entity/witch.hpp>
#include <bakestone/gl/renderer.hpp>
#include <bakestone/terrain/memory_world.hpp>
#include <bakestone/terrain/terrain.hpp>

#include <GLFW/glfw3.h>

#include <cstdio>

using namespace bakestone;

void show(GLFWwindow* window, const Assets& assets) {
    MemoryWorld world; // or your own store, behind bakestone::World
    world.fill({{-4, -1, -4}, {3, -1, 3}}, assets.state("grass_block").value());
    world.setBlock({-2, 0, 0}, assets.state("oak_stairs[facing=west]").value());
    Terrain terrain(assets, world);

    WitchRenderer witches(assets);
    MobState witch{.id = 7, .mainHand = assets.item("potion").value()};

    gl::Renderer renderer = gl::Renderer::create(glfwGetProcAddress).value();
    PoseStack poses;
    DrawList list;
    for (glm::ivec2 size; glfwWindowShouldClose(window) == 0; glfwPollEvents()) {
        glfwGetFramebufferSize(window, &size.x, &size.y);
        const OrbitCamera orbit{
            .target = {0, 1, 0}, .yaw = float(glfwGetTime() / 4), .pitch = 0.3F, .distance = 6};
        const Camera camera = orbit.camera(float(size.x + 1) / float(size.y + 1));

        terrain.update(camera.position);
        list.clear(camera.position);
        witch.tickCount = int(glfwGetTime() * kTicksPerSecond);
        witches.render(witch, {poses, list, &terrain});

        renderer.setViewport(size);
        renderer.clear(kWhite);
        renderer.draw(camera, {.sky = true}, terrain, list);
        glfwSwapBuffers(window);
    }
}

int main(int argc, char** argv) try {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(960, 540, "Hello, Bakestone", nullptr, nullptr);
    glfwMakeContextCurrent(window);
    show(window, Assets::load({argv + 1, argv + argc}).value());
    glfwTerminate();
} catch (const std::exception& error) { // value() on a failure: the file and the cause
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
