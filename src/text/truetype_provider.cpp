#include "text/glyph_provider.hpp"

#include <fmt/format.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <cmath>
#include <deque>

namespace bakestone {

constexpr int kOutlinePageWidth = 2048;
/// The game's own pages show nothing larger.
constexpr int kLargestOutline = 256;

struct GlyphRaster {
    int advance = 0;       ///< In its own pixels, as all here is.
    glm::ivec2 bearing{0}; ///< From the pen on the baseline to its top left, with y up.
    glm::ivec2 size{0};
    glm::ivec2 corner{0};
    glm::ivec2 pageSize{0};
    const GlyphPage* page = nullptr;
};

/// A TrueType or OpenType file at one size. Its glyphs are rasterised a page at a time, in the file's order.
class OutlineFile {
public:
    [[nodiscard]] static Result<std::shared_ptr<OutlineFile>> read(const PackStack& packs,
                                                                   const PackEntry& entry, int pixels) {
        auto file = std::make_shared<OutlineFile>(packs, entry, pixels);
        return file->open().map([&] { return file; });
    }

    OutlineFile(const PackStack& packs, const PackEntry& entry, int pixels)
        : packs_(packs), entry_(entry), pixels_(pixels),
          perPage_(static_cast<FT_UInt>(
              std::clamp(kOutlinePageWidth * kOutlinePageWidth / (pixels * pixels), 64, 4096))) {}

    [[nodiscard]] const GlyphRaster* find(char32_t code) {
        const FT_UInt index = FT_Get_Char_Index(face_, code);
        if (index == 0) {
            return nullptr;
        }
        const auto [page, isNew] = rasters_.try_emplace(index / perPage_);
        if (isNew) {
            page->second = rasterisePage(page->first * perPage_);
        }
        if (index % perPage_ >= page->second.size()) {
            return nullptr;
        }
        const std::optional<GlyphRaster>& raster = page->second[index % perPage_];
        if (!raster) {
            packs_.diagnostics().error(packs_.nameOf(entry_), "some of its glyphs are damaged or too large");
        }
        return raster ? &*raster : nullptr;
    }

private:
    using Coverage = std::vector<std::uint8_t>;

    Result<void> open() {
        Result<std::vector<std::byte>> bytes = packs_.read(entry_);
        if (!bytes) {
            return fail(bytes.error());
        }
        bytes_ = std::move(*bytes);
        // FreeType reads a dozen other formats, none of which the game takes.
        const std::string_view mark(reinterpret_cast<const char*>(bytes_.data()),
                                    std::min<std::size_t>(bytes_.size(), 4));
        const bool known =
            mark == std::string_view("\0\1\0\0", 4) || mark == "true" || mark == "OTTO" || mark == "ttcf";
        FT_Library library = nullptr;
        if (known && FT_Init_FreeType(&library) == 0) {
            library_.reset(library);
        }
        if (!library_ ||
            FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes_.data()),
                               static_cast<FT_Long>(bytes_.size()), 0, &face_) != 0 ||
            FT_Select_Charmap(face_, FT_ENCODING_UNICODE) != 0 ||
            FT_Set_Pixel_Sizes(face_, 0, static_cast<FT_UInt>(pixels_)) != 0) {
            return fail("", "this is no TrueType font of Unicode characters");
        }
        return hold(bytes_.size());
    }

    Result<void> hold(std::size_t bytes) {
        return packs_.budget().chargePiece(bytes, "this font").map([&](MemoryCharge charge) {
            charge_ += std::move(charge);
        });
    }

    /// Unhinted, so that no program in the file is run.
    std::optional<GlyphRaster> rasterise(FT_UInt index, Coverage& coverage) {
        constexpr int kMostPoints = 4096;
        const auto most = static_cast<unsigned>(3 * pixels_ + 2);
        FT_GlyphSlot slot = face_->glyph;
        // Loading sets the size that the bitmap will have.
        if (FT_Load_Glyph(face_, index, FT_LOAD_NO_BITMAP | FT_LOAD_NO_HINTING) != 0 ||
            slot->format != FT_GLYPH_FORMAT_OUTLINE || slot->outline.n_points > kMostPoints ||
            std::max(slot->bitmap.width, slot->bitmap.rows) > most ||
            FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) {
            return std::nullopt;
        }
        const FT_Bitmap& bitmap = slot->bitmap;
        for (unsigned y = 0; y < bitmap.rows && bitmap.width > 0; ++y) {
            const std::uint8_t* row = bitmap.buffer + static_cast<std::ptrdiff_t>(y) * bitmap.pitch;
            coverage.insert(coverage.end(), row, row + bitmap.width);
        }
        return GlyphRaster{.advance = static_cast<int>((slot->advance.x + 32) / 64),
                           .bearing = {slot->bitmap_left, slot->bitmap_top},
                           .size = glm::ivec2(bitmap.width, bitmap.rows)};
    }

    std::vector<std::optional<GlyphRaster>> rasterisePage(FT_UInt first) {
        std::vector<std::optional<GlyphRaster>> rasters(perPage_);
        Coverage coverage;
        glm::ivec2 pen(0);
        glm::ivec2 size(1);
        for (FT_UInt index = 0; index < perPage_ && first + index < face_->num_glyphs; ++index) {
            std::optional<GlyphRaster>& raster = rasters[index];
            raster = rasterise(first + index, coverage);
            if (raster) {
                pen = pen.x + raster->size.x > kOutlinePageWidth ? glm::ivec2(0, size.y) : pen;
                raster->corner = pen;
                size = glm::max(size, pen + raster->size);
                pen.x += raster->size.x;
            }
        }
        const std::size_t pixels = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
        if (const Result<void> held = hold(pixels * sizeof(Color) + rasters.size() * sizeof rasters[0]);
            !held) {
            packs_.diagnostics().error(packs_.nameOf(entry_), held.error().message);
            return {};
        }
        const GlyphPage* page =
            &pages_.emplace_back([texture = paint(rasters, coverage, size)] { return texture; }, true);
        for (std::optional<GlyphRaster>& raster : rasters) {
            if (raster && raster->size.x > 0 && raster->size.y > 0) {
                raster->page = page;
                raster->pageSize = size;
            }
        }
        return rasters;
    }

    static Texture paint(std::span<const std::optional<GlyphRaster>> rasters, const Coverage& coverage,
                         const glm::ivec2& size) {
        Image image(size.x, size.y, kWhite.withAlpha(0));
        auto alpha = coverage.begin();
        for (const std::optional<GlyphRaster>& slot : rasters) {
            const GlyphRaster raster = slot.value_or(GlyphRaster());
            for (int y = 0; y < raster.size.y; ++y) {
                for (int x = 0; x < raster.size.x; ++x) {
                    image.at(raster.corner.x + x, raster.corner.y + y).a = *alpha++;
                }
            }
        }
        return Texture(std::move(image));
    }

    const PackStack& packs_;
    const PackEntry& entry_;
    int pixels_;
    FT_UInt perPage_;
    std::vector<std::byte> bytes_;
    /// One for each file, since a library serves one thread at a time. It owns the face.
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
    FT_Face face_ = nullptr;
    std::map<FT_UInt, std::vector<std::optional<GlyphRaster>>> rasters_; ///< By page.
    std::deque<GlyphPage> pages_;
    MemoryCharge charge_;
};

