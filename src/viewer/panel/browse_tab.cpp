#include "core/text.hpp"
#include "viewer/panel/tabs.hpp"
#include "viewer/panel/value_controls.hpp"
#include "viewer/panel/widgets.hpp"

#include <bakestone/entity/posed_mob.hpp>

#include <algorithm>

namespace viewer {

using namespace bakestone;

namespace {

constexpr std::string_view kBlockPrefix = "block:";

std::optional<BlockState> stateNamedBy(std::string_view subject) {
    const Result<BlockState> state = BlockState::parse(subject.substr(subject.find(':') + 1));
    return subject.starts_with(kBlockPrefix) && state ? std::optional(*state) : std::nullopt;
}

std::string subjectOf(const BlockState& state) {
    return std::string(kBlockPrefix) + shortName(state.block) +
           state.toString().substr(state.block.str().size());
}

bool editProperties(BlockState& state, const std::vector<BlockProperty>& properties) {
    bool changed = false;
    for (const BlockProperty& property : properties) {
        std::string value(state.get(property.name).value_or(property.defaultValue));
        ui::label(property.name);
        if (ui::choice(("##" + property.name).c_str(), value, property.values)) {
            state.set(property.name, value);
            changed = true;
        }
    }
    return changed;
}

void drawTools(Session& session, ViewState& view) {
    ImGui::BeginDisabled(session.subject().terrain() == nullptr);
    ImGui::Checkbox("Build (B)", &view.building);
    ImGui::EndDisabled();
    if (view.building) {
        ImGui::SameLine();
        ImGui::BeginDisabled(!session.canUndo());
        if (ImGui::Button("Undo (Z)")) {
            session.undo();
        }
        ImGui::EndDisabled();
        ui::sideNote(shortName(view.brush.block));
        ui::text("Click breaks a block, right-click places the one chosen here, and middle-click chooses.",
                 ui::kDim);
    }
}

void drawVariants(Session& session, const ViewState& view) {
    ui::heading(std::to_string(session.variants().names().size()) + " variants");
    ImGui::BeginChild("variants");
    Posing posing = session.posing();
    const PosedMob* mob = session.subject().posedMob(view.environment.time);
    const bool changed = variantRows(session.variants(), mob->state.values, posing);
    ImGui::EndChild();
    if (changed) {
        session.pose(posing);
    }
}

} // namespace

void BrowseTab::draw(Session& session, ViewState& view) {
    drawTools(session, view);
    const std::string open = session.subject().name();
    std::optional<BlockState> state = view.building ? view.brush : stateNamedBy(open);
    const std::vector<BlockProperty> properties =
        state ? session.subject().assets().properties(state->block) : std::vector<BlockProperty>();

    const std::size_t variants = session.variants().names().size();
    const bool listsVariants = variants > 1 && !state;
    const bool isItem = open.starts_with("item:") && !state;
    const auto rows =
        isItem ? 1.0F
               : static_cast<float>(std::min<std::size_t>(listsVariants ? variants : properties.size(), 7));
    const float footer = rows > 0.0F ? rows * ImGui::GetFrameHeightWithSpacing() + ui::lines(2.8F) : 0.0F;
    std::string chosen = list(session,
                              state ? std::string(kBlockPrefix) + shortName(state->block)
                                    : open.substr(0, open.find_first_of("[{")),
                              view.building, footer);
    if (!properties.empty()) {
        ui::heading(shortName(state->block));
        ImGui::BeginChild("properties");
        chosen = editProperties(*state, properties) ? subjectOf(*state) : chosen;
        ImGui::EndChild();
    }
    if (const std::string edited = isItem ? components(open) : ""; !edited.empty()) {
        chosen = edited;
    }
    if (listsVariants) {
        drawVariants(session, view);
    }

    if (const std::optional<BlockState> block = stateNamedBy(chosen); block && view.building) {
        view.brush = *block;
    } else if (!chosen.empty()) {
        session.take(chosen);
    }
}

std::string BrowseTab::components(const std::string& open) {
    const std::size_t idEnd = std::min(open.find_first_of("[{"), open.size());
    if (componentsOf_ != open) {
        componentsOf_ = open;
        components_ = open.substr(idEnd);
    }
    ui::heading("Components");
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (!ui::textField("##components", components_, "[custom_model_data=7], then Enter")) {
        return {};
    }
    const std::string_view typed = trim(components_);
    const bool isBare = !typed.empty() && typed.find_first_of("[{") != 0;
    return open.substr(0, idEnd) + (isBare ? '[' + std::string(typed) + ']' : std::string(typed));
}

std::string BrowseTab::list(Session& session, const std::string& current, bool onlyBlocks, float footer) {
    using Kind = Catalog::Kind;
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    const bool entered = ui::textField("##search", search_, "Search, or type a subject or a file");
    const std::vector<const Catalog::Entry*> found =
        session.catalog().search(search_, onlyBlocks ? Kind::Block : kind_);
    std::string chosen;
    if (entered && !search_.empty()) {
        chosen = found.empty() ? search_ : found.front()->subject;
    }

    const std::array<std::pair<const char*, std::optional<Kind>>, 4> kinds = {
        {{"All", std::nullopt}, {"Blocks", Kind::Block}, {"Items", Kind::Item}, {"Mobs", Kind::Mob}}};
    ImGui::BeginDisabled(onlyBlocks);
    for (const auto& [name, kind] : kinds) {
        if (kind) {
            ImGui::SameLine();
        }
        if (ImGui::RadioButton(name, kind == (onlyBlocks ? Kind::Block : kind_))) {
            kind_ = kind;
        }
    }
    ImGui::EndDisabled();
    ui::sideNote(std::to_string(found.size()));

    ImGui::Separator();
    ImGui::BeginChild("list", {0.0F, -footer});
    ui::visibleRows(found.size(), [&](std::size_t i) {
        const Catalog::Entry& entry = *found[i];
        const float left = ImGui::GetCursorPosX();
        if (ImGui::Selectable("##row", entry.subject == current)) {
            chosen = entry.subject;
        }
        ImGui::SameLine();
        ImGui::SetCursorPosX(left + ui::lines(0.3F));
        ImGui::TextUnformatted(entry.name.c_str());
        ui::sideNote(entry.kind == Kind::Block ? "block " : entry.kind == Kind::Item ? "item " : "mob ");
    });
    if (found.empty()) {
        ui::text("Nothing has that name. Enter opens it as a subject or a file.", ui::kDim);
    }
    ImGui::EndChild();
    return chosen;
}

} // namespace viewer
