#include "entries.glsl"

void main() {
    Corner corner = cornerOf(entryTexel(2 * gl_VertexID), entryTexel(2 * gl_VertexID + 1));
    corner.position += listOrigin.xyz;
    emit(corner, vec4(0.0));
}
