#pragma once

#include <memory>
#include <optional>
#include <string_view>

namespace bakestone {

class Assets;

/// The translations of some packs. A cheap handle that threads may share. Its files are read at the first
/// `find`, and their faults go to the assets' diagnostics.
class Language {
public:
    /// One that knows no key.
    Language() = default;
    /// From `lang/<code>.json` of every namespace and pack, over "en_us".
    explicit Language(const Assets& assets, std::string_view code = "en_us");

    /// The view lasts as long as any copy of this.
    [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const;

private:
    struct Data;
    std::shared_ptr<Data> data_;
};

} // namespace bakestone
