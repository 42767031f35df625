#include "output_hashes.hpp"

#include "bench.hpp"

namespace bakestone::bench {

std::uint64_t hashOfMeshes(std::span<const SectionMesh> meshes) {
    Hash hash;
    for (const SectionMesh& mesh : meshes) {
        hash.add<SectionQuad>(mesh.quads.expand());
        hash.add<std::uint32_t>(mesh.runStarts);
        hash.add<std::uint16_t>(mesh.translucentCells);
        hash.add<std::uint8_t>(mesh.sightLines);
    }
    return hash.value();
}

std::uint64_t hashOfOpened(const Assets& assets, std::span<const std::string> states) {
    Hash hash;
    for (const Image& level : assets.atlas().texture().levels()) {
        hash.add(level.pixels());
    }
    for (const std::string& state : states) {
        for (const BakedBlock::Part& part : assets.block(assets.state(state).value()).parts) {
            for (const BakedBlock::Variant& variant : part.variants) {
                for (const BakedQuad& quad : variant.model->allQuads()) {
                    hash.add<QuadVertices>({&quad.vertices, 1});
                }
            }
        }
    }
    return hash.value();
}

} // namespace bakestone::bench
