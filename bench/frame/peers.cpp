#include "frame/peers.hpp"

#include "core/files.hpp"
#include "frame/process.hpp"
#include "frame/report.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <stdexcept>

namespace bakestone::bench {

namespace fs = std::filesystem;

void writeOrThrow(const fs::path& path, std::span<const std::byte> bytes) {
    if (const Result<void> written = writeFile(path, bytes); !written) {
        throw std::runtime_error(written.error().toString());
    }
}

fs::path defaultPeersFolder() {
    const char* cache = std::getenv("XDG_CACHE_HOME");
    const char* home = std::getenv("HOME");
    if (cache != nullptr && *cache != '\0') {
        return fs::path(cache) / "bakestone/peers";
    }
    return home != nullptr ? fs::path(home) / ".cache/bakestone/peers" : fs::path();
}

void installPeers(const fs::path& folder) {
    const fs::path drivers = fs::path(BAKESTONE_SOURCE_DIR) / "bench/peers";
    for (const fs::directory_entry& driver : fs::directory_iterator(drivers)) {
        writeOrThrow(folder / driver.path().filename(), readFile(driver.path()).value());
    }
    const std::vector<std::byte> wanted = readFile(folder / "package.json").value();
    const fs::path installed = folder / "node_modules/.installed-package.json";
    if (readFile(installed) == wanted) {
        return;
    }
    fmt::print(stderr, "Installing the peers in {}\n", displayName(folder));
    if (!outputOfProgram({"npm", "install", "--prefix", folder.string(), "--ignore-scripts", "--no-audit",
                          "--no-fund", "--loglevel=error"})) {
        throw std::runtime_error("the peers could not be installed; they need Node.js 18 or later, and npm");
    }
    writeOrThrow(installed, wanted);
}

std::vector<std::string> peerPackArguments(const Settings& settings) {
    const std::vector<fs::path> builtIn = {fs::path(BAKESTONE_SOURCE_DIR) / "assets/pack"};
    std::vector<std::string> arguments;
    for (const fs::path& pack : settings.packs.empty() ? builtIn : settings.packs) {
        arguments.push_back("--pack=" + pack.string());
    }
    return arguments;
}

std::optional<PeerFigures> Bench::runPeer(const std::string& peer,
                                          const std::vector<std::string>& arguments) const {
    if (settings_.peersFolder.empty()) {
        return std::nullopt;
    }
    std::vector<std::string> command = {"node", "--single-threaded",
                                        (settings_.peersFolder / (peer + ".mjs")).string()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    fmt::print(stderr, "  timing {}\n", peer);
    const std::optional<std::string> output = outputOfProgram(command);
    if (!output) {
        throw std::runtime_error("the driver of " + peer + " failed");
    }
    return parsePeerFigures(*output);
}

} // namespace bakestone::bench
