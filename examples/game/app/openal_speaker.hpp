#pragma once

#include "game/sound/soundtrack.hpp"

#include <memory>

namespace game {

/// The default audio device, or null if there is none.
[[nodiscard]] std::unique_ptr<Speaker> openSpeaker();

} // namespace game
