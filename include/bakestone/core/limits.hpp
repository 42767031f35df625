#pragma once

#include <cstddef>
#include <cstdint>

namespace bakestone {

/// Bounds on what a file may ask for. Input past one is refused with a message that names the field.
/// The defaults are well above what real packs and builds need; docs/limits.md says what each one covers.
struct Limits {
    std::size_t fileBytes = std::size_t{256} << 20;       ///< One file or archive entry, inflated.
    std::uint64_t archiveBytes = std::uint64_t{8} << 30;  ///< All entries of one archive, inflated.
    std::uint32_t archiveRatio = 100;                     ///< Inflated to packed size, past `fileBytes`.
    std::size_t archiveEntries = 1'000'000;               ///< Files in one pack.
    std::size_t imagePixels = std::size_t{8192} * 8192;   ///< One picture, checked before it is decoded.
    std::uint64_t spritePixels = std::uint64_t{1} << 31;  ///< All sprites and their frames, before scaling.
    int atlasSide = 16384;                                ///< Pixels. A larger atlas is scaled down.
    std::size_t jsonBytes = std::size_t{64} << 20;        ///< One JSON file.
    std::size_t jsonValues = 4'000'000;                   ///< Keys and values in one JSON file.
    int jsonDepth = 256;                                  ///< Nested arrays and objects.
    std::size_t nbtTags = 32'000'000;                     ///< In one file or chunk.
    int nbtDepth = 512;                                   ///< Nested lists and compounds.
    std::size_t textBytes = 65'536;                       ///< One text component, translated, and its parts.
    int textDepth = 64;                                   ///< Nested text components, and font references.
    int parentChain = 64;                                 ///< Ancestors of a model or geometry.
    std::size_t modelQuads = 250'000;                     ///< In one model, block state, item or rig.
    std::size_t bones = 4096;                             ///< In one skeleton.
    std::size_t keyframes = 500'000;                      ///< In all the clips of one rig.
    std::size_t stateCombinations = 250'000;              ///< Listed for one block, or used by one build.
    std::uint64_t buildCells = std::uint64_t{1} << 28;    ///< Cells that a build stores.
    int molangDepth = 128;                                ///< Nesting in one expression.
    std::size_t molangSteps = 1'000'000;                  ///< Operations in one evaluation.
    std::size_t patternSteps = 200'000'000;               ///< Work to match all the filters of one file.
    std::size_t outputPixels = std::size_t{16384} * 8192; ///< One rendered picture, supersampling included.
    std::uint64_t totalBytes = std::uint64_t{4} << 30;    ///< The memory for all that one job holds at once.
};

} // namespace bakestone
