import { expect, test } from 'vitest';
import { greedy, wins } from '../../../tools/bench/players.js';
import { deal, shuffle, variants } from '../../engine.js';
import { autoFinish } from '../../engine/finish.js';
import { bundled } from '../testing/bundled.js';
import { canGrade, GRADES } from './grading.js';

const { findGradedSeed, runToEnd, solve } = bundled;

const graded = (prefix, rules, grade) => deal(shuffle(runToEnd(findGradedSeed(prefix, rules, grade))), rules);

test(
  'a greedy player, who had no part in the grading, wins most easy deals, some medium ones and few hard',
  { tags: 'slow' },
  () => {
    const rules = { ...variants.canfield, draw: 1 };
    const [easy, medium, hard] = GRADES.map((grade) => {
      const deals = Array.from({ length: 14 }, (_, index) => graded(`test ${index}`, rules, grade));
      // One draw 1 deal in eleven is won by auto finish, and those are the easiest of all.
      expect(deals.filter(autoFinish)).toEqual([]);
      return deals.filter((position) => wins(greedy, position)).length;
    });
    expect(easy - medium).toBeGreaterThan(2);
    expect(medium - hard).toBeGreaterThan(2);
  },
);

test.each(Object.keys(variants).filter((name) => canGrade(variants[name])))(
  'a graded deal of %s can be won',
  { tags: 'slow' },
  (name) => {
    expect(solve(graded('test', variants[name], 'hard')).verdict).toBe('winnable');
  },
);
