// Reads a DataTexture (src/gl/data_texture.hpp).

uvec4 dataTexel(usampler2D data, int index) {
    return texelFetch(data, ivec2(index & 1023, index >> 10), 0);
}
