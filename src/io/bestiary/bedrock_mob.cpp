#include "io/bestiary/entity_data.hpp"

#include <utility>

namespace bakestone {

BedrockMob::BedrockMob(BedrockEntity entity, std::uint32_t seed)
    : entity_(std::move(entity)), player_(entity_.data_->newborn()) {
    player_.molang().seed(seed);
}

void BedrockMob::setText(std::string_view name, std::string_view text) {
    set(name, entity_.data_->names.string(text));
}

std::span<const FiredEvent> BedrockMob::update(const MobState& state, float seconds, float partialTick) {
    return entity_.data_->update(player_, state, seconds, partialTick);
}

} // namespace bakestone
