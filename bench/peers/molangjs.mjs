// One evaluation of a walk expression that molangjs has already parsed and cached.
import { best, finish } from './driver.mjs';
import Molang from './node_modules/molangjs/dist/molang.esm.js';

const EXPRESSION = 'math.cos(query.modified_distance_moved * 38.17) * 80.0 * query.modified_move_speed';
const EVALUATIONS = 500_000;
const SPEED = 0.7;

const parser = new Molang();
const variables = { 'query.modified_distance_moved': 0, 'query.modified_move_speed': SPEED };

/**
 * @param {number} distance
 * @returns {number}
 */
function evaluate(distance) {
  variables['query.modified_distance_moved'] = distance;
  return parser.parse(EXPRESSION, variables);
}

const { seconds, value: sum } = best(() => {
  let total = 0;
  for (let i = 0; i < EVALUATIONS; i++) total += evaluate(i * 0.01);
  return total;
}, 1);

const expected = Math.cos((38.17 * Math.PI) / 180) * 80 * SPEED;
if (!Number.isFinite(sum) || Math.abs(evaluate(1) - expected) > 1e-6) throw new Error('molangjs gave a wrong value');
finish({ ns: (seconds * 1e9) / EVALUATIONS });
