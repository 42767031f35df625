#include "core/text.hpp"
#include "data/zip_archive.hpp"
#include "text/glyph_provider.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <deque>

namespace bakestone {

constexpr int kHexSide = 16;
/// A page this large holds most of Chinese, so that the signs of a whole town share a few draw calls.
constexpr int kHexPageSide = 2048;

struct HexGlyph {
    std::array<std::uint32_t, kHexSide> rows{}; ///< The top bit is the leftmost.
    int width = 0;
    const GlyphPage* page = nullptr;
    glm::ivec2 corner{0};
    int pageHeight = 0;
};

namespace {

std::optional<std::uint32_t> hexNumber(std::string_view digits) {
    std::uint32_t value = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value, 16);
    return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<std::pair<char32_t, HexGlyph>> parseHexLine(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon < 4 || colon > 6) {
        return std::nullopt;
    }
    const std::optional<std::uint32_t> code = hexNumber(line.substr(0, colon));
    const std::string_view bits = line.substr(colon + 1);
    if (!code || *code > 0x10FFFF || bits.empty() || bits.size() > 128 || bits.size() % 32 != 0) {
        return std::nullopt;
    }
    const std::size_t digits = bits.size() / kHexSide;
    HexGlyph glyph{.width = static_cast<int>(digits * 4)};
    for (std::size_t row = 0; row < glyph.rows.size(); ++row) {
        const std::optional<std::uint32_t> value = hexNumber(bits.substr(row * digits, digits));
        if (!value) {
            return std::nullopt;
        }
        glyph.rows[row] = *value << (32 - glyph.width);
    }
    return std::pair(static_cast<char32_t>(*code), glyph);
}

} // namespace

/// The glyphs of a zip of .hex files. Each has its place on a page from the start, in the order of the codes.
class HexFile {
public:
    [[nodiscard]] static Result<std::shared_ptr<HexFile>> read(const PackStack& packs,
                                                               const PackEntry& entry) {
        auto archive = packs.read(entry).and_then([&](std::vector<std::byte> bytes) {
            return ZipArchive::open(std::make_shared<const std::vector<std::byte>>(std::move(bytes)),
                                    packs.limits());
        });
        if (!archive) {
            return fail(archive.error());
        }
        auto file = std::make_shared<HexFile>();
        for (std::size_t index = 0; index < (*archive)->entries().size(); ++index) {
            if (const std::string_view name = (*archive)->entries()[index].name; name.ends_with(".hex")) {
                const Result<ZipArchive::Contents> contents = (*archive)->read(index, false);
                if (!contents) {
                    return fail(contents.error());
                }
                file->addLines(asText(contents->bytes), fmt::format("{}/{}", packs.nameOf(entry), name),
                               packs.diagnostics());
            }
        }
        // Its node, and its pixels should every page be painted.
        constexpr std::size_t kGlyphBytes = 2 * sizeof(HexGlyph) + sizeof(Color) * kHexSide * kHexSide;
        return packs.budget()
            .chargePiece(file->glyphs_.size() * kGlyphBytes, "this font")
            .map([&](MemoryCharge charge) {
                file->charge_ = std::move(charge);
                file->layOutPages();
                return file;
            });
    }

    [[nodiscard]] const HexGlyph* find(char32_t code) const {
        const auto found = glyphs_.find(code);
        return found == glyphs_.end() ? nullptr : &found->second;
    }

private:
    using Place = std::map<char32_t, HexGlyph>::iterator;

    void addLines(std::string_view text, std::string name, Diagnostics& diagnostics) {
        int number = 0;
        int firstFault = 0;
        int faults = 0;
        allPieces(text, '\n', [&](std::string_view line) {
            ++number;
            if (const auto glyph = parseHexLine(trim(line))) {
                glyphs_.insert_or_assign(glyphs_.end(), glyph->first, glyph->second);
            } else if (!trim(line).empty() && faults++ == 0) {
                firstFault = number;
            }
            return number < std::numeric_limits<int>::max();
        });
        if (faults > 0) {
            diagnostics.add({Severity::Error, std::move(name), firstFault,
                             "a line should be 4 to 6 hex digits, a colon, and 32, 64, 96 or 128 more" +
                                 (faults > 1 ? fmt::format(" ({} times)", faults) : "")});
        }
    }

