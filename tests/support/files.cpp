#include "support/files.hpp"

#include "core/files.hpp"
#include "core/text.hpp"

#include <libdeflate.h>
#include <zip.h>

#include <cstdint>
#include <cstring>
#include <memory>
#include <random>
#include <stdexcept>

namespace bakestone::test {

std::string readText(const std::filesystem::path& path) {
    return std::string(asText(readFile(path).value()));
}

std::string gunzip(std::string_view compressed) {
    std::uint32_t size = 0;
    std::memcpy(&size, compressed.substr(compressed.size() - sizeof size).data(), sizeof size);
    std::string text(size, '\0');
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (libdeflate_gzip_decompress(inflater.get(), compressed.data(), compressed.size(), text.data(),
                                   text.size(), nullptr) != LIBDEFLATE_SUCCESS) {
        throw std::runtime_error("not gzip data");
    }
    return text;
}

Files readZip(const std::filesystem::path& path) {
    const std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open(path.string().c_str(), ZIP_RDONLY, nullptr),
                                                       zip_discard);
    if (!zip) {
        throw std::runtime_error("cannot open " + path.string());
    }
    Files files;
    zip_stat_t entry;
    for (zip_uint64_t i = 0; zip_stat_index(zip.get(), i, 0, &entry) == 0; ++i) {
        if (!std::string_view(entry.name).ends_with('/')) {
            std::string& contents = files[entry.name];
            contents.resize(entry.size);
            zip_file_t* file = zip_fopen_index(zip.get(), i, 0);
            zip_fread(file, contents.data(), contents.size());
            zip_fclose(file);
        }
    }
    return files;
}

std::string pictureFile(const Image& image) {
    // An uncompressed TGA with its top row first.
    std::string bytes(18, '\0');
    bytes[2] = 2;
    bytes[12] = static_cast<char>(image.width() & 255);
    bytes[13] = static_cast<char>(image.width() >> 8);
    bytes[14] = static_cast<char>(image.height() & 255);
    bytes[15] = static_cast<char>(image.height() >> 8);
    bytes[16] = 32;
    bytes[17] = 0x28;
    for (const Color pixel : image.pixels()) {
        for (const std::uint8_t channel : {pixel.b, pixel.g, pixel.r, pixel.a}) {
            bytes += static_cast<char>(channel);
        }
    }
    return bytes;
}

TempDir::TempDir() {
    std::random_device random;
    do {
        path_ = std::filesystem::temp_directory_path() / ("bakestone-test-" + std::to_string(random()));
    } while (!std::filesystem::create_directory(path_));
}

TempDir::~TempDir() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempDir::write(std::string_view relative, std::string_view contents) {
    std::filesystem::path file = path_ / relative;
    if (const auto written = writeFile(file, asBytes(contents)); !written) {
        throw std::runtime_error(written.error().toString());
    }
    return file;
}

std::filesystem::path TempDir::writeFolder(std::string_view relative, const Files& files) {
    std::filesystem::create_directories(path_ / relative);
    for (const auto& [name, contents] : files) {
        write(std::string(relative) + '/' + name, contents);
    }
    return path_ / relative;
}

std::filesystem::path TempDir::writeZip(std::string_view relative, const Files& files) {
    std::filesystem::path file = path_ / relative;
    zip_t* zip = zip_open(file.string().c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, contents] : files) {
        zip_file_add(zip, name.c_str(), zip_source_buffer(zip, contents.data(), contents.size(), 0), 0);
    }
    if (zip_close(zip) != 0) {
        throw std::runtime_error("cannot write " + file.string());
    }
    return file;
}

} // namespace bakestone::test
