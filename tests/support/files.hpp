#pragma once

#include <bakestone/core/image.hpp>

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace bakestone::test {

/// A file of the corpus, such as "packs/vanilla-26.2.zip". Only for cases tagged as corpus tests: without
/// BAKESTONE_CORPUS it ends the program with the code that CTest reports as skipped.
std::filesystem::path corpus(std::string_view relative);

std::filesystem::path sourceDir();
std::filesystem::path binaryDir();

std::string readText(const std::filesystem::path& path);
std::string gunzip(std::string_view compressed);

/// Contents by entry name.
using Files = std::map<std::string, std::string>;
Files readZip(const std::filesystem::path& path);

/// The bytes of a picture file that `Image::decode` reads, whatever name it is saved under.
std::string pictureFile(const Image& image);

/// A fresh folder, removed with everything in it at the end of the test.
class TempDir {
public:
    TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;
    ~TempDir();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Each gives the path of what it wrote.
    std::filesystem::path write(std::string_view relative, std::string_view contents);
    std::filesystem::path writeFolder(std::string_view relative, const Files& files);
    std::filesystem::path writeZip(std::string_view relative, const Files& files);

private:
    std::filesystem::path path_;
};

} // namespace bakestone::test
