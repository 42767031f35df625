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
 * The fastest run: one to warm up the compiler, then at least two, and more until `budgetSeconds` are spent.
 * @template T
 * @param {() => T} work
 * @param {number} budgetSeconds
 * @returns {{seconds: number, value: T}}
 */
export function best(work, budgetSeconds = 8) {
  let fastest = timed(work);
  for (let runs = 1, spent = 0; runs < 3 || spent < budgetSeconds; runs++) {
    const run = timed(work);
    fastest = run.seconds < fastest.seconds ? run : fastest;
    spent += run.seconds;
  }
  return fastest;
}

/**
 * Linux starts `maxRSS` at that of the process that ran this one, so its own mark is read where there is one.
 * @returns {number}
 */
function peakMegabytes() {
  const status = fs.existsSync('/proc/self/status') ? fs.readFileSync('/proc/self/status', 'utf8') : '';
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS) / 1024;
}

/**
 * Prints the figures and the peak memory, and exits before any finalizer can free a result a second time.
 * @param {Record<string, number>} figures
 * @returns {never}
 */
export function finish(figures) {
  fs.writeSync(process.stdout.fd, JSON.stringify({ ...figures, peakMegabytes: peakMegabytes() }));
  process.exit(0);
}
