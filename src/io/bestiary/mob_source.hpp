#pragma once

#include <bakestone/io/bestiary.hpp>

#include <optional>

namespace bakestone {

/// One way in which packs describe mobs. Thread-safe.
class MobSource {
public:
    MobSource() = default;
    MobSource(const MobSource&) = delete;
    MobSource& operator=(const MobSource&) = delete;
    virtual ~MobSource() = default;

    [[nodiscard]] virtual std::vector<ResourceId> ids() const = 0;
    /// The highest pack that describes it in this way, as in `PackEntry::pack`. It reads no file.
    [[nodiscard]] virtual std::optional<std::size_t> packOf(const ResourceId& id) const = 0;
    /// The blocks and items that it carries come from `assets`, which are of the source's own packs.
    [[nodiscard]] virtual Result<std::shared_ptr<const Species>> find(const ResourceId& id,
                                                                      const Assets& assets) const = 0;
};

} // namespace bakestone
