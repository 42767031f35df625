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

// With MSAA a pixel's centre may lie outside the quad, and so outside the sprite.
centroid VARYING vec2 varyingUv;
centroid VARYING vec4 varyingColor;
centroid VARYING vec4 varyingLight; // Its alpha is 1 at every vertex.
VARYING vec3 varyingPosition;
#ifndef TERRAIN
flat VARYING vec4 varyingOverlay;
VARYING vec2 varyingShade; // Of the front and of the back.
#endif
#ifdef REFLECTS
VARYING vec2 varyingMirrors; // 1 for water, and 1 for ground that rain can reach.
#endif
#ifdef IN_MIRROR
VARYING float varyingClearance; // Where it is below 0, the mirror shows nothing.
#endif
#ifdef FRAGMENT_HOOK
flat VARYING int varyingTag;
#endif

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
