// Bakes with bakestone::core alone.
#include <bakestone/block/assets.hpp>

int main() {
    const auto assets = bakestone::Assets::load();
    return assets && assets->item("potion") && !assets->item("no_such_item") ? 0 : 1;
}
