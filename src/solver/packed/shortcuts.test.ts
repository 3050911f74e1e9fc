import { describe, expect, it } from 'vitest';
import { bundled } from '../testing/bundled.js';
import { compose, PATIENT, ROUNDS } from '../testing/positions.js';
import { TRICKY_WINS } from '../testing/tricky-wins.js';
import { describeAgreement } from '../testing/agreement.js';

const { easierVerdictOf, solve, wins } = bundled;

describe.each(Object.entries(TRICKY_WINS))('the shortcuts for %s', PATIENT, (_, cases) => {
  it.each(cases)('keep the win when %s', (_, rules, base, piles) => {
    const position = compose(rules, base, piles);
    const solution = solve(position);
    expect(solution.verdict === 'winnable' && wins(position, solution.moves)).toBe(true);
    expect(easierVerdictOf(position)).toBe('winnable');
  });
});

// tests/full/solver.test.ts asks for many more.
describeAgreement(ROUNDS, PATIENT);
