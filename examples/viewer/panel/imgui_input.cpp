#include "panel/imgui_input.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <algorithm>

namespace viewer {
namespace {

struct KeyName {
    ImGuiKey inImGui;
    int inGlfw;
};

/// Those that edit text.
constexpr std::array<KeyName, 17> kKeyNames = {{
    {ImGuiKey_Tab, GLFW_KEY_TAB},
    {ImGuiKey_LeftArrow, GLFW_KEY_LEFT},
    {ImGuiKey_RightArrow, GLFW_KEY_RIGHT},
    {ImGuiKey_UpArrow, GLFW_KEY_UP},
    {ImGuiKey_DownArrow, GLFW_KEY_DOWN},
    {ImGuiKey_Home, GLFW_KEY_HOME},
    {ImGuiKey_End, GLFW_KEY_END},
    {ImGuiKey_Delete, GLFW_KEY_DELETE},
    {ImGuiKey_Backspace, GLFW_KEY_BACKSPACE},
    {ImGuiKey_Space, GLFW_KEY_SPACE},
    {ImGuiKey_Enter, GLFW_KEY_ENTER},
    {ImGuiKey_Escape, GLFW_KEY_ESCAPE},
    {ImGuiKey_A, GLFW_KEY_A},
    {ImGuiKey_C, GLFW_KEY_C},
    {ImGuiKey_V, GLFW_KEY_V},
    {ImGuiKey_X, GLFW_KEY_X},
    {ImGuiKey_Z, GLFW_KEY_Z},
}};

template <class Owner>
const char* readClipboard(Owner /*unused*/) {
    return glfwGetClipboardString(nullptr);
}

template <class Owner>
void writeClipboard(Owner /*unused*/, const char* text) {
    glfwSetClipboardString(nullptr, text);
}

} // namespace

void connectImGuiToGlfw() {
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = readClipboard;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = writeClipboard;
#else
    ImGui::GetIO().GetClipboardTextFn = readClipboard;
    ImGui::GetIO().SetClipboardTextFn = writeClipboard;
#endif
#if IMGUI_VERSION_NUM < 18900
    for (const KeyName& key : kKeyNames) {
        ImGui::GetIO().KeyMap[key.inImGui] = key.inGlfw;
    }
#endif
}

void feedImGui(const Input& input, const glm::ivec2& size, float seconds) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
    io.DeltaTime = std::max(seconds, 1e-4F);
    const bool control = input.held[GLFW_KEY_LEFT_CONTROL] || input.held[GLFW_KEY_RIGHT_CONTROL];
    const bool shift = input.held[GLFW_KEY_LEFT_SHIFT] || input.held[GLFW_KEY_RIGHT_SHIFT];
    const bool super = input.held[GLFW_KEY_LEFT_SUPER] || input.held[GLFW_KEY_RIGHT_SUPER];
#if IMGUI_VERSION_NUM >= 18900
    io.AddMousePosEvent(input.cursor.x, input.cursor.y);
    io.AddMouseWheelEvent(0.0F, input.scroll);
    for (int button = 0; button < 3; ++button) {
        io.AddMouseButtonEvent(button, input.buttons[button]);
    }
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddKeyEvent(ImGuiMod_Super, super);
    for (const KeyName& key : kKeyNames) {
        io.AddKeyEvent(key.inImGui, input.held[key.inGlfw]);
    }
#else
    io.MousePos = {input.cursor.x, input.cursor.y};
    io.MouseWheel = input.scroll;
    std::ranges::copy(input.buttons, io.MouseDown);
    io.KeyCtrl = control;
    io.KeyShift = shift;
    io.KeySuper = super;
    for (const KeyName& key : kKeyNames) {
        io.KeysDown[key.inGlfw] = input.held[key.inGlfw];
    }
#endif
    for (const char32_t letter : input.typed) {
        io.AddInputCharacter(letter);
    }
}

} // namespace viewer
