#include "own_library.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNM
#include <stb_image.h>

#include <string_view>

bool ownLibraryWorks() {
    stbi_set_flip_vertically_on_load(1); // Were the flag shared, the witch's skin would be upside down.
    constexpr std::string_view kAOverB = "P5 1 2 255 AB";
    int width = 0;
    int height = 0;
    stbi_uc* pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(kAOverB.data()), kAOverB.size(),
                                            &width, &height, nullptr, 1);
    const bool flipped = pixels != nullptr && pixels[0] == 'B';
    stbi_image_free(pixels);
    return flipped;
}
