#include "viewer/panel/value_controls.hpp"

#include "viewer/panel/widgets.hpp"

#include <algorithm>

namespace viewer {

using namespace bakestone;

namespace {

constexpr double kLargestColor = 0xFFFFFF;

/// Below 0 there is no colour.
bool colorControl(double& rgb, bool mayBeNone) {
    bool dyed = rgb >= 0.0;
    if (mayBeNone && ImGui::Checkbox("##dyed", &dyed)) {
        rgb = dyed ? kLargestColor : -1.0;
        return true;
    }
    if (mayBeNone && !dyed) {
        return false;
    }
    if (mayBeNone) {
        ImGui::SameLine();
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    }
    const Color color = Color::fromRgb(static_cast<std::uint32_t>(std::clamp(rgb, 0.0, kLargestColor)));
    glm::vec3 unit = glm::vec3(color.r, color.g, color.b) / 255.0F;
    const bool changed = ImGui::ColorEdit3("##value", &unit.x, ImGuiColorEditFlags_DisplayHex);
    const glm::ivec3 bytes(unit * 255.0F + 0.5F);
    rgb = (bytes.x * 256 + bytes.y) * 256 + bytes.z;
    return changed;
}

bool numberControl(const MobValueInfo& value, double& number) {
    if (value.type == MobValueInfo::Type::Flag) {
        bool on = number != 0.0;
        const bool changed = ImGui::Checkbox("##value", &on);
        number = on ? 1.0 : 0.0;
        return changed;
    }
    if (value.max == kLargestColor) {
        return colorControl(number, value.defaultNumber < 0.0);
    }
    // A range is only what is usual, so one that is typed in may lie outside it.
    return ImGui::SliderScalar("##value", ImGuiDataType_Double, &number, &value.min, &value.max,
                               value.max - value.min > 8.0 ? "%.0f" : "%.2f");
}

/// Any text, with the usual ones under an arrow.
bool textControl(const MobValueInfo& value, std::string& word) {
    const float arrow = value.choices.empty() ? 0.0F : ImGui::GetFrameHeight();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - arrow);
    bool changed = ui::textField("##value", word, "Enter sets it");
    if (value.choices.empty()) {
        return changed;
    }
    ImGui::SameLine(0.0F, 0.0F);
    if (ImGui::BeginCombo("##usual", "",
                          ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft |
                              ImGuiComboFlags_HeightLarge)) {
        for (const std::string& choice : value.choices) {
            if (ImGui::Selectable(choice.c_str(), choice == word)) {
                word = choice;
                changed = true;
            }
        }
        ImGui::EndCombo();
    }
    return changed;
}

bool valueControl(const MobValueInfo& value, const MobValues& told, Posing& posing) {
    if (value.type == MobValueInfo::Type::Flag || value.type == MobValueInfo::Type::Number) {
        double number = numberOf(value, told);
        const bool changed = numberControl(value, number);
        if (changed) {
            posing.values.set(value.name, number);
        }
        return changed;
    }
    std::string word = wordOf(value, told);
    const bool changed = value.type == MobValueInfo::Type::Choice
                             ? ui::choice("##value", word, value.choices, nullptr)
                             : textControl(value, word);
    if (changed) {
        posing.values.set(value.name, word.empty() ? value.defaultText : word);
    }
    return changed;
}

} // namespace

bool variantRows(const VariantList& variants, const MobValues& told, Posing& posing) {
    const std::optional<std::size_t> current = variants.current(told);
    bool changed = false;
    ui::visibleRows(variants.names().size(), [&](std::size_t i) {
        if (ImGui::Selectable(variants.names()[i].c_str(), current == i)) {
            variants.choose(i, posing);
            changed = true;
        }
    });
    return changed;
}

bool valueControls(std::span<const MobValueInfo> values, const VariantList& variants, const MobValues& told,
                   Posing& posing) {
    if (values.empty()) {
        return false;
    }
    ui::heading("Values");
    bool changed = false;
    if (variants.names().size() > 1) {
        const std::optional<std::size_t> current = variants.current(told);
        ui::label("Look");
        if (ImGui::BeginCombo("##variant", current ? variants.names()[*current].c_str() : "mixed",
                              ImGuiComboFlags_HeightLarge)) {
            changed = variantRows(variants, told, posing);
            ImGui::EndCombo();
        }
    }
    for (const MobValueInfo& value : values) {
        ImGui::PushID(value.name.c_str());
        ui::label(value.name);
        changed |= valueControl(value, told, posing);
        ImGui::PopID();
    }
    // Some values, such as the phase of a wing, run by themselves until they are set.
    if (!posing.values.empty() && ImGui::Button("Reset values")) {
        posing.values = {};
        changed = true;
    }
    return changed;
}

} // namespace viewer
