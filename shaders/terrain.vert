// A SectionVertex. Sections take whole granules of a shared buffer, so a vertex's number says whose it is.

#include "emit.glsl"

layout(location = 0) in uvec2 packedPosition;
layout(location = 1) in vec4 color;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec2 light;
layout(location = 4) in uint flags;

uniform isamplerBuffer entries; // For each granule, the lowest block of its section.

const int kVerticesPerGranule = 64;
const vec3 kNormals[6] =
    vec3[](vec3(0, -1, 0), vec3(0, 1, 0), vec3(0, 0, -1), vec3(0, 0, 1), vec3(-1, 0, 0), vec3(1, 0, 0));

void main() {
    uvec3 steps = uvec3(packedPosition.x, packedPosition.x >> 21 | packedPosition.y << 11, packedPosition.y >> 10);
    vec3 inSection = vec3(steps & 0x1FFFFFu) / 65536.0 - 8.0;
    ivec3 origin = texelFetch(entries, gl_VertexID / kVerticesPerGranule).xyz;

    // Whole blocks are summed as ints, so that two sections put a shared corner in exactly the same place.
    vec3 whole = floor(inSection);
    vec3 position = vec3(origin - cameraBlock.xyz + ivec3(whole)) + (inSection - whole - cameraInBlock.xyz);
    vec3 normal = kNormals[flags >> 4 & 7u];
    emit(Corner(position, uv, color, light / 16.0, normal, int(flags & 15u)), vec4(0.0));

    bool fluid = flags >= 128u;
#ifdef REFLECTS
    // Lava is the fluid that is opaque, and it shows nothing. Only full sky light comes straight down.
    float underSky = clamp(light.y / 16.0 - 14.0, 0.0, 1.0);
    surface.mirrors = surface.mirrors.x * (blend == kOpaque ? vec2(0.0, fluid ? 0.0 : underSky) : vec2(fluid, 0.0));
#endif
#ifdef IN_MIRROR
    // With the plane a little under the water, the water's own underside would hide everything.
    if (fluid && normal.y != 0.0 && position.y < mirrorHeight + kMirrorReach) {
        gl_ClipDistance[0] = -1.0;
    }
#endif
}
