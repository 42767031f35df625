#pragma once

#include "support/test.hpp"

#include <bakestone/data/nbt.hpp>
#include <bakestone/entity/mob_kind.hpp>
#include <bakestone/entity/mob_state.hpp>

#include <fmt/format.h>

#include <map>

namespace bakestone::test {

/// The values that are set, as "color=red sheared=1", by name.
inline std::string spelt(const MobValues& values) {
    std::map<std::string_view, std::string> sorted;
    for (const MobValues::Entry& entry : values.entries()) {
        sorted[values.nameOf(entry)] =
            entry.word != 0 ? std::string(values.textOf(entry)) : fmt::format("{:g}", entry.number);
    }
    std::string text;
    for (const auto& [name, value] : sorted) {
        text += fmt::format("{}{}={}", text.empty() ? "" : " ", name, value);
    }
    return text;
}

/// Reads entities, and loads each kind once.
struct SaveProbe {
    /// What it reports is left in `faults`, one message a line. One that has come before does not show.
    MobState read(const ResourceId& id, std::string_view snbt, MobState mob = {}) {
        if (!kinds.contains(id)) {
            kinds.emplace(id, MobKind::load(assets, id).value());
        }
        const std::size_t before = assets.diagnostics().size();
        kinds.at(id).read(Nbt::fromSnbt(snbt).value(), mob);
        const std::vector<Diagnostic> all = assets.diagnostics().list();
        faults.clear();
        for (const Diagnostic& fault : std::span(all).subspan(before)) {
            faults += (faults.empty() ? "" : "\n") + fault.message;
        }
        return mob;
    }

    struct Case {
        const char* kind;
        std::string_view snbt;
        std::string_view values;
        std::string_view fault; ///< How the one message ends, after its subject.
    };

    void check(std::initializer_list<Case> cases) {
        for (const Case& one : cases) {
            INFO(one.kind << one.snbt);
            CHECK(spelt(read(one.kind, one.snbt).values) == one.values);
            CHECK(faults == (one.fault.empty()
                                 ? ""
                                 : fmt::format("in the NBT of minecraft:{}: {}", one.kind, one.fault)));
        }
    }

    Assets assets = Assets::load().value();
    std::map<ResourceId, MobKind> kinds;
    std::string faults;
};

} // namespace bakestone::test
