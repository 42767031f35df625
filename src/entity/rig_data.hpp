#pragma once

#include <bakestone/anim/pose.hpp>
#include <bakestone/entity/rig_definition.hpp>

#include <array>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace bakestone {

using KeyedAttachments = std::vector<std::pair<AttachmentKey, Attachment>>;

/// The last that is filed under `key` or under none.
[[nodiscard]] const Attachment* findKeyed(const KeyedAttachments& attachments, AttachmentKey key);

struct detail::RigData {
    /// What one of `slotNames` hangs on.
    struct Mount {
        BoneId bone = kNoBone;
        std::optional<LocatorId> locator;
        KeyedAttachments defaults;
    };

    explicit RigData(RigDefinition source);

    [[nodiscard]] static const RigData& of(const Rig& rig) { return rig.data(); }

    RigDefinition definition;
    std::vector<PartMesh> meshes;
    std::array<std::optional<Hand>, 2> hands;
    std::vector<std::string> slotNames;
    std::vector<Mount> mounts;
    bool hasDefaultAttachments = false;

    /// For when it is attached to another rig.
    Pose restPose;
    std::vector<PartMesh> restMeshes; ///< Each a single part, in model space.
};

} // namespace bakestone
