#include "scene/painter_table.hpp"

#include "block/assets_data.hpp"
#include "block/block_library.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

constexpr std::string_view kNoPainter = "none";
constexpr int kDeepestEntity = 16;

} // namespace

PainterTable::PainterTable(Workshop& workshop) : workshop_(workshop) {
    const PackStack& packs = AssetsData::of(workshop.assets()).packs;
    const std::span<const PackEntry> files = packs.findAll(kSceneryFile);
    for (auto file = files.rbegin(); file != files.rend(); ++file) {
        if (std::optional<JsonDocument> document = packs.readObject(*file)) {
            readRules(document->root()["blocks"], blockRules_);
            readRules(document->root()["entities"], entityRules_);
            documents_.push_back(std::move(*document));
        }
    }
}

template <class Painter>
void PainterTable::readRules(const JsonValue& list, std::vector<Rule<Painter>>& rules) {
    if (list && !list.isArray()) {
        list.error(fmt::format("\"{}\" should be a list of rules", list.key()));
        return;
    }
    for (const JsonValue& rule : list.children()) {
        std::optional<BlockSelector> selector = BlockSelector::parse(rule["match"].toString().value_or(""));
        if (const std::optional<std::string_view> name = rule["painter"].toString(); selector && name) {
            rules.push_back({std::move(*selector), rule, *name});
        } else {
            rule.error(R"(a rule needs a "painter", and a "match" such as "*_sign lectern[has_book=true]")");
        }
    }
}

template <class Painter, class Make>
Painter* PainterTable::painterOf(Rule<Painter>& rule, Make make) {
    if (!rule.painter) {
        std::unique_ptr<Painter> made = make(rule.name, rule.source, workshop_);
        if (!made) {
            rule.source["painter"].error(fmt::format("there is no painter \"{}\"", rule.name));
        }
        return rule.painter.emplace(std::move(made)).get();
    }
    return rule.painter->get();
}

const PainterTable::BlockRole* PainterTable::roleOf(StateId state) {
    const auto index = static_cast<std::size_t>(state);
    byState_.resize(std::max(byState_.size(), index + 1));
    std::optional<const BlockRole*>& known = byState_[index];
    return known ? *known : known.emplace(state == StateId::Air ? nullptr : findRole(state));
}

const PainterTable::BlockRole* PainterTable::findRole(StateId state) {
    const AssetsData& assets = AssetsData::of(workshop_.assets());
    const BlockState& given = assets.registry->state(state);
    const BlockDefinition& definition = assets.blocks->definitionOf(given);
    for (std::size_t index = blockRules_.size(); index-- > 0;) {
        const Rule<BlockPainter>& rule = blockRules_[index];
        std::optional<std::string> captured = rule.selector.match(given.block);
        if (!captured && definition.id != given.block) {
            captured = rule.selector.match(definition.id);
        }
        if (!captured) {
            continue;
        }
        if (BlockState block = definition.completed(given, assets.opened.traits);
            rule.selector.when.matches(block)) {
            return &blockRoles_.emplace_back(BlockRole{index, std::move(block), std::move(*captured),
                                                       rule.name != kNoPainter,
                                                       rule.source["far"].toBool().value_or(false)});
        }
    }
    return nullptr;
}

void PainterTable::paint(const BlockRole& role, const PlacedBlock& block, Canvas& canvas) {
    if (BlockPainter* painter = painterOf(blockRules_[role.rule], makeBlockPainter)) {
        painter->paint(block, canvas);
    } else {
        canvas.undrawn(role.block.block);
    }
}

const PainterTable::EntityRole& PainterTable::roleOf(const ResourceId& entity) {
    const auto [found, isNew] = byEntity_.try_emplace(entity);
    for (auto rule = entityRules_.rbegin(); isNew && rule != entityRules_.rend(); ++rule) {
        if (std::optional<std::string> captured = rule->selector.match(entity)) {
            found->second = {&*rule, std::move(*captured)};
            break;
        }
    }
    return found->second;
}

std::string_view PainterTable::painterNameOf(const ResourceId& entity) {
    const EntityRole& role = roleOf(entity);
    return role.rule != nullptr ? role.rule->name : "";
}

void PainterTable::foresee(const EntityRecord& entity) {
    if (const EntityRole& role = roleOf(entity.id); role.rule != nullptr && role.rule->name != kNoPainter) {
        if (EntityPainter* painter = painterOf(*role.rule, makeEntityPainter)) {
            painter->foresee(entity);
        }
    }
}

void PainterTable::paint(const EntityRecord& entity, Canvas& canvas) {
    const EntityRole& role = roleOf(entity.id);
    if (role.rule != nullptr && role.rule->name == kNoPainter) {
        return;
    }
    const bool tooDeep = depth_ > kDeepestEntity;
    if (tooDeep) {
        canvas.fault(fmt::format("it holds entities nested more than {} deep", kDeepestEntity));
    }
    EntityPainter* painter = role.rule != nullptr ? painterOf(*role.rule, makeEntityPainter) : nullptr;
    if (painter == nullptr || tooDeep) {
        canvas.undrawn(entity.id);
        return;
    }
    const PoseStack::Scope pose = canvas.context().poses.scoped();
    ++depth_;
    painter->paint(entity, role.captured, canvas);
    --depth_;
}

void paintEntity(const EntityRecord& entity, Workshop& workshop, Canvas& canvas) {
    workshop.shared<PainterTable>().paint(entity, canvas);
}

} // namespace bakestone
