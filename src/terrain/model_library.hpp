#pragma once

#include "terrain/prepared_model.hpp"

#include <functional>
#include <mutex>
#include <unordered_map>

namespace bakestone {

struct PreparedBlock {
    const BakedBlock* baked = nullptr;
    std::vector<const PreparedModel*> models; ///< Every variant of every part, in order.
    std::size_t parts = 0;
    /// Of a block with one part, whose variants are as likely as each other and come straight from the first
    /// draw of its own position. 0 for any other.
    int plainVariants = 0;
    std::uint64_t mostQuads = 0;
    float overhang = 0.0F;
    bool isOffset = false;
};

/// The most quads that it can give in one cell, its fluid's included.
[[nodiscard]] std::uint64_t mostQuadsOf(const BakedBlock& block);

/// Prepares each block and model once. They must outlive it. One thread at a time.
class PreparedBlocks {
public:
    /// Takes a new model's shapes and gives the number of the first, or nothing if there is no room.
    using ShapeStore = std::function<std::optional<ShapeId>(std::span<const QuadShape>)>;

    /// Null if `store` had no room.
    [[nodiscard]] const PreparedBlock* prepare(const BakedBlock& block, const ShapeStore& store);
    [[nodiscard]] bool empty() const { return blocks_.empty() && models_.empty(); }

private:
    struct Key {
        const BakedModel* model = nullptr;
        ModelSetting setting;

        bool operator==(const Key&) const = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const { return std::hash<const void*>{}(key.model); }
    };

    [[nodiscard]] const PreparedModel* prepare(const Key& key, const ShapeStore& store);

    std::unordered_map<const BakedBlock*, PreparedBlock> blocks_;
    std::unordered_map<Key, PreparedModel, KeyHash> models_;
    std::vector<QuadShape> fresh_;
};

/// The prepared blocks of one `Assets` and the table of their shapes, for any number of meshers at once.
class ModelLibrary {
public:
    explicit ModelLibrary(std::uint32_t mostShapes = kOwnShape)
        : shapes_(std::make_shared<ShapeTable>(mostShapes)) {}

    /// Null if the table has no room for its shapes.
    [[nodiscard]] const PreparedBlock* prepare(const BakedBlock& block);
    [[nodiscard]] const std::shared_ptr<ShapeTable>& shapes() const { return shapes_; }

private:
    std::shared_ptr<ShapeTable> shapes_;
    std::mutex mutex_;
    PreparedBlocks blocks_;
};

} // namespace bakestone
