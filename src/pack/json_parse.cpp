#include "core/text.hpp"
#include "pack/json_cleanup.hpp"
#include "pack/json_tree.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <unordered_map>

namespace bakestone {

/// Takes nlohmann's SAX events, whose names it has to keep.
class JsonTreeBuilder {
public:
    JsonTreeBuilder(JsonTree& tree, const CleanJson& clean, const Limits& limits,
                    JsonDocument::Dialect dialect)
        : tree_(tree), clean_(clean), maxDepth_(static_cast<std::size_t>(limits.jsonDepth)),
          dialect_(dialect) {
        tree_.values.reserve(clean.tokenLines.size());
        tree_.strings.reserve(clean.text.size());
    }

    Result<void> build() {
        if (!nlohmann::json::sax_parse(clean_.text.data(), clean_.text.data() + clean_.text.size(), this)) {
            return fail(fault_);
        }
        tree_.root = pending_.front();
        return {};
    }

    // NOLINTBEGIN(readability-identifier-naming)
    bool null() { return addNumber(JsonType::Null, 0.0); }
    bool boolean(bool value) { return addNumber(JsonType::Bool, value ? 1.0 : 0.0); }
    bool number_integer(std::int64_t value) {
        return addNumber(JsonType::Number, static_cast<double>(value));
    }
    bool number_unsigned(std::uint64_t value) {
        return addNumber(JsonType::Number, static_cast<double>(value));
    }
    bool number_float(double value, const std::string& /*text*/) {
        return addNumber(JsonType::Number, value);
    }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(JsonType::Object); }
    bool start_array(std::size_t /*size*/) { return open(JsonType::Array); }
    bool end_array() { return close(); }

    bool end_object() {
        dropDuplicateKeys();
        return close();
    }

    bool string(const std::string& text) {
        JsonValue& value = add(JsonType::String);
        value.text_ = keep(text).data();
        value.size_ = text.size();
        return true;
    }

    bool key(const std::string& text) {
        key_ = keep(text);
        ++token_;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const std::exception& error) {
        constexpr std::size_t kLongestCause = 160;
        const std::string_view before = std::string_view(clean_.text).substr(0, position - 1);
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find(']') + 2);
        const std::string_view rest = std::string_view(clean_.text).substr(before.size());
        if (rest.starts_with('\'') || rest.starts_with("\xE2\x80\x9C")) { // Or a curly quote.
            cause = "a string needs straight double quotes";
        }
        fault_ = {.file = tree_.file,
                  .line = 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
                  .message =
                      "not valid JSON at column " + std::to_string(before.size() - before.rfind('\n')) +
                      ": " +
                      std::string(cause.substr(0, std::min(cause.find("; last read"), kLongestCause)))};
        return false;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    std::string_view keep(const std::string& text) {
        const std::size_t start = tree_.strings.size();
        tree_.strings.insert(tree_.strings.end(), text.begin(), text.end());
        return {tree_.strings.data() + start, text.size()};
    }

    JsonValue& add(JsonType type) {
        JsonValue& value = pending_.emplace_back();
        value.tree_ = &tree_;
        value.type_ = type;
        value.key_ = std::exchange(key_, {});
        value.line_ = clean_.tokenLines[std::min(token_++, clean_.tokenLines.size() - 1)];
        return value;
    }

    bool addNumber(JsonType type, double number) {
        add(type).number_ = number;
        return true;
    }

    bool open(JsonType type) {
        const JsonValue& value = add(type);
        starts_.push_back(pending_.size());
        if (starts_.size() > maxDepth_) {
            fault_ = value.fault(pastLimit("the depth of nesting", starts_.size(), maxDepth_, "jsonDepth"));
        }
        return starts_.size() <= maxDepth_;
    }

    /// Moves the children of the innermost array or object into the tree.
    bool close() {
        const std::size_t start = starts_.back();
        starts_.pop_back();
        JsonValue& parent = pending_[start - 1];
        parent.children_ = tree_.values.data() + tree_.values.size();
        parent.size_ = pending_.size() - start;
        const auto children = std::span(pending_).subspan(start);
        tree_.values.insert(tree_.values.end(), children.begin(), children.end());
        pending_.resize(start);
        return true;
    }

    static bool isCopy(const JsonValue& one, const JsonValue& other) {
        return one.type_ == other.type_ && one.key_ == other.key_ && one.scalarText() == other.scalarText() &&
               std::ranges::equal(one.children(), other.children(), &isCopy);
    }

    void dropDuplicateKeys() {
        constexpr std::size_t kFewMembers = 12;
        const auto members = std::span(pending_).subspan(starts_.back());
        std::unordered_map<std::string_view, const JsonValue*> later;
        for (std::size_t i = members.size(); i-- > 0;) {
            JsonValue& member = members[i];
            const auto sameKey = [&](const JsonValue& other) { return other.key_ == member.key_; };
            const JsonValue* last = members.size() <= kFewMembers
                                        ? &*std::find_if(members.rbegin(), members.rend(), sameKey)
                                        : later.try_emplace(member.key_, &member).first->second;
            if (last == &member) {
                continue;
            }
            if (dialect_ == JsonDocument::Dialect::Strict || !isCopy(member, *last)) {
                member.warn('"' + std::string(member.key_) +
                            "\" is given again further on; the last one wins");
            }
            member.type_ = JsonType::Missing;
        }
        const auto kept = std::remove_if(members.begin(), members.end(), [](const JsonValue& member) {
            return member.type_ == JsonType::Missing;
        });
        pending_.resize(starts_.back() + static_cast<std::size_t>(kept - members.begin()));
    }

    JsonTree& tree_;
    const CleanJson& clean_;
    std::size_t maxDepth_;
    JsonDocument::Dialect dialect_;
    std::vector<JsonValue> pending_;  ///< Open arrays and objects, each followed by its children so far.
    std::vector<std::size_t> starts_; ///< Where each one's children begin.
    std::string_view key_;
    std::size_t token_ = 0;
    Diagnostic fault_;
};

Result<JsonDocument> JsonDocument::parse(std::span<const std::byte> bytes, std::string file,
                                         const Limits& limits, Diagnostics& diagnostics, Dialect dialect) {
    const CleanJson clean = bytes.size() <= limits.jsonBytes ? cleanJson(bytes, limits) : CleanJson();
    if (const std::size_t size = std::max(bytes.size(), clean.text.size()); size > limits.jsonBytes) {
        return fail(std::move(file), pastLimit("its size", size, limits.jsonBytes, "jsonBytes"));
    }
    if (const std::size_t count = clean.tokenLines.size(); count > limits.jsonValues) {
        return fail(std::move(file),
                    pastLimit("its number of keys and values", count, limits.jsonValues, "jsonValues"));
    }
    if (clean.tokenLines.empty()) {
        return fail(std::move(file), trim(clean.text).empty() ? "the file is empty" : "this is not JSON");
    }
    auto tree = std::make_shared<JsonTree>();
    tree->file = std::move(file);
    tree->diagnostics = &diagnostics;
    if (auto built = JsonTreeBuilder(*tree, clean, limits, dialect).build(); !built) {
        return fail(std::move(built.error()));
    }
    for (const CleanJson::Repair& repair : clean.repairs) {
        if (dialect == Dialect::Strict || !repair.commonExtension) {
            diagnostics.add({Severity::Warning, tree->file, repair.line, repair.message});
        }
    }
    JsonDocument document;
    document.tree_ = std::move(tree);
    return document;
}

} // namespace bakestone
