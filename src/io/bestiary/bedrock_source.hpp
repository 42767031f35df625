#pragma once

#include "io/bestiary/index.hpp"
#include "io/bestiary/mob_source.hpp"

#include <map>
#include <mutex>

namespace bakestone {

/// The client entities of Bedrock packs.
class BedrockSource final : public MobSource {
public:
    explicit BedrockSource(const Assets& assets);

    [[nodiscard]] std::vector<ResourceId> ids() const override;
    [[nodiscard]] std::optional<std::size_t> packOf(const ResourceId& id) const override;
    [[nodiscard]] Result<std::shared_ptr<const Species>> find(const ResourceId& id,
                                                              const Assets& assets) const override;

    /// Of an id that has a `packOf`.
    [[nodiscard]] Result<BedrockEntity> load(const ResourceId& id) const;

private:
    Assets assets_;
    BedrockIndex index_;
    mutable std::mutex mutex_;
    /// Weakly, so that going through every mob holds only one at a time.
    mutable std::map<ResourceId, std::weak_ptr<const detail::BedrockEntityData>> loaded_;
};

} // namespace bakestone
