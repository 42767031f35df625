// Paintings: a slab a sixteenth thick, made block by block so that each takes the light of its own cell.

#include "block/assets_data.hpp"
#include "scene/entities/painting_art.hpp"
#include "scene/entities/picture_pages.hpp"
#include "scene/entities/thing_painter.hpp"

#include <cmath>

namespace bakestone {
namespace {

constexpr float kPaintingThickness = 1.0F / 16.0F;
/// The name, among the pages, of what stands for a picture that cannot be had.
constexpr const char* kNoPainting = "";

/// A painting on its wall.
struct Hanging {
    glm::ivec2 size{1};
    glm::dvec3 corner{0.0}; ///< The middle of its lowest cell on the viewer's left.
    glm::dvec3 right{0.0};
    float yaw = 0.0F; ///< In radians.
};

Hanging hangingOf(const Thing& thing, const glm::ivec2& size) {
    constexpr std::array<glm::dvec3, 4> kRights = {{{1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}}};
    const auto looking = static_cast<double>((std::lround(thing.yaw / 90.0F) + 4) % 4);
    const auto facing = static_cast<std::size_t>(thing.number(thing["facing"], looking, 0.0, 3.0));
    const glm::dvec3 right = kRights[facing];
    const glm::dvec3 up(0.0, 1.0, 0.0);

    // Its centre lies on the edge of its cell along a side of even length. Some programs save the cell's low
    // corner instead, which is told by its lying in the plane of the wall.
    glm::dvec3 inCell = thing.position;
    if (const double depth = facing % 2 == 0 ? inCell.z : inCell.x; depth != std::floor(depth)) {
        inCell -= 0.25 * (size.x % 2 == 0 ? right : glm::dvec3(0.0));
        inCell -= 0.25 * (size.y % 2 == 0 ? up : glm::dvec3(0.0));
    }
    const glm::dvec2 before((size - 1) / 2);
    return {size, glm::floor(inCell) + 0.5 - before.x * right - before.y * up, right,
            glm::radians(90.0F) * static_cast<float>(facing)};
}

/// One block of a painting, with the origin at the middle of its cell and +z away from the wall.
class PaintingTile {
public:
    PaintingTile(const RenderContext& context, Light light) : context_(context), light_(light) {}

    /// The face from the top left corner `from`, as it is seen. `uv` is a part of `picture`.
    void add(const glm::vec3& from, const glm::vec3& across, const glm::vec3& down,
             const PagedPicture& picture, const glm::vec4& uv) const {
        const std::uint32_t normal = packNormal(glm::normalize(glm::cross(down, across)));
        const auto corner = [&](float u, float v) {
            return Vertex{.position = from + across * u + down * v,
                          .uv = picture.at({std::lerp(uv.x, uv.z, u), std::lerp(uv.y, uv.w, v)}),
                          .normal = normal};
        };
        context_.list.addQuad(packQuad({corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)}),
                              {.texture = picture.page}, context_.poses.pose(), {.light = light_});
    }

    /// `cell` counts from the bottom left.
    void addAll(const glm::ivec2& cell, const glm::ivec2& size, const PagedPicture& front,
                const PagedPicture& back) const {
        constexpr float kWall = -0.5F;
        constexpr float kFace = kWall + kPaintingThickness;
        constexpr glm::vec3 kRight(1.0F, 0.0F, 0.0F);
        constexpr glm::vec3 kDown(0.0F, -1.0F, 0.0F);
        const glm::vec3 out(0.0F, 0.0F, kPaintingThickness);
        const glm::vec4 row(0.0F, 0.0F, 1.0F, kPaintingThickness);
        const glm::vec4 column(0.0F, 0.0F, kPaintingThickness, 1.0F);

        const glm::vec4 edges(cell.x, size.y - cell.y - 1, cell.x + 1, size.y - cell.y);
        add({-0.5F, 0.5F, kFace}, kRight, kDown, front, edges / glm::vec4(size, size));
        add({0.5F, 0.5F, kWall}, -kRight, kDown, back, {0.0F, 0.0F, 1.0F, 1.0F});
        if (cell.y == size.y - 1) {
            add({-0.5F, 0.5F, kWall}, kRight, out, back, row);
        }
        if (cell.y == 0) {
            add({-0.5F, -0.5F, kFace}, kRight, -out, back, row);
        }
        if (cell.x == 0) {
            add({-0.5F, 0.5F, kWall}, out, kDown, back, column);
        }
        if (cell.x == size.x - 1) {
            add({0.5F, 0.5F, kFace}, -out, kDown, back, column);
        }
    }

private:
    const RenderContext& context_;
    Light light_;
};

class PaintingPainter final : public ThingPainter {
public:
    PaintingPainter(const JsonValue& rule, Workshop& workshop)
        : ThingPainter(rule, workshop), catalog_(workshop.assets(), rule["sizes"]),
          back_(rule["back"].toString().value_or("painting/back")),
          pages_(
              [this](const std::string& name) {
                  return name == kNoPainting ? Image::placeholder() : catalog_.pictureOf(name);
              },
              AssetsData::of(workshop.assets()).budget) {
        pages_.expect(back_.str());
    }

    void foresee(const EntityRecord& entity) override {
        if (const std::optional<PaintingArt> art = catalog_.find(entity.data["variant"])) {
            pages_.expect(art->texture.str());
        }
    }

private:
    void draw(Thing& thing) override {
        if (thing.workshop.isRehearsal()) {
            return;
        }
        const NbtTag variant = thing["variant"];
        const std::optional<PaintingArt> art = catalog_.find(variant);
        if (!art) {
            thing.lose(
                thing.record.id,
                "it has no variant that is an id, or an asset_id with a width and a height from 1 to 16");
            return;
        }
        const PagedPicture* front = pictureFor(thing, art->texture);
        const PagedPicture* back = pictureFor(thing, back_);
        if (front == nullptr || back == nullptr) {
            return;
        }
        const glm::vec2 pixels =
            glm::vec2(front->page.image().size()) * (front->at({1, 1}) - front->at({0, 0}));
        const Hanging hanging = hangingOf(thing, art->size.value_or(PaintingCatalog::sizeFor(pixels)));
        thing.height = 0.5F * static_cast<float>(hanging.size.y);

        const RenderContext& context = thing.canvas.context();
        for (int y = 0; y < hanging.size.y; ++y) {
            for (int x = 0; x < hanging.size.x; ++x) {
                const glm::dvec3 center = hanging.corner + hanging.right * double(x) + glm::dvec3(0, y, 0);
                const auto scope = context.poses.scoped();
                translateTo(context, center);
                context.poses.rotateY(-hanging.yaw);
                PaintingTile(context, context.lightAt(center)).addAll({x, y}, hanging.size, *front, *back);
            }
        }
    }

    /// The placeholder for one that cannot be had, and null if there is no memory even for that.
    const PagedPicture* pictureFor(const Thing& thing, const ResourceId& texture) {
        const Result<PagedPicture>& picture = pages_.find(texture.str());
        if (picture) {
            return &*picture;
        }
        thing.lose(thing.record.id, picture.error().message);
        const Result<PagedPicture>& placeholder = pages_.find(kNoPainting);
        return placeholder ? &*placeholder : nullptr;
    }

    PaintingCatalog catalog_;
    ResourceId back_;
    PicturePages pages_;
};

} // namespace

std::unique_ptr<EntityPainter> makePaintingPainter(const JsonValue& rule, Workshop& workshop) {
    return std::make_unique<PaintingPainter>(rule, workshop);
}

} // namespace bakestone
