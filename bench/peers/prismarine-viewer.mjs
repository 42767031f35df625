// prismarine-viewer's getSectionGeometry, called as its worker calls it: ambient occlusion, and no light.
import { createRequire } from 'node:module';
import { best, finish, readArguments } from './driver.mjs';
import { asOneZip, gameData, readBlockPack, TILE_UV } from './pack.mjs';
import { eachBlock, readScene } from './scene.mjs';

const require = createRequire(import.meta.url);
const { getSectionGeometry } = require('prismarine-viewer/viewer/lib/models');
const { prepareBlocksStates } = require('prismarine-viewer/viewer/lib/modelsBuilder');
const { World } = require('prismarine-viewer/viewer/lib/world');

/** It draws no face towards y < 0 or an unloaded column, so the scene is lifted and ringed with empty columns. */
const MARGIN = 16;
const FLOATS_IN_QUAD = 12;

/**
 * The viewer does this when it is published. One block at a time, so a model that it rejects costs only that block.
 * @param {import('./pack.mjs').BlockPack} pack
 * @returns {Record<string, object>}
 */
function prepareStates(pack) {
  const tiles = Object.entries({ ...pack.tiles, missing_texture: [0, 0], missingno: [0, 0] });
  const textures = Object.fromEntries(tiles.map(([name, [u, v]]) => [name, { u, v, su: TILE_UV, sv: TILE_UV }]));
  const states = {};
  for (const [name, state] of Object.entries(pack.states)) {
    try {
      const assets = { blocksStates: { [name]: state }, blocksModels: pack.models };
      Object.assign(states, prepareBlocksStates(assets, { json: { textures } }));
    } catch {
      // It draws that block as nothing, which shows in its quad count.
    }
  }
  return states;
}

/**
 * @param {import('./scene.mjs').Scene} scene
 * @param {import('minecraft-data').IndexedData} data
 * @returns {World}
 */
function toWorld(scene, data) {
  const version = data.version.minecraftVersion;
  const Block = require('prismarine-block')(version);
  const ids = scene.states.map(({ name, properties }) => {
    try {
      const defaults = Block.fromStateId(data.blocksByName[name].defaultState, 0).getProperties();
      return Block.fromProperties(name, { ...defaults, ...properties }, 0).stateId;
    } catch {
      return 0; // air, for a state that it does not know
    }
  });
  const world = new World(version);
  const [width, height, length] = scene.size;
  for (let x = -MARGIN; x < width + MARGIN; x += 16) {
    for (let z = -MARGIN; z < length + MARGIN; z += 16) {
      world.columns[`${x},${z}`] = new world.Chunk({ minY: 0, worldHeight: height + 2 * MARGIN });
    }
  }
  eachBlock(scene, (x, y, z, state) => {
    world.getColumn(x & ~15, z & ~15).setBlockStateId({ x: x & 15, y: y + MARGIN, z: z & 15 }, ids[state]);
  });
  return world;
}

const options = readArguments();
const pack = readBlockPack(asOneZip(options.packs));
const states = prepareStates(pack);
const scene = readScene(options.scene, (name) => name in pack.states);
const world = toWorld(scene, gameData(pack));
const { seconds: meshSeconds, value: floats } = best(() =>
  scene.sections.reduce((sum, [x, y, z]) => sum + getSectionGeometry(x, y + MARGIN, z, world, states).positions.length, 0),
);
finish({ meshSeconds, quads: floats / FLOATS_IN_QUAD });
