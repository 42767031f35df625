#include "data/nbt_builder.hpp"

#include "core/text.hpp"
#include "data/nbt_layout.hpp"

#include <algorithm>
#include <bit>

namespace bakestone {

/// Writes the payload of one tag.
class NbtWriter {
public:
    explicit NbtWriter(std::size_t likelyBytes = 256) { payload_.reserve(likelyBytes); }

    void number(std::uint64_t bits, std::size_t bytes) {
        while (bytes-- > 0) {
            payload_.push_back(static_cast<std::byte>(bits >> (8 * bytes)));
        }
    }

    void type(NbtType type) { payload_.push_back(static_cast<std::byte>(type)); }

    void bytes(std::span<const std::byte> bytes) {
        payload_.insert(payload_.end(), bytes.begin(), bytes.end());
    }

    void string(std::string_view text) {
        const std::string_view kept = text.substr(0, 0xFFFF);
        number(kept.size(), 2);
        bytes(asBytes(kept));
    }

    void entry(std::string_view key, const NbtTag& value) {
        if (value) {
            type(value.type());
            string(key);
            bytes(value.encoded());
        }
    }

    [[nodiscard]] Nbt compound(std::span<const std::pair<std::string_view, NbtTag>> entries) && {
        for (const auto& [key, value] : entries) {
            entry(key, value);
        }
        type(NbtType::End);
        return std::move(*this).finish(NbtType::Compound);
    }

    [[nodiscard]] Nbt finish(NbtType type) && {
        payload_.shrink_to_fit();
        return {type, std::move(payload_)};
    }

private:
    std::vector<std::byte> payload_;
};

Nbt nbtText(std::string_view text) {
    NbtWriter out(2 + text.size());
    out.string(text);
    return std::move(out).finish(NbtType::String);
}

Nbt nbtNumber(NbtType type, double value) {
    NbtWriter out(numberBytes(type));
    if (type == NbtType::Double) {
        out.number(std::bit_cast<std::uint64_t>(value), sizeof value);
    } else if (type == NbtType::Float) {
        out.number(std::bit_cast<std::uint32_t>(static_cast<float>(value)), sizeof(float));
    } else {
        out.number(static_cast<std::uint64_t>(static_cast<std::int64_t>(value)), numberBytes(type));
    }
    return std::move(out).finish(type);
}

Nbt nbtList(std::span<const Nbt> elements) {
    NbtType type = NbtType::End;
    std::size_t count = 0;
    for (const Nbt& element : elements) {
        if (element) {
            type = count++ == 0 || type == element.type() ? element.type() : NbtType::Compound;
        }
    }
    NbtWriter out;
    out.type(type);
    out.number(count, 4);
    for (const Nbt& element : elements) {
        if (element.type() == type) {
            out.bytes(element.encoded());
        } else if (element) {
            out.entry("", element);
            out.type(NbtType::End);
        }
    }
    return std::move(out).finish(NbtType::List);
}

Nbt nbtCompound(std::initializer_list<std::pair<std::string_view, NbtTag>> entries) {
    return NbtWriter().compound(entries);
}

NbtDraft::NbtDraft(const NbtTag& compound) {
    constexpr std::size_t kUsualEntries = 16;
    entries_.reserve(kUsualEntries);
    for (const NbtTag& entry : compound.type() == NbtType::Compound ? compound : NbtTag()) {
        entries_.emplace_back(entry.name(), entry);
    }
}

NbtTag NbtDraft::operator[](std::string_view key) const {
    const auto found = std::ranges::find(entries_, key, [](const auto& entry) { return entry.first; });
    return found == entries_.end() ? NbtTag() : found->second;
}

NbtTag NbtDraft::take(std::string_view key) {
    const NbtTag value = (*this)[key];
    if (value) {
        std::erase_if(entries_, [key](const auto& entry) { return entry.first == key; });
    }
    return value;
}

void NbtDraft::set(std::string_view key, const NbtTag& value) {
    if (!value) {
        return;
    }
    const auto found = std::ranges::find(entries_, key, [](const auto& entry) { return entry.first; });
    if (found == entries_.end()) {
        entries_.emplace_back(key, value);
    } else {
        found->second = value;
    }
}

void NbtDraft::set(std::string_view key, const Nbt& value) {
    const NbtTag& view = owned_.emplace_back(value);
    set(key, view);
}

void NbtDraft::append(std::string_view key, const Nbt& value) {
    entries_.emplace_back(key, owned_.emplace_back(value));
}

Nbt NbtDraft::finish() const {
    return NbtWriter().compound(entries_);
}

} // namespace bakestone
