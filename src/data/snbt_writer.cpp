#include "data/big_endian.hpp"
#include "data/nbt_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace bakestone {
namespace {

void appendQuotedSnbt(std::string_view text, std::string& out) {
    out += '"';
    for (const char c : text) {
        if (const auto code = static_cast<unsigned char>(c); code < 0x20 || code == 0x7F) {
            out += fmt::format("\\x{:02x}", code);
        } else {
            out += c == '"' || c == '\\' ? "\\" : "";
            out += c;
        }
    }
    out += '"';
}

void appendSnbt(const NbtTag& tag, std::string& out);

void appendSnbtChildren(const NbtTag& parent, std::string_view opener, char closer, std::string& out) {
    out += opener;
    std::string_view comma;
    for (const NbtTag& child : parent) {
        out += std::exchange(comma, ",");
        if (parent.type() == NbtType::Compound) {
            if (!child.name().empty() && std::ranges::all_of(child.name(), isBareInSnbt)) {
                out += child.name();
            } else {
                appendQuotedSnbt(child.name(), out);
            }
            out += ':';
        }
        appendSnbt(child, out);
    }
    out += closer;
}

void appendSnbtArray(const NbtTag& array, std::string_view opener, std::string& out) {
    out += opener;
    for (std::size_t i = 0; array[i]; ++i) {
        out += i > 0 ? "," : "";
        appendSnbt(array[i], out);
    }
    out += ']';
}

void appendSnbt(const NbtTag& tag, std::string& out) {
    switch (tag.type()) {
    case NbtType::End: break;
    case NbtType::Byte: out += fmt::format("{}b", *tag.longInteger()); break;
    case NbtType::Short: out += fmt::format("{}s", *tag.longInteger()); break;
    case NbtType::Int: out += fmt::format("{}", *tag.longInteger()); break;
    case NbtType::Long: out += fmt::format("{}L", *tag.longInteger()); break;
    case NbtType::Float:
        out += fmt::format("{}f", std::bit_cast<float>(loadBigEndian<std::uint32_t>(tag.encoded().data())));
        break;
    case NbtType::Double:
        out += fmt::format("{}d", std::bit_cast<double>(loadBigEndian<std::uint64_t>(tag.encoded().data())));
        break;
    case NbtType::String: appendQuotedSnbt(tag.text(), out); break;
    case NbtType::List: appendSnbtChildren(tag, "[", ']', out); break;
    case NbtType::Compound: appendSnbtChildren(tag, "{", '}', out); break;
    case NbtType::ByteArray: appendSnbtArray(tag, "[B;", out); break;
    case NbtType::IntArray: appendSnbtArray(tag, "[I;", out); break;
    case NbtType::LongArray: appendSnbtArray(tag, "[L;", out); break;
    }
}

} // namespace

std::string NbtTag::toSnbt() const {
    std::string text;
    appendSnbt(*this, text);
    return text;
}

} // namespace bakestone
