#include "field.hpp"
#include "game/kit/signal.hpp"

#include <string>

namespace game {
namespace {

TEST_CASE("signal: every listener gets the arguments, in the order connected") {
    Signal<int, const std::string&> signal;
    signal.emit(0, "unheard");
    std::string heard;
    signal.connect([&](int number, const std::string& word) { heard += std::to_string(number) + word; });
    signal.connect([&](int number, const std::string& word) { heard += word + std::to_string(-number); });
    signal.emit(7, "x");
    CHECK(heard == "7xx-7");
}

} // namespace
} // namespace game
