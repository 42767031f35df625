// A draw list's entries, read straight from the bytes that it holds them in.

#include "corner.glsl"
#include "data.glsl"

uniform usampler2D entries;

uvec4 entryTexel(int index) {
    return dataTexel(entries, index);
}
