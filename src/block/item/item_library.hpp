#pragma once

#include <memory>

namespace bakestone {

/// The item definitions and meshes of one `Assets`, each made when first asked for. Thread-safe.
class ItemLibrary {
public:
    ItemLibrary();
    ~ItemLibrary();

private:
    struct Caches;
    std::unique_ptr<Caches> caches_;
};

} // namespace bakestone
