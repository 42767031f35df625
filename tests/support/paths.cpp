#include "support/files.hpp"

#include <cstdio>
#include <cstdlib>

namespace bakestone::test {

std::filesystem::path corpus(std::string_view relative) {
    constexpr int kSkipped = 77;
    const char* root = std::getenv("BAKESTONE_CORPUS");
    if (root == nullptr || *root == '\0') {
        std::puts("Skipped: BAKESTONE_CORPUS is not set.");
        std::fflush(stdout);
        std::_Exit(kSkipped);
    }
    return std::filesystem::path(root) / relative;
}

std::filesystem::path sourceDir() {
    return BAKESTONE_SOURCE_DIR;
}

std::filesystem::path binaryDir() {
    return BAKESTONE_BINARY_DIR;
}

} // namespace bakestone::test
