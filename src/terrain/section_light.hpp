#pragma once

#include <bakestone/core/light.hpp>
#include <bakestone/terrain/section.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace bakestone {

/// One kind of light in a section: a nibble for each cell, the even cell in the low half of its byte.
///
/// Copies share their bytes. A plane that does not vary points into a static table, and so costs nothing.
class LightPlane {
public:
    static constexpr std::size_t kBytes = kSectionCells / 2;
    using Bytes = std::array<std::uint8_t, kBytes>;

    /// `level`, from 0 to 15, in every cell.
    explicit LightPlane(unsigned level);
    explicit LightPlane(const Bytes& bytes);

    [[nodiscard]] const std::uint8_t* data() const { return bytes_->data(); }
    [[nodiscard]] unsigned operator[](std::size_t cell) const { return levelIn(data(), cell); }
    [[nodiscard]] static unsigned levelIn(const std::uint8_t* bytes, std::size_t cell) {
        return static_cast<unsigned>(bytes[cell / 2]) >> cell % 2 * 4 & 15U;
    }
    [[nodiscard]] bool isEven() const { return bytes_.use_count() == 0; }

    /// A copy with bytes of its own, which can be `set` until it is copied or settled.
    [[nodiscard]] LightPlane draft() const;
    void set(std::size_t cell, unsigned level) {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): a draft's bytes were not made const
        auto& byte = const_cast<std::uint8_t&>((*bytes_)[cell / 2]);
        byte = static_cast<std::uint8_t>((byte & 0xF0U >> cell % 2 * 4) | level << cell % 2 * 4);
    }
    /// Frees the bytes of a draft that has come out even.
    void settle();

    /// Whether they share their bytes.
    bool operator==(const LightPlane&) const = default;

private:
    std::shared_ptr<const Bytes> bytes_;
};

/// The light of a section, which is open sky unless given. Cheap to copy.
struct SectionLight {
    std::array<LightPlane, 2> planes{LightPlane(0), LightPlane(15)}; ///< Block light, then sky light.

    /// From one light for each cell, one for them all, or none. Levels above 15 count as 15.
    [[nodiscard]] static SectionLight pack(const std::vector<Light>& lights);
    /// As one light for each cell, or one for them all.
    void unpack(std::vector<Light>& lights) const;

    [[nodiscard]] const std::uint8_t* block() const { return planes[0].data(); }
    [[nodiscard]] const std::uint8_t* sky() const { return planes[1].data(); }

    /// Block light | sky light << 4.
    [[nodiscard]] std::uint8_t operator[](std::size_t cell) const {
        return static_cast<std::uint8_t>(planes[0][cell] | planes[1][cell] << 4U);
    }
    [[nodiscard]] Light at(std::size_t cell) const {
        return {static_cast<std::uint8_t>(planes[0][cell]), static_cast<std::uint8_t>(planes[1][cell])};
    }
    /// What `operator[]` gives for every cell, if neither kind varies.
    [[nodiscard]] std::optional<std::uint8_t> even() const {
        return planes[0].isEven() && planes[1].isEven() ? std::optional((*this)[0]) : std::nullopt;
    }

    /// Whether they share their bytes.
    bool operator==(const SectionLight&) const = default;
};

/// The bits (1 << neighbour) of the sections whose meshes depend on a cell in which the two differ.
[[nodiscard]] std::uint32_t sectionsAffected(const LightPlane& before, const LightPlane& after);

} // namespace bakestone
