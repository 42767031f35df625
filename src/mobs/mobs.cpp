#include <bakestone/entity/mobs.hpp>

#include "mobs/kind_data.hpp"

namespace bakestone {

std::unique_ptr<KindRenderer> makeMobRenderer(const MobKind& kind, const Texture& texture) {
    switch (detail::KindData::of(kind).renderer) {
    case detail::KindData::Renderer::Witch: return std::make_unique<WitchRenderer>(kind, texture);
    case detail::KindData::Renderer::Player: return std::make_unique<PlayerRenderer>(kind, texture);
    default: return std::make_unique<KindRenderer>(kind, texture);
    }
}

Result<std::unique_ptr<LivingEntityRenderer>> makeMobRenderer(const Assets& assets, const ResourceId& id,
                                                              const Texture& texture) {
    return MobKind::load(assets, id).map([&](const MobKind& kind) -> std::unique_ptr<LivingEntityRenderer> {
        return makeMobRenderer(kind, texture);
    });
}

} // namespace bakestone