namespace {

class TrueTypeProvider final : public GlyphProvider {
public:
    TrueTypeProvider(FontFiles& files, const JsonValue& definition, float size, float oversample)
        : files_(files), name_(definition["file"]),
          oversample_(std::min(oversample, static_cast<float>(kLargestOutline) / size)),
          pixels_(std::max(static_cast<int>(std::lround(size * oversample_)), 1)) {
        definition["shift"].toFloats(std::span(&shift_.x, 2));
        const JsonValue skip = definition["skip"];
        for (const JsonValue& row : skip.oneOrMany()) {
            skipped_ += charactersOf(row);
        }
        std::ranges::sort(skipped_);
    }

    std::optional<Glyph> find(char32_t code) override {
        const GlyphRaster* raster =
            !std::ranges::binary_search(skipped_, code) && load() ? file_->find(code) : nullptr;
        if (raster == nullptr) {
            return std::nullopt;
        }
        const glm::vec2 corner =
            glm::vec2(raster->bearing.x, -raster->bearing.y) / oversample_ + shift_ + glm::vec2(0.0F, 7.0F);
        Glyph glyph{.advance = static_cast<float>(raster->advance) / oversample_, .page = raster->page};
        if (raster->page != nullptr) {
            glyph.edges = {corner, corner + glm::vec2(raster->size) / oversample_};
            glyph.uv = glyphUv(raster->corner, raster->size, raster->pageSize);
        }
        return glyph;
    }

private:
    bool load() {
        const PackEntry* entry = std::exchange(tried_, true) ? nullptr : files_.locate(name_, "font/");
        if (entry != nullptr) {
            file_ = files_.share(files_.outlines, {entry, pixels_}, *entry,
                                 [&] { return OutlineFile::read(files_.packs, *entry, pixels_); });
        }
        return file_ != nullptr;
    }

    FontFiles& files_;
    JsonValue name_;
    float oversample_;
    int pixels_;
    glm::vec2 shift_{0.0F};
    std::u32string skipped_; ///< Sorted.
    bool tried_ = false;
    OutlineFile* file_ = nullptr;
};

} // namespace

std::unique_ptr<GlyphProvider> trueTypeProvider(FontFiles& files, const JsonValue& definition) {
    constexpr float kLeast = 0.01F;
    const float size = definition["size"].toFloat().value_or(11.0F);
    const float oversample = definition["oversample"].toFloat().value_or(1.0F);
    if (size < kLeast || size > kLargestOutline || oversample < kLeast) {
        definition.error(
            fmt::format(R"(a font's "size" should be above 0 and at most {}, and its "oversample" above 0)",
                        kLargestOutline));
        return nullptr;
    }
    return std::make_unique<TrueTypeProvider>(files, definition, size, oversample);
}

} // namespace bakestone
