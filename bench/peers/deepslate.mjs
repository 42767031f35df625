// deepslate's ChunkBuilder with 16-block chunks, up to filled typed arrays. No ambient occlusion and no light.
import { BlockDefinition, BlockModel, BlockState, ChunkBuilder, Structure, TextureAtlas } from 'deepslate';
import { best, finish, readArguments, timed } from './driver.mjs';
import { asOneZip, ATLAS_SIDE, gameData, readBlockPack, TILE_UV } from './pack.mjs';
import { eachBlock, readScene } from './scene.mjs';

/** @typedef {import('./pack.mjs').BlockPack} BlockPack */

/**
 * @template From, To
 * @param {Record<string, From>} values
 * @param {string} prefix Makes a name an id.
 * @param {(value: From) => To} convert
 * @returns {Record<string, To>}
 */
function byId(values, prefix, convert) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + name, convert(value)]));
}

/**
 * @param {BlockPack} pack
 * @returns {import('deepslate').Resources}
 */
function toResources(pack) {
  const definitions = byId(pack.states, 'minecraft:', BlockDefinition.fromJson);
  const models = byId(pack.models, 'minecraft:block/', BlockModel.fromJson);
  const tiles = byId(pack.tiles, 'minecraft:block/', ([u, v]) => [u, v, u + TILE_UV, v + TILE_UV]);
  const atlas = new TextureAtlas({ width: ATLAS_SIDE, height: ATLAS_SIDE, data: pack.atlas }, tiles);
  const resources = {
    getBlockDefinition: (id) => definitions[id.toString()],
    getBlockModel: (id) => models[id.toString()],
    getTextureUV: (id) => atlas.getTextureUV(id),
    getTextureAtlas: () => atlas.getTextureAtlas(),
    getPixelSize: () => atlas.getPixelSize(),
    getBlockFlags: () => null,
    getBlockProperties: () => null,
    getDefaultBlockProperties: () => null,
  };
  for (const model of Object.values(models)) model.flatten(resources);
  return resources;
}

/**
 * deepslate leaves opacity to its caller, so it comes from minecraft-data.
 * @param {BlockPack} pack
 * @returns {Record<string, import('deepslate').BlockFlags>}
 */
function blockFlags(pack) {
  const { blocksByName, blockCollisionShapes } = gameData(pack);
  const isFullCube = (/** @type {string} */ name) => [blockCollisionShapes.blocks[name]].flat().every((shape) => shape === 1);
  return byId(blocksByName, '', ({ name, transparent, filterLight }) => ({
    opaque: !transparent && filterLight === 15 && isFullCube(name),
    self_culling: /glass$|^(ice|water|lava)$/.test(name),
    semi_transparent: /stained_glass|^(ice|water|slime_block|honey_block)$/.test(name),
  }));
}

/**
 * @param {import('./scene.mjs').Scene} scene
 * @returns {Structure}
 */
function toStructure(scene) {
  const blocks = [];
  eachBlock(scene, (x, y, z, state) => blocks.push({ pos: [x, y, z], state }));
  const palette = scene.states.map(({ name, properties }) => new BlockState(`minecraft:${name}`, properties));
  return new Structure(scene.size, palette, blocks);
}

console.warn = console.error = () => {}; // it logs every block that it cannot draw, in every run

const { packs, scene } = readArguments();
const zip = asOneZip(packs);
const { seconds: readSeconds, value: pack } = timed(() => readBlockPack(zip));
const { seconds: prepareSeconds, value: resources } = timed(() => toResources(pack));
if (!scene) finish({ openSeconds: readSeconds + prepareSeconds });

const flags = blockFlags(pack);
resources.getBlockFlags = (id) => flags[id.path];
const structure = toStructure(readScene(scene, (name) => name in pack.states));
const noGl = { createBuffer: () => ({}), bindBuffer() {}, bufferData() {}, deleteBuffer() {} };
const { seconds: meshSeconds, value: quads } = best(() =>
  new ChunkBuilder(noGl, structure, resources, 16).getMeshes().reduce((sum, mesh) => sum + mesh.quads.length, 0),
);
finish({ meshSeconds, quads });
