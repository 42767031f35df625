// A Vertex of a StillMesh, and that mesh's origin.

#include "corner.glsl"

layout(location = 0) in uvec4 low;
layout(location = 1) in uvec4 high;
layout(location = 2) in ivec3 origin;

void main() {
    Corner corner = cornerOf(low, high);
    // As terrain sums it, so that what lies on a block's face stays in its plane.
    vec3 whole = floor(corner.position);
    corner.position = vec3(origin - cameraBlock.xyz) + whole + (corner.position - whole - cameraInBlock.xyz);
    emit(corner, vec4(0.0));
}
