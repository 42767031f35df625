#pragma once

#include "data/nbt_builder.hpp"
#include "io/build/json_component.hpp"
#include "io/build/losses.hpp"
#include "io/build/record_rules.hpp"
#include "io/build/state_upgrades.hpp"

#include <bakestone/terrain/records.hpp>

namespace bakestone {

/// How far from zero a build may lie, in blocks: twice the game's own border, and far from overflow.
inline constexpr int kFurthestBlock = 1 << 26;

/// From a list of three numbers. Nothing for anything else, or for a point past `kFurthestBlock`.
[[nodiscard]] std::optional<glm::dvec3> savedPoint(const NbtTag& list);

/// "at 1, 2.5, 3", for messages.
[[nodiscard]] std::string placeAt(const glm::dvec3& position);

/// Empty unless it is text of a likely length.
[[nodiscard]] ResourceId savedId(const NbtTag& id);

/// Gives block entities and entities today's spelling. It knows nothing of any format: one that stores them
/// in its own way hands over a compound in the Java game's spelling of any version.
class RecordUpgrades {
public:
    /// It borrows all four, and reads its table for the first record.
    RecordUpgrades(const BuildPacks& packs, const StateUpgrades& states, const Limits& limits, Losses& losses)
        : packs_(packs), states_(states), limits_(limits), losses_(losses), texts_(limits) {}

    /// Of the records that follow. At `kTodaysDataVersion`, each value is judged by its looks.
    void setDataVersion(int version) { dataVersion_ = version; }

    /// Both leave out the id and the position that `data` holds, of which the latter may be another world's.
    [[nodiscard]] BlockRecord blockEntity(const BlockPos& position, const ResourceId& id, const NbtTag& data);
    [[nodiscard]] EntityRecord entity(const glm::dvec3& position, const ResourceId& id, const NbtTag& data);

    /// How many passengers and spawners' mobs have been met so far.
    [[nodiscard]] std::uint64_t nestedEntities() const { return nestedEntities_; }
    /// And about how many values of JSON text.
    [[nodiscard]] std::uint64_t jsonValues() const { return texts_.valuesMet(); }

private:
    /// Where an entity lies in its record.
    struct Nesting {
        glm::dvec3 position{0.0}; ///< Its own if that is known, and else that of what carries it.
        int depth = 0;
    };

    const RecordRules& rules();
    /// Follows the rules from id to id, and gives the last.
    ResourceId follow(const RecordRules::ById& all, ResourceId id, NbtDraft& data);
    void edit(const RecordRule& rule, NbtDraft& data);
    void upgradeState(std::string_view key, NbtDraft& data);
    /// Gives its id, and leaves `data` with neither that nor a position.
    ResourceId upgradeEntity(const ResourceId& id, NbtDraft& data, const Nesting& nesting);
    /// Absent, and reported, if it is left out. `vehicleSavedAt` is the `Pos` of what carries it.
    Nbt nestedEntity(const NbtTag& saved, const std::optional<glm::dvec3>& vehicleSavedAt, Nesting nesting);
    void upgradePassengers(NbtDraft& data, const std::optional<glm::dvec3>& savedAt, const Nesting& nesting);
    void upgradeSpawnData(NbtDraft& data, const Nesting& nesting);

    const BuildPacks& packs_;
    const StateUpgrades& states_;
    const Limits& limits_;
    Losses& losses_;
    JsonComponents texts_;
    std::optional<RecordRules> rules_;
    int dataVersion_ = kTodaysDataVersion;
    std::uint64_t stateSteps_ = 0;
    std::uint64_t nestedEntities_ = 0;
    std::size_t passengersLeft_ = 0; ///< That the record at hand may still have.
};

} // namespace bakestone
