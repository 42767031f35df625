#pragma once

#include <bakestone/core/limits.hpp>
#include <bakestone/core/result.hpp>

#include <glm/vec3.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bakestone {

/// Numbered as in a file.
enum class NbtType : std::uint8_t {
    End, ///< Of a tag that is absent.
    Byte,
    Short,
    Int,
    Long,
    Float,
    Double,
    ByteArray,
    String,
    List,
    Compound,
    IntArray,
    LongArray,
};

/// One tag of Java edition NBT, as a view: the `Nbt` or the bytes that it came from must outlive it. A tag
/// that is absent, or of another type than the one asked for, reads as empty, so lookups can be chained.
class NbtTag {
public:
    class Iterator;

    NbtTag() = default;

    /// The root compound of uncompressed NBT. It checks every length once and builds no tree, so no input can
    /// make it allocate. Bytes after the root are ignored. A failure names no file.
    [[nodiscard]] static Result<NbtTag> parse(std::span<const std::byte> bytes, const Limits& limits);

    explicit operator bool() const { return type_ != NbtType::End; }
    [[nodiscard]] NbtType type() const { return type_; }
    /// Its key in a compound.
    [[nodiscard]] std::string_view name() const { return name_; }

    /// Steps over the entries before it, so look a large compound's entry up once.
    [[nodiscard]] NbtTag operator[](std::string_view key) const;
    /// Of a list or an array. In a list, it steps over those before it.
    [[nodiscard]] NbtTag operator[](std::size_t index) const;

    /// A byte, short, int or long that fits. SNBT's true and false are the bytes 1 and 0.
    [[nodiscard]] std::optional<std::int32_t> integer() const;
    /// A byte, short, int or long.
    [[nodiscard]] std::optional<std::int64_t> longInteger() const;
    /// Any type of number, if it is finite.
    [[nodiscard]] std::optional<double> number() const;
    /// From a list or an array of three integers, or a compound of x, y and z.
    [[nodiscard]] std::optional<glm::ivec3> triple() const;
    /// As it is stored. The game's files have Java's UTF-8, which differs in U+0000 and past U+FFFF.
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] std::span<const std::byte> byteArray() const { return arrayOf(NbtType::ByteArray); }
    /// Eight big-endian bytes for each.
    [[nodiscard]] std::span<const std::byte> longArray() const { return arrayOf(NbtType::LongArray); }
    /// 0 for anything but a list.
    [[nodiscard]] std::size_t listSize() const;
    /// Its value as it is encoded, so that equal types and bytes mean equal values.
    [[nodiscard]] std::span<const std::byte> encoded() const { return {payload_, payloadEnd()}; }

    /// On one line, with no control characters. Empty for an absent tag.
    [[nodiscard]] std::string toSnbt() const;

    /// Over the entries of a compound, or the elements of a list. An array is read by index.
    [[nodiscard]] Iterator begin() const;
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }

private:
    friend class Nbt;

    NbtTag(NbtType type, const std::byte* payload, std::string_view name = {})
        : type_(type), payload_(payload), name_(name) {}

    [[nodiscard]] static NbtTag entryAt(const std::byte* entry);
    [[nodiscard]] std::span<const std::byte> arrayOf(NbtType type) const;
    [[nodiscard]] const std::byte* payloadEnd() const;

    NbtType type_ = NbtType::End;
    const std::byte* payload_ = nullptr;
    std::string_view name_;
};

class NbtTag::Iterator {
public:
    const NbtTag& operator*() const { return current_; }
    Iterator& operator++();
    bool operator==(std::default_sentinel_t /*end*/) const { return !current_; }

private:
    friend NbtTag;

    void enterElement(NbtType type, const std::byte* payload);

    NbtTag current_;
    std::size_t elementsLeft_ = 0; ///< Counting the current one; 0 in a compound.
    bool wrapped_ = false;         ///< A mixed list is stored as compounds, each with one empty key.
};

/// A tag that owns its bytes. Immutable: copies share them, with any thread. What is looked up in it is a
/// view, which lasts as long as any copy does. A failure names no file.
///
///     const Nbt sheep = Nbt::fromSnbt("{Color:14,Rotation:[90f,0f]}").value();
///     const double yaw = sheep["Rotation"][0].number().value_or(0.0);
class Nbt : public NbtTag {
public:
    /// An absent tag.
    Nbt() = default;
    /// Copies its value, but not its name.
    explicit Nbt(const NbtTag& tag);
    // It has no moves, which would leave a view without its bytes.
    Nbt(const Nbt&) = default;
    Nbt& operator=(const Nbt&) = default;
    ~Nbt() = default;

    /// Any one value, as commands spell it in any version from 1.20.1. Of keys that are the same, the last
    /// counts. A failure gives the column, in characters from 1.
    [[nodiscard]] static Result<Nbt> fromSnbt(std::string_view text, const Limits& limits = {});
    /// The value that starts at the byte `position` of a longer text, after any spaces. On success
    /// `position` is just past it. A failure's column counts from the start of `text`.
    [[nodiscard]] static Result<Nbt> fromSnbtAt(std::string_view text, std::size_t& position,
                                                const Limits& limits = {});
    /// A root compound, as a file holds it: plain, gzip or zlib.
    [[nodiscard]] static Result<Nbt> fromBytes(std::span<const std::byte> bytes, const Limits& limits = {});

private:
    friend class NbtWriter;

    Nbt(NbtType type, std::vector<std::byte> payload);

    std::shared_ptr<const std::vector<std::byte>> bytes_;
};

} // namespace bakestone
