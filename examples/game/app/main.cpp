#include "game/app/play.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <exception>

int main(int argc, char** argv) try {
    const std::variant<game::Options, int> parsed = game::parseOptions(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) {
        return *status;
    }
    const auto& options = std::get<game::Options>(parsed);
    const auto content = game::Content::load({options.packs.begin(), options.packs.end()});

    const game::Tally tally =
        options.autoplay ? game::playByScript(content, options) : game::playInWindow(content, options);

    for (const bakestone::Diagnostic& fault : content.assets.diagnostics().list()) {
        fmt::print(stderr, "{}\n", fault.toString());
    }
    fmt::print(
        R"({{"shots": {}, "hits": {}, "kills": {}, "zaps": {}, "potions_drunk": {}, "blocks_chipped": {}, )"
        R"("wins": {}, "losses": {}}})"
        "\n",
        tally.shots, tally.hits, tally.kills, tally.zaps, tally.potionsDrunk, tally.blocksChipped, tally.wins,
        tally.losses);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
