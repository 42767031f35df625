// What every draw of one view shares. FrameBlock in src/gl/frame.hpp has the same layout.
// Positions are in world axes, centred on the camera.

const int kMaxPointLights = 16;

layout(std140) uniform Frame {
    mat4 viewProjection;
    mat4 fromClip;
    vec4 cameraRight;
    vec4 cameraUp;
    vec4 cameraForward;
    vec4 listOrigin;
    ivec4 cameraBlock;
    vec4 cameraInBlock;
    vec4 lightDirections[2];
    vec4 fogColor;
    vec4 zenithColor;
    vec4 sunDirection; // w is how clear the sky is.
    vec4 pointLightPlaces[kMaxPointLights]; // w is the radius.
    vec4 pointLightColors[kMaxPointLights];
    float fogStart;
    float fogPerBlock; // 0 for no fog.
    float pixelSize;   // In blocks, where clip w is 1.
    float hairline;    // In pixels.
    float time;
    float daylight;
    int pointLightCount;
    bool orthographic;
    vec2 mirrorShare; // Of its texture that the mirrored picture fills; 0 with none.
    vec2 rippleShift;
    float mirrorHeight;
    float mirrorStrength;
    float mirrorWetness;
    float mirrorRipples;
};

vec3 awayFromEye(vec3 position) {
    return orthographic ? cameraForward.xyz : normalize(position);
}

float pixelSizeAt(vec3 position) {
    return pixelSize * (viewProjection * vec4(position, 1.0)).w;
}

// Exact however far out the camera is, at the price of repeating every 1024 blocks.
vec3 wrappedWorld(vec3 position) {
    return position + vec3(cameraBlock.xyz & 1023) + cameraInBlock.xyz;
}

vec3 skyGradient(vec3 ray) {
    return mix(fogColor.rgb, zenithColor.rgb, smoothstep(0.02, 0.5, ray.y));
}

vec3 unitOrZero(vec3 vector) {
    float squared = dot(vector, vector);
    return squared > 1e-36 ? vector * inversesqrt(squared) : vec3(0.0);
}
