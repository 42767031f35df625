#pragma once

#include "viewer/logic/session.hpp"
#include "viewer/logic/view_state.hpp"

#include <bakestone/gl/renderer.hpp>

#include <string>

namespace viewer {

// The panel's tabs. Each is drawn afresh in every frame, and holds only what is half typed or chosen in it.

/// The list of blocks, items and mobs, and the open mob's variants, the open item's components, or the
/// properties of the open block or the one to place.
class BrowseTab {
public:
    void draw(Session& session, ViewState& view);

private:
    [[nodiscard]] std::string list(Session& session, const std::string& current, bool onlyBlocks,
                                   float footer);
    /// The subject to open, once Enter is pressed.
    [[nodiscard]] std::string components(const std::string& open);

    std::string search_;
    std::string components_;
    std::string componentsOf_; ///< The subject that they were taken from.
    std::optional<Catalog::Kind> kind_;
};

/// Clips, pose, values, held items, skins, attachments and queries.
class MobTab {
public:
    void draw(Session& session, ViewState& view);

    /// The slot that a dropped picture goes into; empty to make it the mob's texture.
    [[nodiscard]] const std::string& slot() const { return slot_; }

private:
    [[nodiscard]] bool items(bakestone::Posing& posing, const Catalog& catalog);
    [[nodiscard]] bool attachments(bakestone::Posing& posing, std::span<const std::string> slots);

    std::string itemSearch_;
    std::string slot_;
    std::string pictureFile_;
};

void drawPartsTab(Session& session, ViewState& view);
void drawQuadTab(const ViewState& view);

struct FrameStats {
    double secondsSinceLast = 0.0;
    double secondsBetweenFrames = 0.0; ///< Smoothed, as is the next.
    double secondsOfWork = 0.0;        ///< On the CPU, before the frame is shown.
    bakestone::gl::Stats renderer;
};

void drawViewTab(Session& session, ViewState& view, const FrameStats& frameStats);
void drawFaultsTab(Session& session);

} // namespace viewer
