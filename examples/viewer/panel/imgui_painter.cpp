#include "panel/imgui_painter.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <array>
#include <cstddef>

namespace viewer {
namespace {

constexpr const char* kPanelVertexShader = R"(#version 330 core
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 cornerUv;
layout(location = 2) in vec4 cornerColor;
uniform vec2 screen;
out vec2 uv;
out vec4 color;
void main() {
    uv = cornerUv;
    color = cornerColor;
    gl_Position = vec4((position / screen - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
})";

constexpr const char* kPanelFragmentShader = R"(#version 330 core
uniform sampler2D font;
in vec2 uv;
in vec4 color;
out vec4 pixel;
void main() {
    pixel = color * texture(font, uv);
})";

const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): as OpenGL takes it
}

} // namespace

struct ImGuiPainter::Impl {
    GladGLContext gl{};
    GLuint program = 0;
    GLuint font = 0;
    GLuint vertexArray = 0;
    std::array<GLuint, 2> buffers{}; ///< Vertices, then indices.

    void attachShader(GLenum kind, const char* source) const {
        const GLuint shader = gl.CreateShader(kind);
        gl.ShaderSource(shader, 1, &source, nullptr);
        gl.CompileShader(shader);
        gl.AttachShader(program, shader);
        gl.DeleteShader(shader);
    }

    void describe(GLuint location, GLint count, GLenum type, std::size_t offset) const {
        gl.EnableVertexAttribArray(location);
        gl.VertexAttribPointer(location, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                               sizeof(ImDrawVert), bufferOffset(offset));
    }
};

ImGuiPainter::ImGuiPainter() : impl_(std::make_unique<Impl>()) {
    gladLoadGLContext(&impl_->gl, glfwGetProcAddress);
    const GladGLContext& gl = impl_->gl;
    impl_->program = gl.CreateProgram();
    impl_->attachShader(GL_VERTEX_SHADER, kPanelVertexShader);
    impl_->attachShader(GL_FRAGMENT_SHADER, kPanelFragmentShader);
    gl.LinkProgram(impl_->program);

    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    gl.GenTextures(1, &impl_->font);
    gl.BindTexture(GL_TEXTURE_2D, impl_->font);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);

    gl.GenVertexArrays(1, &impl_->vertexArray);
    gl.GenBuffers(2, impl_->buffers.data());
    gl.BindVertexArray(impl_->vertexArray);
    gl.BindBuffer(GL_ARRAY_BUFFER, impl_->buffers[0]);
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, impl_->buffers[1]);
    impl_->describe(0, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
    impl_->describe(1, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
    impl_->describe(2, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

ImGuiPainter::~ImGuiPainter() {
    const GladGLContext& gl = impl_->gl;
    gl.DeleteBuffers(2, impl_->buffers.data());
    gl.DeleteVertexArrays(1, &impl_->vertexArray);
    gl.DeleteTextures(1, &impl_->font);
    gl.DeleteProgram(impl_->program);
}

// The renderer puts back whatever state it changes, so this need set only what differs from OpenGL's default.
void ImGuiPainter::paint() const {
    const GladGLContext& gl = impl_->gl;
    const ImDrawData& data = *ImGui::GetDrawData();
    gl.Viewport(0, 0, static_cast<GLsizei>(data.DisplaySize.x), static_cast<GLsizei>(data.DisplaySize.y));
    gl.Enable(GL_BLEND);
    gl.BlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl.Enable(GL_SCISSOR_TEST);
    gl.UseProgram(impl_->program);
    gl.Uniform2f(gl.GetUniformLocation(impl_->program, "screen"), data.DisplaySize.x, data.DisplaySize.y);
    gl.BindTexture(GL_TEXTURE_2D, impl_->font);
    gl.BindVertexArray(impl_->vertexArray);
    gl.BindBuffer(GL_ARRAY_BUFFER, impl_->buffers[0]);

    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList& list = *data.CmdLists[i];
        gl.BufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data, GL_STREAM_DRAW);
        gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data,
                      GL_STREAM_DRAW);
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4& clip = command.ClipRect;
            if (clip.z > clip.x && clip.w > clip.y) {
                gl.Scissor(static_cast<GLint>(clip.x), static_cast<GLint>(data.DisplaySize.y - clip.w),
                           static_cast<GLsizei>(clip.z - clip.x), static_cast<GLsizei>(clip.w - clip.y));
                gl.DrawElementsBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount),
                                          sizeof(ImDrawIdx) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                                          bufferOffset(command.IdxOffset * sizeof(ImDrawIdx)),
                                          static_cast<GLint>(command.VtxOffset));
            }
        }
    }
    gl.Disable(GL_SCISSOR_TEST);
}

} // namespace viewer
