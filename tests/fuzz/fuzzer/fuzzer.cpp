// libFuzzer's entry points. BAKESTONE_FUZZ_TARGET names the target; tests/fuzz/run sets it.

#include "fuzz/targets/targets.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

namespace bakestone::fuzz {
namespace {

const Target& chosenTarget() {
    static const Target& chosen = []() -> const Target& {
        const char* name = std::getenv("BAKESTONE_FUZZ_TARGET");
        for (const Target& target : targets()) {
            if (name != nullptr && target.name == name) {
                return target;
            }
        }
        std::fputs("Set BAKESTONE_FUZZ_TARGET to the name of a folder in tests/fuzz/seeds.\n", stderr);
        std::exit(2);
    }();
    return chosen;
}

/// Whatever looks like a JSON key or value, at any depth.
std::vector<std::string_view> valuesIn(std::string_view text) {
    std::vector<std::string_view> values;
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char first = text[at];
        if (first == '{' || first == '[') {
            open.push_back(at);
        } else if ((first == '}' || first == ']') && !open.empty()) {
            values.push_back(text.substr(open.back(), at + 1 - open.back()));
            open.pop_back();
        } else if (first == '"' || first == '-' || (first >= '0' && first <= '9')) {
            const std::size_t end =
                first == '"' ? text.find('"', at + 1) : text.find_first_of(",]} \n", at) - 1;
            values.push_back(text.substr(at, std::min(end, text.size()) + 1 - at));
            at += values.back().size() - 1;
        }
    }
    return values;
}

/// Changing bytes mostly breaks the syntax, so that the readers behind it see little. This changes a value.
std::string withValueChanged(std::string_view text, std::minstd_rand& random) {
    static constexpr auto kAwkward = std::to_array<std::string_view>({"0",
                                                                      "-1",
                                                                      "1",
                                                                      "0.5",
                                                                      "90",
                                                                      "3e38",
                                                                      "-3e38",
                                                                      "1e19",
                                                                      "1e-45",
                                                                      "2147483647",
                                                                      "-2147483648",
                                                                      "65536",
                                                                      "null",
                                                                      "true",
                                                                      "\"\"",
                                                                      "[]",
                                                                      "{}",
                                                                      "[0,0,0]",
                                                                      "[3e38,3e38,3e38]",
                                                                      "[1e19,-1e19,1e19]"});
    const std::vector<std::string_view> values = valuesIn(text);
    if (values.empty()) {
        return std::string(text);
    }
    const auto anyOf = [&](const auto& list) { return std::string(list[random() % list.size()]); };
    const std::string_view old = values[random() % values.size()];
    const std::array changes = {anyOf(kAwkward), anyOf(kAwkward), anyOf(values),
                                std::string(old) + ',' + std::string(old)};
    return std::string(text).replace(old.data() - text.data(), old.size(), anyOf(changes));
}

} // namespace
} // namespace bakestone::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    std::minstd_rand random(seed);
    if (!bakestone::fuzz::chosenTarget().isJson || random() % 3 == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    return bakestone::fuzz::withValueChanged({data, size}, random).copy(data, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    bakestone::fuzz::chosenTarget().run({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
