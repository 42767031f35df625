#pragma once

namespace bakestone {

class PackStack;

class ItemFacts {
public:
    explicit ItemFacts(const PackStack& /*packs*/) {}
};

} // namespace bakestone
