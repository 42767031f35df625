// Resource packs, in the forms that the peers take them.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { PNG } from 'pngjs';

export const ATLAS_SIDE = 1024;
const TILE_SIDE = 16;
export const TILE_UV = TILE_SIDE / ATLAS_SIDE;
const BLOCK_FILES = /^assets\/minecraft\/(blockstates|models\/block|textures\/block)\/.*\.(json|png)$/;

/**
 * @typedef {object} BlockPack
 * @property {Record<string, object>} states Blockstate files, by name.
 * @property {Record<string, object>} models Block models, by name.
 * @property {Record<string, [number, number]>} tiles The top left UV of each texture.
 * @property {Buffer} atlas RGBA pixels.
 */

/**
 * @param {string} folder
 * @param {string} prefix
 * @returns {[string, Uint8Array][]}
 */
function filesUnder(folder, prefix = '') {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    const name = prefix + entry.name;
    return entry.isDirectory() ? filesUnder(file, `${name}/`) : [[name, fs.readFileSync(file)]];
  });
}

/**
 * A peer takes one zip, so folders and stacks of packs are merged into one. Call it before the clock starts.
 * @param {string[]} packs Later ones win.
 * @returns {Uint8Array}
 */
export function asOneZip(packs) {
  const isFolder = (/** @type {string} */ pack) => fs.statSync(pack).isDirectory();
  if (packs.length === 1 && !isFolder(packs[0])) return fs.readFileSync(packs[0]);
  const files = packs.flatMap((pack) => (isFolder(pack) ? filesUnder(pack) : Object.entries(unzipSync(fs.readFileSync(pack)))));
  return zipSync(Object.fromEntries(files));
}

/**
 * For the JavaScript peers, whose own atlas code needs a canvas that Node lacks.
 * @param {Uint8Array} zip
 * @returns {BlockPack}
 */
export function readBlockPack(zip) {
  /** @type {BlockPack} */
  const pack = { states: {}, models: {}, tiles: {}, atlas: Buffer.alloc(ATLAS_SIDE * ATLAS_SIDE * 4) };
  const decoder = new TextDecoder();
  const tilesInRow = ATLAS_SIDE / TILE_SIDE;
  let tile = 1; // the first stands for a missing texture
  for (const [file, bytes] of Object.entries(unzipSync(zip, { filter: ({ name }) => BLOCK_FILES.test(name) }))) {
    const { name, ext } = path.parse(file);
    if (ext === '.json') {
      (file.includes('/blockstates/') ? pack.states : pack.models)[name] = JSON.parse(decoder.decode(bytes));
      continue;
    }
    const { data, width } = PNG.sync.read(Buffer.from(bytes));
    const x = (tile % tilesInRow) * TILE_SIDE;
    const y = Math.floor(tile++ / tilesInRow) * TILE_SIDE;
    for (let row = 0; row < TILE_SIDE; row++) {
      data.copy(pack.atlas, ((y + row) * ATLAS_SIDE + x) * 4, row * width * 4, (row * width + TILE_SIDE) * 4);
    }
    pack.tiles[name] = [x / ATLAS_SIDE, y / ATLAS_SIDE];
  }
  return pack;
}

/**
 * minecraft-data for the game version whose block names the pack uses.
 * @param {BlockPack} pack
 * @returns {import('minecraft-data').IndexedData}
 */
export function gameData({ states }) {
  const version = states.iron_chain ? '1.21.11' : states.short_grass ? '1.21.4' : '1.20.1';
  return createRequire(import.meta.url)('minecraft-data')(version);
}
