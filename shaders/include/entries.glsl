// A draw list's entries, read straight from the bytes that it holds them in.

#include "corner.glsl"

uniform usamplerBuffer entries;
uniform int firstTexel;

uvec4 entryTexel(int index) {
    return texelFetch(entries, firstTexel + index);
}
