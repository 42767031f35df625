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
    emit(Corner(position, uv, color, light / 16.0, kNormals[flags >> 4 & 7u], int(flags & 15u)), vec4(0.0));
}
