#pragma once

#include "mobs/gait.hpp"

#include <map>
#include <memory>
#include <string_view>

namespace bakestone {

using GaitMaker = std::unique_ptr<Gait> (*)(const GaitSite&);

/// The gaits by the names that kinds' files give them.
struct GaitTable {
    template <class Family>
    void add(std::string_view name) {
        makers[name] = [](const GaitSite& site) -> std::unique_ptr<Gait> {
            return std::make_unique<Family>(site);
        };
    }

    std::map<std::string_view, GaitMaker> makers;
};

[[nodiscard]] const GaitTable& gaitTable();

// Each of these lists the families of one folder under gaits/.
void addAnimalGaits(GaitTable& table);
void addPeopleGaits(GaitTable& table);
void addCreatureGaits(GaitTable& table);
void addThingGaits(GaitTable& table);

} // namespace bakestone
