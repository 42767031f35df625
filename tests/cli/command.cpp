#include "cli/command.hpp"

#include "core/text.hpp"
#include "support/test.hpp"

#include <bakestone/core/geometry.hpp>

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>

namespace bakestone::test {

int Command::run(const std::string& arguments, const std::string& input) {
    folder.write(".in", input);
    const int status = std::system(
        fmt::format("cd '{}' && env -u DISPLAY -u WAYLAND_DISPLAY {} '{}' {} <.in >.out 2>.err",
                    folder.path().string(), variables, (binaryDir() / "bakestone").string(), arguments)
            .c_str());
    out = readText(folder.path() / ".out");
    err = readText(folder.path() / ".err");
    UNSCOPED_INFO("bakestone " << arguments << '\n' << err);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

std::vector<JsonValue> Command::jsonLines() {
    std::vector<JsonValue> lines;
    for (const std::string_view line : split(trim(out), '\n')) {
        documents_.push_back(JsonDocument::parse(asBytes(line), "output", {}, jsonFaults_).value());
        lines.push_back(documents_.back().root());
    }
    // The reader would mend what a stricter one refuses, but not without a warning.
    CHECK(report(jsonFaults_).empty());
    return lines;
}

Image Command::picture(const std::string& file) const {
    return Image::decode(asBytes(readText(folder.path() / file)), file).value();
}

std::string corpusArgument(std::string_view relative) {
    return '\'' + corpus(relative).string() + '\'';
}

PixelRect paintedArea(const Image& image) {
    BlockBox box;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.at(x, y).a > 0) {
                box.include(BlockPos(x, y, 0));
            }
        }
    }
    return box.empty() ? PixelRect{} : PixelRect{box.min.x, box.min.y, box.size().x + 1, box.size().y + 1};
}

} // namespace bakestone::test
