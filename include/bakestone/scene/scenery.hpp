#pragma once

#include <bakestone/block/assets.hpp>
#include <bakestone/core/camera.hpp>
#include <bakestone/core/render_context.hpp>
#include <bakestone/terrain/records.hpp>
#include <bakestone/terrain/terrain.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace bakestone {

class Reload;

struct SceneryOptions {
    /// How far from the camera things are drawn, in blocks, give or take a section. Infinity draws all that
    /// the terrain has loaded, and so does any orthographic camera. Beacon beams show at any distance.
    double distance = 64.0;
    /// For maps in frames. With none, they are drawn as items.
    MapSource maps;
    /// What faults name as their file.
    std::string file;
};

/// Names an entity for the `Scenery` that it was added to. None is used twice.
enum class SceneryId : std::uint64_t {};

/// A block that has a record, parts that can be animated, a rule in `scenery.json` or a host's renderer.
struct BlockEntity {
    BlockPos position{0};
    StateId state = StateId::Air;
    Nbt data;            ///< Of its record. Absent if the world has none for it.
    Light light;         ///< Of its cell.
    float amount = 0.0F; ///< As `Scenery::animate` last set it.
};

/// Draws a host's own block. The top of the pose stack is at the lowest corner of its cell. It may not call
/// the scenery that calls it, but for `animate`.
using BlockEntityRenderer = std::function<void(const BlockEntity&, const RenderContext&)>;

/// Whether the terrain still draws the model of a block that has a `BlockEntityRenderer`.
enum class BlockModel : std::uint8_t { Shown, Hidden };

/// What stands in a terrain besides its block models: signs' text, banners and other block entities, which it
/// finds by itself, and the frames, paintings, stands and saved mobs that are added to it. It follows the
/// terrain through streaming, edits, changes of light and new assets. It needs no GL.
///
/// One thread at a time may call it, and that counts as a call that changes the terrain. Faults go to the
/// diagnostics of the terrain's assets.
///
///     Scenery scenery(terrain);
///     scenery.animate(chest, openness);
///     scenery.render(camera, context, seconds);
class Scenery {
public:
    /// It borrows `terrain`, which may be moved meanwhile.
    explicit Scenery(Terrain& terrain, SceneryOptions options = {});
    Scenery(Scenery&&) noexcept;
    Scenery& operator=(Scenery&&) noexcept;
    ~Scenery();

    /// It is kept until it is removed, and drawn while it is near enough.
    SceneryId add(EntityRecord entity);
    void add(std::span<const EntityRecord> entities);
    /// False if there is no such entity.
    bool remove(SceneryId id);

    /// Opens a chest or a shulker box from 0 to 1, or swings a bell or a banner, from the next `render` on.
    /// 0 is at rest, and costs nothing. It is forgotten when the cell gets another block.
    void animate(const BlockPos& position, float amount);

    /// Has `renderer` called in each `render` for each of those blocks that is near enough, in place of what
    /// `scenery.json` says. With an empty one, they are drawn as before.
    void setRenderer(const ResourceId& block, BlockEntityRenderer renderer,
                     BlockModel model = BlockModel::Shown);

    void setDistance(double blocks);
    /// For `replaceAssets`: lets go of the old assets at once. Without it, the next `render` does.
    void follow(Reload& reload);

    /// Call once a frame, between `Terrain::update` and the drawing of the terrain and the list. It bakes
    /// what is new, and adds all that is near enough to `camera`, behind it too, since a mirror may show
    /// that. `seconds` is the clock of what moves. With no probe in `context`, the terrain is used. Its pose
    /// stack is not.
    void render(const Camera& camera, const RenderContext& context, double seconds = 0.0);

    /// Those that are near enough and in the camera's frustum, the nearest first.
    [[nodiscard]] std::vector<BlockEntity> inView(const Camera& camera);

    /// A box around each thing that is baked or moves, as of the last `render`, but for beams.
    [[nodiscard]] std::vector<WorldBox> boxes() const;
    /// By id, how many of the things that the last `render` reached should show and do not.
    [[nodiscard]] std::map<ResourceId, std::uint64_t> undrawn() const;

private:
    friend class SceneryLink;
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace bakestone
