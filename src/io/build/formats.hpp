#pragma once

#include "io/build/build_assembler.hpp"

namespace bakestone {

// One reader for each format of NBT file. Each takes the compound that holds the format's fields.

[[nodiscard]] Result<void> readStructure(const NbtTag& root, BuildAssembler& out);
[[nodiscard]] Result<void> readSponge(const NbtTag& schematic, BuildAssembler& out);
[[nodiscard]] Result<void> readLitematic(const NbtTag& root, BuildAssembler& out);

} // namespace bakestone
