#include "pack/sprite_image.hpp"
#include "text/glyph_provider.hpp"

#include <algorithm>
#include <cmath>

namespace bakestone {

/// A picture of glyphs, which is its own page.
class GlyphSheet {
public:
    GlyphSheet(Image image, MemoryCharge charge)
        : texture_(std::move(image)), page_([this] { return texture_; }), charge_(std::move(charge)) {}

    [[nodiscard]] static const GlyphSheet* of(FontFiles& files, const PackEntry& entry) {
        return files.share(files.sheets, &entry, entry, [&] { return read(files.packs, entry); });
    }

    [[nodiscard]] const Image& image() const { return texture_.image(); }
    [[nodiscard]] const GlyphPage* page() const { return &page_; }

private:
    static Result<std::shared_ptr<GlyphSheet>> read(const PackStack& packs, const PackEntry& entry) {
        const Result<PictureFile> file = PictureFile::read(packs, entry);
        if (!file) {
            return fail(file.error());
        }
        Result<MemoryCharge> charge =
            packs.budget().chargePiece(pixelCount(file->size) * sizeof(Color), "a font's picture");
        if (!charge) {
            return fail(charge.error());
        }
        return packs.decodeImage(entry, file->bytes).map([&](Image image) {
            return std::make_shared<GlyphSheet>(std::move(image), std::move(*charge));
        });
    }

    Texture texture_;
    GlyphPage page_;
    MemoryCharge charge_;
};

namespace {

class BitmapProvider final : public GlyphProvider {
public:
    BitmapProvider(FontFiles& files, const JsonValue& definition, std::span<const std::u32string> rows)
        : files_(files), file_(definition["file"]), grid_(rows.front().size(), rows.size()),
          height_(static_cast<float>(definition["height"].toInt().value_or(8))),
          ascent_(static_cast<float>(definition["ascent"].toInt().value_or(7))) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t column = 0; column < rows[row].size(); ++column) {
                cells_[rows[row][column]] = glm::ivec2(column, row);
            }
        }
        cells_.erase(U'\0');
    }

    std::optional<Glyph> find(char32_t code) override {
        const auto cell = cells_.find(code);
        if (cell == cells_.end() || !load()) {
            return std::nullopt;
        }
        const Image& image = sheet_->image();
        const glm::ivec2 size = image.size() / grid_;
        const glm::ivec2 corner = cell->second * size;
        const int columns = inkedColumns(image, {corner.x, corner.y, size.x, size.y});
        const float width = static_cast<float>(columns) * height_ / static_cast<float>(size.y);
        // Packs step back with a glyph of negative height, or one that they put far off the screen.
        constexpr float kFarOff = 4096.0F;
        const bool shows = columns > 0 && height_ > 0.0F && std::max(std::abs(ascent_), height_) < kFarOff;
        const float top = 7.0F - ascent_;
        return Glyph{.advance = std::trunc(0.5F + width) + 1.0F,
                     .page = shows ? sheet_->page() : nullptr,
                     .edges = {0.0F, top, width, top + height_},
                     .uv = glyphUv(corner, glm::vec2(columns, size.y), image.size())};
    }

private:
    bool load() {
        if (!std::exchange(tried_, true)) {
            const PackEntry* entry = files_.locate(file_, "textures/");
            sheet_ = entry != nullptr ? GlyphSheet::of(files_, *entry) : nullptr;
            if (sheet_ != nullptr && glm::any(glm::lessThan(sheet_->image().size(), grid_))) {
                file_.error(R"(the picture has fewer pixels than "chars" has characters)");
                sheet_ = nullptr;
            }
        }
        return sheet_ != nullptr;
    }

    FontFiles& files_;
    JsonValue file_;
    glm::ivec2 grid_;
    float height_;
    float ascent_;
    std::unordered_map<char32_t, glm::ivec2> cells_;
    bool tried_ = false;
    const GlyphSheet* sheet_ = nullptr;
};

} // namespace

std::unique_ptr<GlyphProvider> bitmapProvider(FontFiles& files, const JsonValue& definition) {
    const JsonValue chars = definition["chars"];
    std::vector<std::u32string> rows(chars.children().size());
    std::ranges::transform(chars.children(), rows.begin(), charactersOf);
    const auto isOdd = [&](const std::u32string& row) {
        return row.empty() || row.size() != rows.front().size();
    };
    if (rows.empty() || std::ranges::any_of(rows, isOdd)) {
        chars.error(R"(a bitmap needs "chars", in rows of equal length)");
        return nullptr;
    }
    if (!definition["ascent"]) {
        definition.refuse(R"(the game refuses this font: a bitmap needs an "ascent")");
    }
    return std::make_unique<BitmapProvider>(files, definition, rows);
}

std::optional<Glyph> pictureGlyph(FontFiles& files, const ResourceId& texture) {
    const PackEntry* entry = files.packs.find(texture.file("textures", ".png"));
    if (entry == nullptr) {
        files.packs.diagnostics().warn("",
                                       "no pack has the texture " + texture.str() + ", which a text shows");
        return std::nullopt;
    }
    const GlyphSheet* sheet = GlyphSheet::of(files, *entry);
    if (sheet == nullptr) {
        return std::nullopt;
    }
    const glm::vec2 size = sheet->image().size();
    return Glyph{.advance = 8.0F,
                 .page = sheet->page(),
                 .edges = {0.0F, -1.0F, 8.0F, 7.0F},
                 .uv = glyphUv({}, {size.x, std::min(size.x, size.y)}, size)};
}

} // namespace bakestone
