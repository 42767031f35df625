// The end of every surface's vertex stage.

#include "surface.glsl"

// A glint is drawn only where its depth equals that of the surface under it.
invariant gl_Position;

uniform usampler2D lightmap;
uniform mat3x2 uvMatrix;

struct Corner {
    vec3 position;
    vec2 uv;
    vec4 color;
    vec2 light;  // Block and sky, 0..15.
    vec3 normal; // Zero for what has no sides.
    int tag;
};

#ifdef VERTEX_HOOK
void surfaceVertex(inout SurfaceVertex vertex);
#endif

float shadeTowards(vec3 normal) {
    float lit = max(0.0, dot(normal, lightDirections[0].xyz)) + max(0.0, dot(normal, lightDirections[1].xyz));
    return min(1.0, 0.4 + 0.6 * lit);
}

// A texel holds the colour of its own levels in the low halves, and that of the next block light in the high.
vec3 lightmapRow(uvec3 both, float towardsNext) {
    return mix(vec3(ivec3(both & 0xFFFFu)), vec3(ivec3(both >> 16)), towardsNext);
}

// Its alpha is 1, but read from the texture: a compiler would not interpolate a constant.
vec4 lightmapAt(vec2 levels) {
    levels = min(levels, 15.0);
    ivec2 low = min(ivec2(levels), 14);
    vec2 share = levels - vec2(low);
    uvec4 darker = texelFetch(lightmap, low, 0);
    uvec4 brighter = texelFetch(lightmap, low + ivec2(0, 1), 0);
    vec3 color = mix(lightmapRow(darker.rgb, share.x), lightmapRow(brighter.rgb, share.x), share.y);
    return vec4(color / 65535.0, int(darker.a));
}

// Gives the vertex the depth that it would have `blocks` farther from the eye, without moving it on screen.
void pushBack(float blocks) {
    vec4 pushed = viewProjection * vec4(varyingPosition + awayFromEye(varyingPosition) * blocks, 1.0);
    if (pushed.w * gl_Position.w > 0.0) {
        const float kFewDepthSteps = 1.0 / 1048576.0;
        gl_Position.z = (pushed.z / pushed.w + sign(blocks) * kFewDepthSteps) * gl_Position.w;
    }
}

void emit(Corner corner, vec4 overlay) {
#ifdef VERTEX_HOOK
    SurfaceVertex vertex = SurfaceVertex(corner.position, corner.uv, corner.color, corner.normal,
                                         wrappedWorld(corner.position), corner.tag);
    surfaceVertex(vertex);
    corner = Corner(vertex.position, vertex.uv, vertex.color, corner.light, vertex.normal, vertex.tag);
#endif
#ifdef FRAGMENT_HOOK
    varyingTag = corner.tag;
#endif
    gl_Position = viewProjection * vec4(corner.position, 1.0);
#ifdef IN_MIRROR
    const float kClearance = 1.0 / 256.0;
    varyingClearance = corner.position.y - mirrorHeight - kClearance;
#endif
#ifdef REFLECTS
    varyingMirrors = vec2(corner.normal.y > 0.7, 0.0);
#endif
    varyingPosition = corner.position;
    varyingUv = uvMatrix * vec3(corner.uv, 1.0);
    varyingColor = corner.color;
    varyingLight = lighting == kUnlit ? vec4(1.0) : lightmapAt(corner.light);

#ifndef TERRAIN
    bool shaded = lighting == kDirectional && corner.normal != vec3(0.0);
    varyingShade = shaded ? vec2(shadeTowards(corner.normal), shadeTowards(-corner.normal)) : vec2(1.0);
    varyingOverlay = overlay;

    // The two faces of a part with no thickness share a plane. The one seen from behind gives way, by more
    // than snapping vertices to the pixel grid can move its depth.
    float away = dot(corner.normal, awayFromEye(corner.position));
    if (away > 0.0) {
        pushBack(abs(pixelSizeAt(corner.position)) / 32.0 / max(away, 0.05));
    }
#endif
}