    void layOutPages() {
        for (auto first = glyphs_.begin(); first != glyphs_.end();) {
            glm::ivec2 pen(0);
            auto last = first;
            for (; last != glyphs_.end(); ++last) {
                const int width = last->second.width;
                if (pen.x + width > kHexPageSide) {
                    if (pen.y + kHexSide == kHexPageSide) {
                        break;
                    }
                    pen = {0, pen.y + kHexSide};
                }
                last->second.corner = pen;
                pen.x += width;
            }
            const int height = pen.y + kHexSide;
            const GlyphPage& page = pages_.emplace_back([=] { return paint(first, last, height); });
            for (; first != last; ++first) {
                first->second.page = &page;
                first->second.pageHeight = height;
            }
        }
    }

    static Texture paint(Place first, Place last, int height) {
        Image image(kHexPageSide, height);
        for (; first != last; ++first) {
            const HexGlyph& glyph = first->second;
            for (int y = 0; y < kHexSide; ++y) {
                for (std::uint32_t bits = glyph.rows[static_cast<std::size_t>(y)]; bits != 0;
                     bits &= bits - 1) {
                    image.at(glyph.corner.x + 31 - std::countr_zero(bits), glyph.corner.y + y) = kWhite;
                }
            }
        }
        return Texture(std::move(image));
    }

    std::map<char32_t, HexGlyph> glyphs_;
    std::deque<GlyphPage> pages_;
    MemoryCharge charge_;
};

namespace {

class UnihexProvider final : public GlyphProvider {
public:
    UnihexProvider(FontFiles& files, const JsonValue& definition)
        : files_(files), name_(definition["hex_file"]) {
        for (const JsonValue& entry : definition["size_overrides"].children()) {
            const std::u32string from = charactersOf(entry["from"]);
            const std::u32string to = charactersOf(entry["to"]);
            const int left = entry["left"].toInt().value_or(-1);
            const int right = entry["right"].toInt().value_or(-1);
            if (from.size() == 1 && to.size() == 1 && left >= 0 && left <= right && right <= 32) {
                overrides_.push_back({from[0], to[0], left, right});
            } else {
                entry.error(
                    R"(a size needs a character "from" and "to", and columns "left" and "right" in 0..32)");
            }
        }
    }

    std::optional<Glyph> find(char32_t code) override {
        const HexGlyph* glyph = load() ? file_->find(code) : nullptr;
        if (glyph == nullptr) {
            return std::nullopt;
        }
        std::uint32_t ink = 0;
        for (const std::uint32_t row : glyph->rows) {
            ink |= row;
        }
        int left = ink == 0 ? 0 : std::countl_zero(ink);
        int right = ink == 0 ? glyph->width : 31 - std::countr_zero(ink);
        const auto chosen = std::ranges::find_if(
            overrides_, [&](const Size& size) { return size.from <= code && code <= size.to; });
        if (chosen != overrides_.end()) {
            left = chosen->left;
            right = chosen->right;
        }
        const int advance = (right - left + 1) / 2 + 1;
        const int shown = std::min(right + 1, glyph->width) - left;
        return Glyph{.advance = static_cast<float>(advance),
                     .page = ink != 0 && shown > 0 ? glyph->page : nullptr,
                     .edges = glm::vec4(0, 0, shown, kHexSide) / 2.0F,
                     .uv = glyphUv(glyph->corner + glm::ivec2(left, 0), glm::vec2(shown, kHexSide),
                                   glm::vec2(kHexPageSide, glyph->pageHeight)),
                     .offset = 0.5F};
    }

private:
    struct Size {
        char32_t from;
        char32_t to;
        int left;
        int right;
    };

    bool load() {
        const PackEntry* entry = std::exchange(tried_, true) ? nullptr : files_.locate(name_, "");
        if (entry != nullptr) {
            file_ = files_.share(files_.hexFiles, entry, *entry,
                                 [&] { return HexFile::read(files_.packs, *entry); });
        }
        return file_ != nullptr;
    }

    FontFiles& files_;
    JsonValue name_;
    std::vector<Size> overrides_;
    bool tried_ = false;
    const HexFile* file_ = nullptr;
};

} // namespace

std::unique_ptr<GlyphProvider> unihexProvider(FontFiles& files, const JsonValue& definition) {
    return std::make_unique<UnihexProvider>(files, definition);
}

} // namespace bakestone
