#include "data/base64.hpp"

#include <array>

namespace bakestone {

std::vector<std::byte> decodeBase64(std::string_view text) {
    static constexpr auto kDigits = [] {
        constexpr std::string_view kAlphabet =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<int, 256> digits{};
        digits.fill(-1);
        for (int digit = 0; const char letter : kAlphabet) {
            digits[static_cast<unsigned char>(letter)] = digit++;
        }
        return digits;
    }();
    std::vector<std::byte> bytes;
    unsigned pending = 0;
    unsigned count = 0;
    for (const char letter : text) {
        if (const int digit = kDigits[static_cast<unsigned char>(letter)]; digit >= 0) {
            pending = pending << 6U | static_cast<unsigned>(digit);
            count += 6;
            if (count >= 8) {
                bytes.push_back(static_cast<std::byte>(pending >> (count -= 8)));
            }
        }
    }
    return bytes;
}

} // namespace bakestone
