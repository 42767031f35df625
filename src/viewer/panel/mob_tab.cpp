#include "core/files.hpp"
#include "entity/mob_feed.hpp"
#include "pack/pack_files.hpp"
#include "viewer/panel/tabs.hpp"
#include "viewer/panel/value_controls.hpp"
#include "viewer/panel/widgets.hpp"

#include <bakestone/entity/posed_mob.hpp>
#include <bakestone/entity/rig_definition.hpp>

#include <algorithm>

namespace viewer {

using namespace bakestone;

namespace {

// Each section says whether the user changed the posing.

bool clipSection(Posing& posing, const ClipSet& clips) {
    if (clips.all().empty()) {
        return false;
    }
    std::vector<std::string> names;
    for (const Clip& clip : clips.all()) {
        names.push_back(clip.name());
    }
    ui::label("Clip");
    return ui::choice("##clip", posing.animation, names, "none");
}

bool poseSection(Posing& posing) {
    bool changed = ui::slider("Head yaw", posing.headYaw, -90.0F, 90.0F, "%.0f\xC2\xB0");
    changed |= ui::slider("Head pitch", posing.headPitch, -90.0F, 90.0F, "%.0f\xC2\xB0");
    changed |= ui::slider("Walk", posing.walk, 0.0F, 1.0F, "%.2f");
    changed |= ui::slider("Attack", posing.attack, 0.0F, 1.0F, "%.2f");
    changed |= ImGui::Checkbox("Baby", &posing.baby);
    ImGui::SameLine();
    changed |= ImGui::Checkbox("Crouch", &posing.crouching);
    ImGui::SameLine();
    changed |= ImGui::Checkbox("Aggressive", &posing.aggressive);
    ImGui::SameLine();
    changed |= ImGui::Checkbox("Hurt", &posing.hurt);
    return changed;
}

bool skinSection(Posing& posing, const std::vector<Skin>& skins) {
    const auto isChoice = [](const Skin& skin) { return skin.name != "default"; };
    if (std::ranges::none_of(skins, isChoice)) {
        return false;
    }
    ui::heading("Skins");
    bool changed = false;
    for (const Skin& skin : skins) {
        bool worn = std::ranges::find(posing.skins, skin.name) != posing.skins.end();
        if (isChoice(skin) && ImGui::Checkbox((skin.name + "##skin").c_str(), &worn)) {
            std::erase(posing.skins, skin.name);
            if (worn) {
                posing.skins.push_back(skin.name);
            }
            changed = true;
        }
    }
    return changed;
}

bool removeButton(std::string_view what) {
    const bool pressed = ImGui::SmallButton(("x##" + std::string(what)).c_str());
    ui::tooltip("Take it off");
    ImGui::SameLine();
    ui::text(what);
    return pressed;
}

/// "is_sitting", "q.is_sitting" and "query.is_sitting" are one query.
std::string_view bareQuery(std::string_view name) {
    return name.substr(name.find('.') + 1);
}

/// Those that a clip reads, and those that the fields of a `MobState` would answer.
bool querySection(Posing& posing, const Subject& subject) {
    std::vector<std::string> names = subject.queryNames();
    std::erase_if(names, [&](const std::string& name) {
        return subject.species()->findValue(valueNameOf(name)) != nullptr;
    });
    if (names.empty()) {
        return false;
    }
    ui::heading("Queries");
    bool changed = false;
    for (const std::string& name : names) {
        const auto isThis = [&](const Posing::Query& query) {
            return bareQuery(query.name) == bareQuery(name);
        };
        const auto given = std::find_if(posing.queries.rbegin(), posing.queries.rend(), isThis);
        const std::string before = given != posing.queries.rend() ? given->value : "";
        std::string value = before;
        ImGui::PushID(name.c_str());
        if (bareQuery(name).starts_with("is_") || bareQuery(name).starts_with("has_")) {
            bool on = !value.empty() && value != "0" && value != "false";
            value = ImGui::Checkbox("##on", &on) ? (on ? "1" : "0") : value;
        } else {
            ImGui::SetNextItemWidth(ui::lines(6.0F));
            ui::textField("##value", value, "unset");
        }
        ImGui::SameLine();
        ui::text(bareQuery(name));
        ImGui::PopID();
        if (value != before) {
            std::erase_if(posing.queries, isThis);
            if (!value.empty()) {
                posing.queries.push_back({name, value});
            }
            changed = true;
        }
    }
    return changed;
}

} // namespace

void MobTab::draw(Session& session, ViewState& view) {
    const PosedMob* mob = session.subject().posedMob(view.environment.time);
    if (mob == nullptr) {
        ui::text("Open a mob or a rig to pose and dress it.", ui::kDim);
        return;
    }
    const Rig rig = mob->model.rig();
    Posing posing = session.posing();
    ui::heading("Pose");
    bool changed = clipSection(posing, session.clips());
    if (changed) {
        view.environment.time = 0.0;
    }
    changed |= poseSection(posing);
    changed |=
        valueControls(session.subject().species()->values(), session.variants(), mob->state.values, posing);
    changed |= items(posing, session.catalog());
    changed |= skinSection(posing, rig.definition().skins);
    changed |= attachments(posing, rig.slotNames());
    changed |= querySection(posing, session.subject());
    if (changed) {
        session.pose(posing);
    }
}

bool MobTab::items(Posing& posing, const Catalog& catalog) {
    ui::heading("Items");
    ui::label("Main hand");
    bool changed = ui::itemChoice("##main", posing.mainHand, catalog, itemSearch_);
    ui::label("Off hand");
    changed |= ui::itemChoice("##off", posing.offHand, catalog, itemSearch_);
    // One row more than is worn, to add to them.
    posing.worn.emplace_back();
    for (std::size_t i = 0; i < posing.worn.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        ui::label(i == 0 ? "Wears" : "and");
        changed |= ui::itemChoice("##worn", posing.worn[i], catalog, itemSearch_);
        ImGui::PopID();
    }
    std::erase(posing.worn, "");
    return changed;
}

bool MobTab::attachments(Posing& posing, std::span<const std::string> slots) {
    ui::heading("Pictures");
    bool changed = false;
    if (posing.texture && removeButton("texture: " + displayName(posing.texture->filename()))) {
        posing.texture.reset();
        changed = true;
    }
    if (posing.cape && removeButton("cape: " + displayName(posing.cape->filename()))) {
        posing.cape.reset();
        changed = true;
    }
    for (std::size_t i = 0; i < posing.pictures.size(); ++i) {
        Posing::Picture& picture = posing.pictures[i];
        ImGui::PushID(static_cast<int>(i));
        const bool removed = removeButton(picture.slot + ": " + displayName(picture.file.filename()));
        ui::label("Offset");
        changed |= ImGui::DragFloat2("##offset", &picture.offset.x, 0.1F, 0.0F, 0.0F, "%.1f");
        changed |= ui::slider("Turn", picture.degrees, -180.0F, 180.0F, "%.0f\xC2\xB0");
        ImGui::PopID();
        if (removed) {
            posing.pictures.erase(posing.pictures.begin() + static_cast<std::ptrdiff_t>(i));
            return true;
        }
    }

    if (std::ranges::find(slots, slot_) == slots.end()) {
        slot_.clear();
    }
    ui::label("Put on");
    ui::choice("##slot", slot_, slots, "the whole texture");
    ui::label("File");
    if (ui::textField("##file", pictureFile_, "drop a PNG, or type its path") && !pictureFile_.empty()) {
        putPicture(posing, slot_, pathFromUtf8(pictureFile_));
        changed = true;
    }
    return changed;
}

} // namespace viewer
