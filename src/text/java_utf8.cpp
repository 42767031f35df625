#include "text/java_utf8.hpp"

#include "core/text.hpp"
#include "data/decode_text.hpp"

#include <utf8.h>

namespace bakestone {

std::string decodeJavaUtf8(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::size_t valid =
            static_cast<std::size_t>(utf8::find_invalid(bytes.begin(), bytes.end()) - bytes.begin());
        text += bytes.substr(0, valid);
        bytes.remove_prefix(valid);

        std::u16string surrogates;
        while (octetAt(bytes, 0) == 0xED && octetAt(bytes, 1) >> 5U == 5 && octetAt(bytes, 2) >> 6U == 2) {
            surrogates +=
                static_cast<char16_t>(0xD000U | (octetAt(bytes, 1) & 63U) << 6U | (octetAt(bytes, 2) & 63U));
            bytes.remove_prefix(3);
        }
        if (!surrogates.empty()) {
            text += decodeUtf16(std::move(surrogates));
        } else if (bytes.starts_with("\xC0\x80")) {
            text += '\0';
            bytes.remove_prefix(2);
        } else if (!bytes.empty()) {
            text += "\xEF\xBF\xBD";
            bytes.remove_prefix(1);
        }
    }
    return text;
}

} // namespace bakestone
