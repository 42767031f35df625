#include "core/text.hpp"
#include "mobs/kind_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

template <class Item>
void addOnce(std::vector<Item>& all, const Item& item) {
    if (std::ranges::find(all, item) == all.end()) {
        all.push_back(item);
    }
}

/// Those that its layers may pick, the adults' first.
std::vector<const KindModel*> modelsInUse(const detail::KindData& kind, KindFaults& faults) {
    std::vector<std::string> known;
    known.reserve(kind.models.size());
    for (const auto& [name, model] : kind.models) {
        known.push_back(name);
    }
    std::vector<const KindModel*> models;
    for (const bool young : {false, true}) {
        for (const KindLayer& layer : kind.layers) {
            std::vector<std::string> names;
            (young ? layer.babyModel : layer.model).list(names);
            std::ranges::reverse(names); // A pick's default, which comes last, is the commonest.
            if (young && !layer.olderModel.empty()) {
                names.push_back(layer.olderModel);
            }
            for (const std::string& name : names) {
                const std::size_t open = name.find('{');
                if (open == std::string::npos && !kind.models.contains(name)) {
                    faults.refuse(layer.source, fmt::format("the kind has no model \"{}\"{}", name,
                                                            didYouMean(name, known)));
                }
                for (const auto& [other, model] : kind.models) {
                    const bool fits =
                        open == std::string::npos ? other == name : other.starts_with(name.substr(0, open));
                    if (fits && layer.draws != KindLayer::Draws::Armor) {
                        addOnce(models, &model);
                    }
                }
            }
        }
    }
    return models;
}

/// Lists parts so that each comes after every parent that it has in any model.
class BoneSorter {
public:
    explicit BoneSorter(std::span<const KindModel* const> models) {
        for (const KindModel* model : models) {
            for (const KindModel::Part& part : model->parts) {
                addOnce(nodes_[part.name].parents, std::string_view(part.parent));
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return nodes_.size(); }

    /// False if the part lies under itself.
    bool add(std::string_view name, std::vector<std::string>& order) {
        if (name.empty()) {
            return true;
        }
        Node& node = nodes_[name];
        if (node.begun) {
            return node.done;
        }
        node.begun = true;
        node.done =
            std::ranges::all_of(node.parents, [&](std::string_view parent) { return add(parent, order); });
        order.emplace_back(name);
        return node.done;
    }

private:
    struct Node {
        std::vector<std::string_view> parents;
        bool begun = false;
        bool done = false;
    };

    std::map<std::string_view, Node> nodes_;
};

} // namespace

void gatherBones(detail::KindData& kind, const JsonValue& where, KindFaults& faults) {
    const std::vector<const KindModel*> models = modelsInUse(kind, faults);
    const std::size_t limit = std::min(kind.assets.limits().bones, Skeleton::kMaxCount / 2);
    BoneSorter sorter(models);
    if (sorter.size() > limit) {
        faults.refuse(where, pastLimit("the number of parts", sorter.size(), limit, "bones"));
        return;
    }
    for (const KindModel* model : models) {
        for (const KindModel::Part& part : model->parts) {
            if (!sorter.add(part.name, kind.bones)) {
                faults.refuse(
                    where, fmt::format("the kind's models put the part \"{}\" both above and below another",
                                       part.name));
                return;
            }
        }
        if (model->findPart("head") != nullptr) {
            for (const char* name : {"hat", "face", "head_item"}) {
                addOnce(kind.locators, std::string(name));
            }
        }
        if (model->hands) {
            addOnce(kind.locators, std::string("right_hand"));
            addOnce(kind.locators, std::string("left_hand"));
        }
        for (const KindModel::Point& point : model->locators) {
            addOnce(kind.locators, point.name);
        }
        if (kind.locators.size() > limit) {
            faults.refuse(where, pastLimit("the number of locators", kind.locators.size(), limit, "bones"));
            return;
        }
    }
}

} // namespace bakestone
