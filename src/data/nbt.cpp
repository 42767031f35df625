#include "core/text.hpp"
#include "data/big_endian.hpp"
#include "data/decompress.hpp"
#include "data/nbt_layout.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace bakestone {
namespace {

constexpr std::size_t kLengthBytes = 4;
constexpr std::size_t kListHeaderBytes = 1 + kLengthBytes;

constexpr std::size_t arrayElementBytes(NbtType type) {
    return numberBytes(arrayElementType(type));
}

std::string_view stringAt(const std::byte* bytes) {
    return asText({bytes + 2, loadBigEndian<std::uint16_t>(bytes)});
}

/// Walks untrusted bytes, stopping at the first fault.
class NbtChecker {
public:
    NbtChecker(std::span<const std::byte> bytes, const Limits& limits) : bytes_(bytes), limits_(limits) {}

    [[nodiscard]] bool root() { return skip(1) && string() && payload(NbtType::Compound, 1); }

    [[nodiscard]] std::string fault() const {
        return fmt::format("bad NBT at byte {}{}: {}", at_,
                           key_.empty() ? "" : fmt::format(", near \"{:.40}\"", key_), cause_);
    }

private:
    bool refuse(std::string cause) {
        cause_ = std::move(cause);
        return false;
    }

    bool skip(std::uint64_t count) {
        if (count > bytes_.size() - at_) {
            return refuse(
                fmt::format("it is cut short, with {} of {} bytes left", bytes_.size() - at_, count));
        }
        at_ += count;
        return true;
    }

    template <class Unsigned>
    bool read(Unsigned& value) {
        if (!skip(sizeof value)) {
            return false;
        }
        value = loadBigEndian<Unsigned>(&bytes_[at_ - sizeof value]);
        return true;
    }

    bool readType(NbtType& type) {
        std::uint8_t number = 0;
        if (!read(number)) {
            return false;
        }
        type = static_cast<NbtType>(number);
        return type <= NbtType::LongArray || refuse(fmt::format("there is no tag type {}", number));
    }

    bool string() {
        std::uint16_t size = 0;
        return read(size) && skip(size);
    }

    bool payload(NbtType type, int depth) {
        if (++tags_ > limits_.nbtTags) {
            return refuse(pastLimit("its number of tags", tags_, limits_.nbtTags, "nbtTags"));
        }
        if (type <= NbtType::Double) {
            return skip(numberBytes(type));
        }
        if (type == NbtType::String) {
            return string();
        }
        if (type != NbtType::List && type != NbtType::Compound) {
            std::uint32_t count = 0;
            return read(count) && skip(std::uint64_t{count} * arrayElementBytes(type));
        }
        if (depth > limits_.nbtDepth) {
            return refuse(pastLimit("its depth", depth, limits_.nbtDepth, "nbtDepth"));
        }
        return type == NbtType::List ? list(depth) : compound(depth);
    }

    bool list(int depth) {
        NbtType type{};
        std::uint32_t count = 0;
        if (!readType(type) || !read(count)) {
            return false;
        }
        if (type == NbtType::End) {
            return true;
        }
        for (; count > 0; --count) {
            if (!payload(type, depth + 1)) {
                return false;
            }
        }
        return true;
    }

    bool compound(int depth) {
        for (NbtType type{}; readType(type);) {
            if (type == NbtType::End) {
                return true;
            }
            const std::size_t keyAt = at_;
            if (!string()) {
                return false;
            }
            key_ = stringAt(&bytes_[keyAt]);
            if (!payload(type, depth + 1)) {
                return false;
            }
        }
        return false;
    }

    std::span<const std::byte> bytes_;
    const Limits& limits_;
    std::size_t tags_ = 0;
    std::size_t at_ = 0;
    std::string_view key_;
    std::string cause_;
};

} // namespace

Result<NbtTag> NbtTag::parse(std::span<const std::byte> bytes, const Limits& limits) {
    if (bytes.empty() || static_cast<NbtType>(bytes.front()) != NbtType::Compound) {
        return fail("", "it holds no NBT: the data does not start with a compound tag");
    }
    if (NbtChecker checker(bytes, limits); !checker.root()) {
        return fail("", checker.fault());
    }
    return entryAt(bytes.data());
}

NbtTag NbtTag::entryAt(const std::byte* entry) {
    const auto type = static_cast<NbtType>(*entry);
    if (type == NbtType::End) {
        return {type, entry + 1};
    }
    const std::string_view key = stringAt(entry + 1);
    return {type, entry + 3 + key.size(), key};
}

const std::byte* NbtTag::payloadEnd() const {
    if (type_ <= NbtType::Double) {
        return payload_ + numberBytes(type_);
    }
    if (type_ == NbtType::String) {
        return payload_ + 2 + text().size();
    }
    if (type_ == NbtType::Compound) {
        NbtTag entry = entryAt(payload_);
        while (entry) {
            entry = entryAt(entry.payloadEnd());
        }
        return entry.payload_;
    }
    if (type_ == NbtType::List) {
        NbtTag element(static_cast<NbtType>(*payload_), payload_ + kListHeaderBytes);
        if (element.type_ <= NbtType::Double) {
            return element.payload_ + listSize() * numberBytes(element.type_);
        }
        for (std::size_t left = listSize(); left > 0; --left) {
            element.payload_ = element.payloadEnd();
        }
        return element.payload_;
    }
    return payload_ + kLengthBytes + arrayOf(type_).size();
}

