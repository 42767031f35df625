// nucleation's WebAssembly mesher with its default settings: ambient occlusion, and no light.
import { MeshConfig, MeshResult, ResourcePack, Schematic } from 'nucleation';
import { best, finish, readArguments, timed } from './driver.mjs';
import wasm from './node_modules/nucleation/diplomat-wasm.mjs';
import { asOneZip } from './pack.mjs';
import { eachBlock, readScene } from './scene.mjs';

/**
 * @param {import('./scene.mjs').Scene} scene
 * @param {boolean} sampler Whether to place only one block of each state, apart from the others.
 * @returns {Schematic}
 */
function toSchematic(scene, sampler) {
  /** @type {number[][]} */
  const positions = scene.states.map(() => []);
  eachBlock(scene, (x, y, z, state) => {
    if (sampler) positions[state] = [2 * (state % 16), 2 * (state >> 8), 2 * ((state >> 4) % 16)];
    else positions[state].push(x, y, z);
  });
  const schematic = Schematic.create('scene');
  scene.states.forEach(({ name, properties }, state) => {
    const list = Object.entries(properties).map((pair) => pair.join('='));
    if (positions[state].length > 0) {
      schematic.setBlocks(positions[state], `minecraft:${name}${list.length > 0 ? `[${list.join(',')}]` : ''}`);
    }
    positions[state] = [];
  });
  return schematic;
}

const { packs, scene } = readArguments();
const zip = asOneZip(packs);
const { seconds: openSeconds, value: pack } = timed(() => ResourcePack.fromBytes(zip));
if (!scene) finish({ openSeconds });

const known = new Set(JSON.parse(pack.listBlockstatesJson()));
const blocks = readScene(scene, (name) => known.has(`minecraft:${name}`));
const config = MeshConfig.create();
/** @param {Schematic} schematic */
const meshing = (schematic) => () => {
  const mesh = MeshResult.create(schematic, pack, config);
  const triangles = mesh.triangleCount();
  wasm.MeshResult_destroy(mesh.ffiValue); // by hand, because finalizers do not run inside a loop
  return triangles / 2;
};
// Each call also builds an atlas, which is no part of our meshing. One block of each state needs the same one.
const { seconds: withAtlas, value: quads } = best(meshing(toSchematic(blocks, false)));
const { seconds: atlasSeconds } = best(meshing(toSchematic(blocks, true)), 2);
finish({ meshSeconds: withAtlas - atlasSeconds, quads });
