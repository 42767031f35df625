// The blocks to mesh, as the benchmark hands them over (see writePeerScene in scene.cpp), so that both sides
// get the same ones: a line of JSON, then a 16-bit palette index for each cell of each listed section.
import fs from 'node:fs';

const SECTION_CELLS = 16 ** 3;

/** Blocks that the game has renamed. Each takes the name that the pack knows. */
const RENAMED = [
  ['grass', 'short_grass'],
  ['chain', 'iron_chain'],
  ['grass_path', 'dirt_path'],
];

/**
 * @typedef {object} State
 * @property {string} name Without the "minecraft" namespace.
 * @property {Record<string, string>} properties
 *
 * @typedef {object} Scene
 * @property {[number, number, number]} size In blocks, from 0, 0, 0.
 * @property {[number, number, number][]} sections The low corner of each that is not empty.
 * @property {State[]} states The first is air.
 * @property {Buffer} cells
 */

/**
 * @param {string} text As in "minecraft:oak_log[axis=y]".
 * @param {(name: string) => boolean} isKnown
 * @returns {State}
 */
function parseState(text, isKnown) {
  const [name, list] = text.replace(/^minecraft:|]$/g, '').split('[');
  const aliases = RENAMED.find((names) => names.includes(name)) ?? [];
  return {
    name: [name, ...aliases].find(isKnown) ?? name,
    properties: Object.fromEntries(list ? list.split(',').map((pair) => pair.split('=')) : []),
  };
}

/**
 * @param {string} file
 * @param {(name: string) => boolean} isKnown Whether the pack has a block.
 * @returns {Scene}
 */
export function readScene(file, isKnown) {
  const bytes = fs.readFileSync(file);
  const headerEnd = bytes.indexOf('\n');
  /** @type {Pick<Scene, 'size' | 'sections'> & {palette: string[]}} */
  const { size, sections, palette } = JSON.parse(bytes.toString('utf8', 0, headerEnd));
  const states = palette.map((text) => parseState(text, isKnown));
  return { size, sections, states, cells: bytes.subarray(headerEnd + 1) };
}

/**
 * Visits every block but air.
 * @param {Scene} scene
 * @param {(x: number, y: number, z: number, state: number) => void} visit
 */
export function eachBlock({ sections, cells }, visit) {
  sections.forEach(([x, y, z], section) => {
    for (let cell = 0; cell < SECTION_CELLS; cell++) {
      const state = cells.readUInt16LE(2 * (section * SECTION_CELLS + cell));
      if (state !== 0) visit(x + (cell & 15), y + (cell >> 8), z + ((cell >> 4) & 15), state);
    }
  });
}
