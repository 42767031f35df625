// What the two stages of a surface share, and what a host's SurfaceShader is given.

#include "frame.glsl"

struct SurfaceVertex {
    vec3 position;
    vec2 uv;
    vec4 color;
    vec3 normal;
    vec3 world;
    int tag;
};

struct SurfaceFragment {
    vec4 color;
    vec3 glow;
    vec2 uv;
    vec3 normal;
    vec3 world;
    int tag;
};

uniform sampler2D surfaceTexture;

#ifdef VERTEX_STAGE
#define VARYING out
#else
#define VARYING in
#endif

VARYING Surface {
    centroid vec2 uv; // With MSAA a pixel's centre may lie outside the quad, and so outside the sprite.
    centroid vec4 color;
    centroid vec4 light; // Its alpha is 1 at every vertex.
    vec3 position;
#ifndef TERRAIN
    flat vec4 overlay;
    vec2 shade; // Of the front and of the back.
#endif
#ifdef REFLECTS
    vec2 mirrors; // 1 for water, and 1 for ground that rain can reach.
#endif
#ifdef FRAGMENT_HOOK
    flat int tag;
#endif
} surface;

// The values of Lighting in material.hpp.
const int kDirectional = 0;
const int kUnlit = 2;
uniform int lighting;

// The values of Blend in material.hpp.
const int kOpaque = 0;
const int kTranslucent = 1;
uniform int blend;

// A surface this far off the plane of a reflection still shows it well enough.
const float kMirrorReach = 0.3;
