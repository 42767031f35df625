#include "block/item/item_library.hpp"

namespace bakestone {

struct ItemLibrary::Caches {};

ItemLibrary::ItemLibrary() : caches_(std::make_unique<Caches>()) {}
ItemLibrary::~ItemLibrary() = default;

} // namespace bakestone
