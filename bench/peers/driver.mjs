// What every driver shares: its command line, its clock and its one line of output.
import fs from 'node:fs';
import { parseArgs } from 'node:util';

/**
 * `--pack P` may repeat. With no `--scene`, a driver only opens the packs.
 * @returns {{packs: string[], scene: string | undefined}}
 */
export function readArguments() {
  const { values } = parseArgs({ options: { pack: { type: 'string', multiple: true }, scene: { type: 'string' } } });
  return { packs: values.pack ?? [], scene: values.scene };
}

/**
 * Measures CPU time, so that a busy machine does not count against the peer.
 * @template T
 * @param {() => T} work
 * @returns {{seconds: number, value: T}}
 */
export function timed(work) {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return { seconds: (user + system) / 1e6, value };
}

/**
 * The fastest of 2 to 15 runs that follow one to warm up. It stops early once `budgetSeconds` are spent.
 * @template T
 * @param {() => T} work
 * @param {number} budgetSeconds
 * @returns {{seconds: number, value: T}}
 */
export function best(work, budgetSeconds = 4) {
  const value = work();
  let seconds = Infinity;
  for (let runs = 0, spent = 0; runs < 2 || (runs < 15 && spent < budgetSeconds); runs++) {
    const run = timed(work);
    seconds = Math.min(seconds, run.seconds);
    spent += run.seconds;
  }
  return { seconds, value };
}

/**
 * Prints the figures and the peak memory, and exits before any finalizer can free a result a second time.
 * @param {Record<string, number>} figures
 * @returns {never}
 */
export function finish(figures) {
  fs.writeSync(process.stdout.fd, JSON.stringify({ ...figures, peakMegabytes: process.resourceUsage().maxRSS / 1024 }));
  process.exit(0);
}
