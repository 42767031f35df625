#pragma once

#include <bakestone/block/assets.hpp>
#include <bakestone/core/font.hpp>
#include <bakestone/io/bestiary.hpp>
#include <bakestone/scene/scenery.hpp>
#include <bakestone/text/language.hpp>

#include <memory>
#include <typeindex>
#include <unordered_map>
#include <vector>

namespace bakestone {

/// What all the painters of one `Scenery` share. Each part is made when it is first asked for. New assets get
/// a new workshop, and new painters. For one thread.
class Workshop {
public:
    Workshop(Assets assets, SceneryOptions options);
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    ~Workshop();

    [[nodiscard]] const Assets& assets() const { return assets_; }
    /// The host's maps.
    [[nodiscard]] const SceneryOptions& options() const { return options_; }
    /// Whether all that counts is which blocks and items are looked up. Anything else may be skipped.
    [[nodiscard]] bool isRehearsal() const;

    [[nodiscard]] const Bestiary& bestiary();
    [[nodiscard]] const Font& font();
    [[nodiscard]] const Language& language();

    /// The one `T` of this workshop, made as `T(workshop)`: a cache that several painters use.
    template <class T>
    [[nodiscard]] T& shared() {
        auto found = byType_.find(typeid(T));
        if (found == byType_.end()) {
            parts_.push_back(std::make_shared<T>(*this));
            found = byType_.emplace(typeid(T), parts_.back().get()).first;
        }
        return *static_cast<T*>(found->second);
    }

private:
    Assets assets_;
    SceneryOptions options_;
    std::optional<Bestiary> bestiary_;
    std::optional<Font> font_;
    std::optional<Language> language_;
    std::vector<std::shared_ptr<void>> parts_; ///< Each may point at those before it.
    std::unordered_map<std::type_index, void*> byType_;
};

} // namespace bakestone