NbtTag NbtTag::operator[](std::string_view key) const {
    if (type_ == NbtType::Compound) {
        for (const NbtTag& entry : *this) {
            if (entry.name_ == key) {
                return entry;
            }
        }
    }
    return {};
}

NbtTag NbtTag::operator[](std::size_t index) const {
    if (const NbtType type = arrayElementType(type_); type != NbtType::End) {
        const bool inside = index < loadBigEndian<std::uint32_t>(payload_);
        return inside ? NbtTag(type, payload_ + kLengthBytes + index * numberBytes(type)) : NbtTag();
    }
    if (index >= listSize()) {
        return {};
    }
    Iterator element = begin();
    for (; index > 0; --index) {
        ++element;
    }
    return *element;
}

std::optional<std::int64_t> NbtTag::longInteger() const {
    switch (type_) {
    case NbtType::Byte: return static_cast<std::int8_t>(*payload_);
    case NbtType::Short: return static_cast<std::int16_t>(loadBigEndian<std::uint16_t>(payload_));
    case NbtType::Int: return static_cast<std::int32_t>(loadBigEndian<std::uint32_t>(payload_));
    case NbtType::Long: return static_cast<std::int64_t>(loadBigEndian<std::uint64_t>(payload_));
    default: return std::nullopt;
    }
}

std::optional<std::int32_t> NbtTag::integer() const {
    const std::optional<std::int64_t> value = longInteger();
    return value && std::in_range<std::int32_t>(*value) ? std::optional(static_cast<std::int32_t>(*value))
                                                        : std::nullopt;
}

std::optional<double> NbtTag::number() const {
    if (const std::optional<std::int64_t> whole = longInteger()) {
        return static_cast<double>(*whole);
    }
    if (type_ != NbtType::Float && type_ != NbtType::Double) {
        return std::nullopt;
    }
    const double value = type_ == NbtType::Float
                             ? std::bit_cast<float>(loadBigEndian<std::uint32_t>(payload_))
                             : std::bit_cast<double>(loadBigEndian<std::uint64_t>(payload_));
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<glm::ivec3> NbtTag::triple() const {
    std::array<NbtTag, 3> parts;
    if (type_ == NbtType::Compound) {
        parts = {(*this)["x"], (*this)["y"], (*this)["z"]};
    } else if (listSize() == 3) {
        Iterator element = begin();
        parts = {*element, *++element, *++element};
    } else if (arrayOf(NbtType::IntArray).size() == 3 * sizeof(std::int32_t)) {
        parts = {(*this)[0], (*this)[1], (*this)[2]};
    }
    const auto x = parts[0].integer();
    const auto y = parts[1].integer();
    const auto z = parts[2].integer();
    return x && y && z ? std::optional(glm::ivec3(*x, *y, *z)) : std::nullopt;
}

std::string_view NbtTag::text() const {
    return type_ == NbtType::String ? stringAt(payload_) : std::string_view();
}

std::span<const std::byte> NbtTag::arrayOf(NbtType type) const {
    if (type_ != type) {
        return {};
    }
    return {payload_ + kLengthBytes, loadBigEndian<std::uint32_t>(payload_) * arrayElementBytes(type)};
}

std::size_t NbtTag::listSize() const {
    const bool hasElements = type_ == NbtType::List && static_cast<NbtType>(*payload_) != NbtType::End;
    return hasElements ? loadBigEndian<std::uint32_t>(payload_ + 1) : 0;
}

NbtTag::Iterator NbtTag::begin() const {
    Iterator first;
    if (type_ == NbtType::Compound) {
        first.current_ = entryAt(payload_);
    } else if (type_ == NbtType::List) {
        first.elementsLeft_ = listSize();
        first.enterElement(static_cast<NbtType>(*payload_), payload_ + kListHeaderBytes);
    }
    return first;
}

void NbtTag::Iterator::enterElement(NbtType type, const std::byte* payload) {
    current_ = elementsLeft_ > 0 ? NbtTag(type, payload) : NbtTag();
    wrapped_ = false;
    if (current_.type_ == NbtType::Compound) {
        const NbtTag first = entryAt(payload);
        if (first && first.name_.empty() && static_cast<NbtType>(*first.payloadEnd()) == NbtType::End) {
            current_ = first;
            wrapped_ = true;
        }
    }
}

NbtTag::Iterator& NbtTag::Iterator::operator++() {
    if (elementsLeft_ == 0) {
        current_ = entryAt(current_.payloadEnd());
    } else if (--elementsLeft_ == 0) {
        current_ = {};
    } else {
        enterElement(wrapped_ ? NbtType::Compound : current_.type_,
                     current_.payloadEnd() + (wrapped_ ? 1 : 0));
    }
    return *this;
}

Nbt::Nbt(NbtType type, std::vector<std::byte> payload)
    : bytes_(std::make_shared<const std::vector<std::byte>>(std::move(payload))) {
    type_ = type;
    payload_ = bytes_->data();
}

Nbt::Nbt(const NbtTag& tag) : Nbt(tag.type_, std::vector<std::byte>(tag.payload_, tag.payloadEnd())) {}

Result<Nbt> Nbt::fromBytes(std::span<const std::byte> bytes, const Limits& limits) {
    Decompressor decompressor(limits);
    return decompressor.run(bytes, detectCompression(bytes))
        .and_then([&limits](std::span<const std::byte> plain) { return parse(plain, limits); })
        .map([](const NbtTag& root) { return Nbt(root); });
}

} // namespace bakestone
