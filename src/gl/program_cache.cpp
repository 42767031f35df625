#include "gl/program_cache.hpp"

#include "core/text.hpp"
#include "gl/shader_source.hpp"

#include <fmt/format.h>

#include <string>

namespace bakestone::gl {
namespace {

constexpr std::array<std::string_view, 6> kVertexShaders = {
    "quads.vert", "instances.vert", "billboards.vert", "segments.vert", "stills.vert", "terrain.vert"};
constexpr std::string_view kHostShaderName = "surface shader";

std::string messagesOf(GLuint object, PFNGLGETSHADERINFOLOGPROC read) {
    std::string log(4096, '\0');
    GLsizei length = 0;
    read(object, static_cast<GLsizei>(log.size()), &length, log.data());
    log.resize(static_cast<std::size_t>(length));
    std::string messages;
    for (const std::string_view line : split(trim(log), '\n')) {
        messages.append(messages.empty() ? "" : "; ").append(trim(line));
    }
    return messages;
}

/// All that differs between the two APIs' shaders.
constexpr std::string_view kDesktopPreamble = "#version 330 core\n";
constexpr std::string_view kEsPreamble = "#version 300 es\n"
                                         "precision highp float;\n"
                                         "precision highp int;\n"
                                         "precision highp sampler2D;\n"
                                         "precision highp usampler2D;\n";

Result<void> attachStage(const Device& device, GLuint program, GLenum stage, const std::string& body) {
    const Api& gl = device.gl;
    const std::string source =
        fmt::format("{}#define {}_STAGE\n{}", device.driver.es ? kEsPreamble : kDesktopPreamble,
                    stage == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT", body);
    const GLuint shader = gl.CreateShader(stage);
    const char* text = source.c_str();
    gl.ShaderSource(shader, 1, &text, nullptr);
    gl.CompileShader(shader);
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader); // It lasts as long as the program.
    GLint compiled = GL_FALSE;
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    return compiled == GL_TRUE ? Result<void>() : fail("", messagesOf(shader, gl.GetShaderInfoLog));
}

Program connect(const Api& gl, Object name) {
    const auto place = [&gl, program = GLuint{name}](const char* uniform) {
        return gl.GetUniformLocation(program, uniform);
    };
    gl.UseProgram(name);
    gl.UniformBlockBinding(name, gl.GetUniformBlockIndex(name, "Frame"), kFrameBinding);
    gl.Uniform1i(place("surfaceTexture"), static_cast<GLint>(Unit::Surface));
    gl.Uniform1i(place("lightmap"), static_cast<GLint>(Unit::Lightmap));
    gl.Uniform1i(place("entries"), static_cast<GLint>(Unit::Entries));
    gl.Uniform1i(place("mirrorPicture"), static_cast<GLint>(Unit::Mirror));
    gl.Uniform1i(place("terrainShapes"), static_cast<GLint>(Unit::Shapes));
    return {.name = std::move(name),
            .texelsPerEntry = place("texelsPerEntry"),
            .uvMatrix = place("uvMatrix"),
            .lighting = place("lighting"),
            .blend = place("blend"),
            .alphaCutoff = place("alphaCutoff"),
            .decal = place("decal")};
}

Result<Program> link(const Device& device, std::string_view file, const std::string& vertex,
                     const std::string& fragment) {
    const Api& gl = device.gl;
    Object name(device, Object::Kind::Program);
    const Result<void> compiled = attachStage(device, name, GL_VERTEX_SHADER, vertex).and_then([&] {
        return attachStage(device, name, GL_FRAGMENT_SHADER, fragment);
    });
    if (!compiled) {
        return fail(std::string(file), compiled.error().message);
    }
    gl.LinkProgram(name);
    GLint linked = GL_FALSE;
    gl.GetProgramiv(name, GL_LINK_STATUS, &linked);
    if (linked != GL_TRUE) {
        return fail(std::string(file), messagesOf(name, gl.GetProgramInfoLog));
    }
    return connect(gl, std::move(name));
}

Result<Program> linkSurface(const Device& device, const Variant& variant, const SurfaceShader& shader) {
    const std::string_view host = shader ? std::string_view(shader.glsl()) : "";
    const bool vertexHook = mentions(host, "surfaceVertex");
    const bool fragmentHook = mentions(host, "surfaceFragment");
    if (shader && !vertexHook && !fragmentHook) {
        return fail(std::string(kHostShaderName), "it defines neither surfaceVertex nor surfaceFragment");
    }
    std::string defines;
    defines += variant.geometry == Geometry::Terrain ? "#define TERRAIN\n" : "";
    defines += variant.alphaTest || fragmentHook ? "#define ALPHA_TEST\n" : "";
    defines += variant.pointLights ? "#define POINT_LIGHTS\n" : "";
    defines += variant.fogIntoSky ? "#define FOG_INTO_SKY\n" : "";
    defines += variant.mirroring == Mirroring::Reflects ? "#define REFLECTS\n" : "";
    defines += variant.mirroring == Mirroring::InMirror ? "#define IN_MIRROR\n" : "";
    defines += vertexHook ? "#define VERTEX_HOOK\n" : "";
    defines += fragmentHook ? "#define FRAGMENT_HOOK\n" : "";
    // The host's lines are numbered from 1, so that the compiler's messages point into its own text.
    const auto stage = [&](std::string_view file, bool hooked) {
        return fmt::format("{}{}#line 1\n{}\n", defines, shaderSource(file), hooked ? host : "");
    };
    const std::string_view vertex = kVertexShaders[static_cast<std::size_t>(variant.geometry)];
    return link(device, shader ? kHostShaderName : vertex, stage(vertex, vertexHook),
                stage("surface.frag", fragmentHook));
}

} // namespace

const Program* ProgramCache::surface(const Variant& variant, const SurfaceShader& shader) {
    Slot& slot = slotFor(variant, shader);
    if (!slot) {
        keep(slot, linkSurface(device_, variant, shader));
    }
    if (slot->has_value()) {
        return &slot->value();
    }
    return shader ? surface(variant, {}) : nullptr;
}

const Program* ProgramCache::sky() {
    if (!sky_) {
        keep(sky_, link(device_, "sky.frag", shaderSource("sky.vert"), shaderSource("sky.frag")));
    }
    return sky_->has_value() ? &sky_->value() : nullptr;
}

Result<void> ProgramCache::check(const SurfaceShader& shader) {
    return linkSurface(device_, {}, shader).map([](const Program&) {});
}

ProgramCache::Slot& ProgramCache::slotFor(const Variant& variant, const SurfaceShader& shader) {
    Variants& variants = shader ? hosts_.get(shader, [] { return Variants(); }) : plain_;
    const std::size_t shape =
        static_cast<std::size_t>(variant.geometry) * 3 + static_cast<std::size_t>(variant.mirroring);
    return variants[shape * 8 + (variant.fogIntoSky ? 4 : 0) + (variant.alphaTest ? 2 : 0) +
                    (variant.pointLights ? 1 : 0)];
}

void ProgramCache::keep(Slot& slot, Result<Program> program) {
    if (!program) {
        device_.diagnostics->add(program.error());
    }
    slot.emplace(std::move(program));
}

} // namespace bakestone::gl
