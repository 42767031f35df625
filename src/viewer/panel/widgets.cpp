#include "viewer/panel/widgets.hpp"

#include <bakestone/core/color.hpp>

#include <algorithm>
#include <array>

namespace viewer::ui {
namespace {

void paintWith(std::uint32_t rgb, std::initializer_list<ImGuiCol> uses) {
    const auto color = bakestone::Color::fromRgb(rgb);
    for (const ImGuiCol use : uses) {
        ImGui::GetStyle().Colors[use] = ImColor(color.r, color.g, color.b);
    }
}

} // namespace

void applyTheme(float scale) {
    ImFontConfig font;
    font.SizePixels = 13.0F * scale;
    font.OversampleH = 1;
    font.PixelSnapH = true;
    ImGui::GetIO().Fonts->AddFontDefault(&font);

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {12.0F, 10.0F};
    style.FramePadding = {7.0F, 4.0F};
    style.ItemSpacing = {8.0F, 5.0F};
    style.IndentSpacing = 12.0F;
    style.ScrollbarSize = 10.0F;
    style.WindowBorderSize = 0.0F;
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.PopupRounding = 3.0F;
    style.ScaleAllSizes(scale);

    paintWith(0xE2E6EE, {ImGuiCol_Text});
    paintWith(0x1B1E25, {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg, ImGuiCol_Tab});
    paintWith(0x22262F, {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
    paintWith(0x2C323E, {ImGuiCol_FrameBg, ImGuiCol_Separator, ImGuiCol_Border});
    paintWith(0x394152, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Button,
                         ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
    paintWith(0x3F5478, {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonHovered,
                         ImGuiCol_ButtonActive, ImGuiCol_TabHovered, ImGuiCol_TabActive});
    paintWith(0x4A6492, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    style.Colors[ImGuiCol_CheckMark] = kAccent;
    style.Colors[ImGuiCol_TextDisabled] = kDim;
}

float lines(float count) {
    return count * ImGui::GetFontSize();
}

void text(std::string_view words) {
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(words.empty() ? "" : words.data(),
                           words.empty() ? nullptr : words.data() + words.size());
    ImGui::PopTextWrapPos();
}

void text(std::string_view words, const ImVec4& color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    text(words);
    ImGui::PopStyleColor();
}

void heading(std::string_view words) {
    ImGui::Spacing();
    text(words, kAccent);
    ImGui::Separator();
}

void sideNote(std::string_view words) {
    const std::string note(words);
    ImGui::SameLine();
    const float room = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(note.c_str()).x;
    if (room < 0.0F) {
        ImGui::NewLine();
        return;
    }
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room);
    ImGui::TextDisabled("%s", note.c_str());
}

void tooltip(const char* words) {
    if (ImGui::IsItemHovered()) {
        ImGui::SetTooltip("%s", words);
    }
}

void label(std::string_view name) {
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text(name, kDim);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start + lines(7.5F)));
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
}

void fact(std::string_view name, std::string_view value) {
    const float start = ImGui::GetCursorPosX();
    text(name, kDim);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start + lines(7.5F)));
    text(value);
}

bool slider(const char* name, float& value, float low, float high, const char* format) {
    label(name);
    return ImGui::SliderFloat((std::string("##") + name).c_str(), &value, low, high, format,
                              ImGuiSliderFlags_AlwaysClamp);
}

bool choice(const char* id, std::string& value, std::span<const std::string> choices, const char* none) {
    const std::string before = value;
    if (ImGui::BeginCombo(id, value.empty() ? none : value.c_str(), ImGuiComboFlags_HeightLarge)) {
        if (none != nullptr && ImGui::Selectable(none, value.empty())) {
            value.clear();
        }
        visibleRows(choices.size(), [&](std::size_t i) {
            if (ImGui::Selectable(choices[i].c_str(), choices[i] == before)) {
                value = choices[i];
            }
        });
        ImGui::EndCombo();
    }
    return value != before;
}

bool itemChoice(const char* id, std::string& item, const Catalog& catalog, std::string& search) {
    const std::string before = item;
    if (!ImGui::BeginCombo(id, item.empty() ? "nothing" : item.c_str(), ImGuiComboFlags_HeightLargest)) {
        return false;
    }
    if (ImGui::IsWindowAppearing()) {
        // Components are too long to type again.
        search = item.find_first_of("[{") != std::string::npos ? item : "";
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    const bool entered = textField("##search", search, "Search, or type as for /give");
    const std::vector<const Catalog::Entry*> found = catalog.search(search, Catalog::Kind::Item);
    const auto choose = [&](const std::string& name) {
        item = name;
        ImGui::CloseCurrentPopup();
    };
    if (entered && !search.empty()) {
        choose(found.empty() ? search : found.front()->name);
    }
    ImGui::BeginChild("items", {0.0F, lines(18.0F)});
    if (search.empty() && ImGui::Selectable("nothing", item.empty())) {
        choose("");
    }
    visibleRows(found.size(), [&](std::size_t i) {
        if (ImGui::Selectable(found[i]->name.c_str(), found[i]->name == before)) {
            choose(found[i]->name);
        }
    });
    ImGui::EndChild();
    ImGui::EndCombo();
    return item != before;
}

bool textField(const char* id, std::string& value, const char* hint) {
    std::array<char, 8192> buffer{};
    value.copy(buffer.data(), buffer.size() - 1);
    const bool entered = ImGui::InputTextWithHint(id, hint, buffer.data(), buffer.size(),
                                                  ImGuiInputTextFlags_EnterReturnsTrue);
    value = buffer.data();
    return entered;
}

} // namespace viewer::ui
