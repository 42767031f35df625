#pragma once

#include "io/bestiary/mob_source.hpp"

namespace bakestone {

/// The files in `mob_kinds/`.
class KindSource final : public MobSource {
public:
    explicit KindSource(Assets assets) : assets_(std::move(assets)) {}

    [[nodiscard]] std::vector<ResourceId> ids() const override;
    [[nodiscard]] std::optional<std::size_t> packOf(const ResourceId& id) const override;
    [[nodiscard]] Result<std::shared_ptr<const Species>> find(const ResourceId& id,
                                                              const Assets& assets) const override;

private:
    Assets assets_;
};

} // namespace bakestone
