#pragma once

#include "gl/device.hpp"
#include "gl/handle_cache.hpp"

#include <array>
#include <optional>

namespace bakestone::gl {

/// Which vertex shader a draw needs. The first five are the kinds of `Batch`.
enum class Geometry : std::uint8_t { Quads, Instances, Billboards, Segments, Stills, Terrain };

/// A draw's part in a reflection.
enum class Mirroring : std::uint8_t { None, Reflects, InMirror };

/// What a program leaves out, it does not pay for: without an alpha test, depth is tested before shading.
struct Variant {
    Geometry geometry = Geometry::Quads;
    bool alphaTest = false;
    bool pointLights = false;
    bool fogIntoSky = false; ///< Else fog is of one colour.
    Mirroring mirroring = Mirroring::None;
};

/// A linked program and the places of its uniforms.
struct Program {
    Object name;
    GLint texelsPerEntry = -1;
    GLint uvMatrix = -1;
    GLint lighting = -1;
    GLint blend = -1;
    GLint alphaCutoff = -1;
    GLint decal = -1;
};

/// Compiles each program when it is first needed.
class ProgramCache {
public:
    explicit ProgramCache(Device& device) : device_(device) {}

    /// With a `shader` that fails, it reports that and gives the plain program. Null if that fails too.
    [[nodiscard]] const Program* surface(const Variant& variant, const SurfaceShader& shader);
    [[nodiscard]] const Program* sky();
    [[nodiscard]] Result<void> check(const SurfaceShader& shader);

    /// Frees those of shaders whose last handle is gone.
    void sweep() { hosts_.sweep(); }

private:
    using Slot = std::optional<Result<Program>>;
    using Variants = std::array<Slot, (static_cast<std::size_t>(Geometry::Terrain) + 1) * 3 * 8>;

    Slot& slotFor(const Variant& variant, const SurfaceShader& shader);
    void keep(Slot& slot, Result<Program> program);

    Device& device_;
    Variants plain_;
    HandleCache<Variants> hosts_;
    Slot sky_;
};

} // namespace bakestone::gl
