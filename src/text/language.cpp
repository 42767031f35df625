#include <bakestone/text/language.hpp>

#include "block/assets_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

namespace bakestone {

struct Language::Data {
    static constexpr std::string_view kBase = "en_us";

    std::shared_ptr<OpenPacks> opened;
    std::string code;
    std::once_flag loaded;
    std::vector<JsonDocument> documents; ///< They own what `entries` shows.
    std::unordered_map<std::string_view, std::string_view> entries;

    void load() {
        read(kBase);
        if (code != kBase && !read(code)) {
            opened->diagnostics.warn("", fmt::format("no pack has the language \"{}\"", code));
        }
    }

    /// False if no pack has it.
    bool read(std::string_view name) {
        const PackStack& packs = opened->packs;
        std::vector<const PackEntry*> files;
        for (const std::string& nameSpace : packs.nameSpaces()) {
            for (const PackEntry& entry :
                 packs.findAll(fmt::format("assets/{}/lang/{}.json", nameSpace, name))) {
                files.push_back(&entry);
            }
        }
        std::ranges::sort(files, {},
                          [](const PackEntry* entry) { return std::tie(entry->pack, entry->path); });
        for (const PackEntry* file : files) {
            if (std::optional<JsonDocument> document = packs.readObject(*file)) {
                for (const JsonValue& entry :
                     documents.emplace_back(std::move(*document)).root().children()) {
                    if (const std::optional<std::string_view> text = entry.toString()) {
                        entries.insert_or_assign(entry.key(), *text);
                    }
                }
            }
        }
        return !files.empty();
    }
};

Language::Language(const Assets& assets, std::string_view code) : data_(std::make_shared<Data>()) {
    data_->opened = AssetsData::of(assets).files->opened;
    data_->code = code;
}

std::optional<std::string_view> Language::find(std::string_view key) const {
    if (!data_) {
        return std::nullopt;
    }
    std::call_once(data_->loaded, [&] { data_->load(); });
    const auto found = data_->entries.find(key);
    return found == data_->entries.end() ? std::nullopt : std::optional(found->second);
}

} // namespace bakestone
