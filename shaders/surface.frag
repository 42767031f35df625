// Texel, alpha test, tint and shade, overlay, light, reflection, fog. The result is premultiplied by its alpha.

#include "surface.glsl"
#ifdef REFLECTS
#include "reflection.glsl"
#endif
#ifdef FOG_INTO_SKY
#include "sky.glsl"
#endif

uniform float alphaCutoff;

layout(location = 0) out vec4 result;

#ifdef FRAGMENT_HOOK
void surfaceFragment(inout SurfaceFragment fragment);
#endif

vec3 pointLights(vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < pointLightCount; ++i) {
        vec3 toLight = pointLightPlaces[i].xyz - varyingPosition;
        float reach = max(0.0, 1.0 - length(toLight) / pointLightPlaces[i].w);
        // Light wraps a little past a right angle, so that a lamp on the floor still lights the floor.
        float facing = clamp(0.5 + dot(normal, unitOrZero(toLight)), 0.0, 1.0);
        sum += pointLightColors[i].rgb * reach * reach * facing;
    }
    return sum;
}

vec3 colorOfFog(float fog) {
#ifdef FOG_INTO_SKY
    // The sun and stars come through only as the last of a thing goes, or they would show in every far hill.
    if (fog > 0.0) {
        return skyAlong(awayFromEye(varyingPosition), smoothstep(0.9, 1.0, fog));
    }
#endif
    return fogColor.rgb;
}

void main() {
    // With MSAA, Mesa's llvmpipe scales centroid values by the wrong w. One that should be 1 says by how much.
    float unscale = 1.0 / varyingLight.a;
    vec2 uv = varyingUv * unscale;
    vec4 texel = texture(surfaceTexture, uv);
    vec4 color = texel * varyingColor * unscale;
    vec3 light = varyingLight.rgb * unscale;
    vec3 glow = vec3(0.0);
    bool dropped = texel.a < alphaCutoff;

#if defined(POINT_LIGHTS) || defined(FRAGMENT_HOOK)
    vec3 normal = unitOrZero(cross(dFdx(varyingPosition), dFdy(varyingPosition)));
    normal = faceforward(normal, awayFromEye(varyingPosition), normal);
#endif
#ifdef FRAGMENT_HOOK
    SurfaceFragment fragment =
        SurfaceFragment(color, glow, uv, normal, wrappedWorld(varyingPosition), varyingTag);
    surfaceFragment(fragment);
    color = fragment.color;
    glow = fragment.glow;
    normal = fragment.normal;
    dropped = dropped || color.a <= 0.0;
#endif
#ifdef IN_MIRROR
    if (varyingClearance < 0.0) {
        discard;
    }
#endif
#ifdef ALPHA_TEST
    if (dropped) {
        discard;
    }
#endif

#ifndef TERRAIN
    color.rgb *= gl_FrontFacing ? varyingShade.x : varyingShade.y;
    color.rgb = mix(color.rgb, varyingOverlay.rgb, varyingOverlay.a);
#endif
#ifdef POINT_LIGHTS
    light += pointLights(normal);
#endif
    color.rgb = min(color.rgb * light + glow, 1.0);
    color.a = blend == kOpaque ? 1.0 : color.a;
#ifdef REFLECTS
    color = withReflection(color);
#endif

    float fog = clamp((length(varyingPosition) - fogStart) * fogPerBlock, 0.0, 1.0);
    // What only changes the colour behind it fades out, since that colour has its fog already.
    result = blend <= kTranslucent ? vec4(mix(color.rgb, colorOfFog(fog), fog), 1.0) * color.a
                                   : vec4(color.rgb, 1.0) * color.a * (1.0 - fog);
}
