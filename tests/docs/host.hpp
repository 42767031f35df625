#pragma once

// What the manual's examples take a host to have at hand already. They are compiled and never linked.

#include <iostream>

using namespace bakestone;

extern Assets assets;
extern MemoryWorld world;
extern Terrain terrain;
extern gl::Renderer renderer;
extern WitchRenderer witches;
extern MobState witch;
extern Item potion;
extern StateId stone, glowstone;

extern Camera camera, portraitCamera;
extern Environment environment;
extern PoseStack poses;
extern DrawList list;
extern RenderContext context;
extern Hud hud;

extern int width, height;
extern double seconds;
extern float partialTick;
extern BlockPos position;
extern glm::dvec3 head;

gl::Function glfwGetProcAddress(const char* name);
void drawMyOwnThings();
