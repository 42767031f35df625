#include "terrain/cell_indices.hpp"
#include "terrain/grid_maths.hpp"
#include "terrain/section_light.hpp"
#include "terrain/yard.hpp"

namespace bakestone::test {

TEST_CASE("Indices take as few bits as their palette needs, and lose nothing") {
    const std::vector<std::pair<std::size_t, unsigned>> widths = {
        {1, 0}, {2, 1}, {3, 2}, {4, 2}, {5, 4}, {16, 4}, {17, 8}, {256, 8}, {257, 16}};
    for (const auto& [kinds, bits] : widths) {
        SectionStates states;
        for (std::size_t cell = 0; cell < kSectionCells; ++cell) {
            states[cell] = static_cast<StateId>(cell % kinds * 256 + 7);
        }
        std::vector<StateId> palette;
        const CellIndices indices = CellIndices::pack(states, palette);
        CHECK(indices.bits() == bits);
        CHECK(indices[4095] == 4095 % kinds);
        SectionStates unpacked{};
        indices.unpack(palette, unpacked);
        CHECK((unpacked == states));
    }
}

TEST_CASE("Setting an index widens the rest, and never shows in a copy") {
    CellIndices indices;
    CHECK(indices.data() == nullptr);
    indices.set(1, 1);
    indices.set(2, 3);
    CHECK(indices.data()[0] == 0b00'11'01'00);
    const CellIndices first = indices;
    CellIndices second = first;
    CHECK(second.data() == first.data());
    indices.set(2, 2);
    second.set(1, 0);
    CHECK(first.data()[0] == 0b00'11'01'00);
    indices.set(4095, 300);
    CHECK(std::array{indices[0], indices[1], indices[2], indices[4095]} ==
          std::array<std::size_t, 4>{0, 1, 2, 300});
}

TEST_CASE("Light has bytes of its own only where it varies") {
    std::vector<Light> lights(kSectionCells, {3, 200});
    CHECK(SectionLight::pack(lights).even() == 0xF3);
    lights[1].block = 9;
    const SectionLight light = SectionLight::pack(lights);
    CHECK(!light.even());
    CHECK(light.block()[0] == 0x93);
    CHECK(light.sky() == SectionLight().sky());
    light.unpack(lights);
    CHECK(lights[1] == Light{9, 15});
    CHECK(lights[4095] == Light{3, 15});

    LightPlane draft = light.planes[0].draft();
    draft.set(1, 3);
    draft.settle();
    CHECK(draft.isEven());
    CHECK(light[1] == 0xF9);
}

TEST_CASE("A change of light reaches the sections that its cell touches") {
    for (const BlockPos cell : {BlockPos(0, 0, 0), {1, 15, 7}, {14, 3, 15}, {15, 8, 8}, {7, 7, 7}}) {
        LightPlane draft = LightPlane(4).draft();
        draft.set(cellOf(cell), 5);
        CHECK(sectionsAffected(LightPlane(4), draft) == sectionsTouching(cellOf(cell)));
    }
}

} // namespace bakestone::test
