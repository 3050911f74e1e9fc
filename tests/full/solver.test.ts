import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.js';
import { shuffle } from '../../src/engine/shuffle.js';
import { SETTLED_DEALS } from '../../src/solver/seeds/settled-deals.js';
import { describeAgreement } from '../../src/solver/testing/agreement.js';
import { bundled } from '../../src/solver/testing/bundled.js';
import { KNOWN_DEALS, RULE_SET_NAMES, RULE_SETS } from '../../src/solver/testing/deals.js';

const { MAX_ROOMY_NODES, pack, packedSearch, runToEnd, tidy, unpack, wins } = bundled;

describeAgreement(20, { timeout: 600_000 });

test.each(RULE_SET_NAMES)('no verdict under %s contradicts that of a known deal', (name) => {
  const compared = KNOWN_DEALS.filter(({ verdicts }) => verdicts[name] !== 'unknown')
    .map(({ deck, verdicts }) => {
      const { verdict } = runToEnd(packedSearch(pack(deal(deck, RULE_SETS[name])), 50_000));
      return { deck: deck.join(' '), found: verdict, known: verdicts[name] };
    })
    .filter(({ found }) => found !== 'unknown');
  expect(compared.filter(({ found, known }) => found !== known)).toEqual([]);
  expect(compared.length).toBeGreaterThan(800);
});

test.each([...SETTLED_DEALS])('with more memory, the seed %s is proved %s', (seed, settled) => {
  const position = deal(shuffle(seed));
  const { verdict, route } = runToEnd(packedSearch(pack(position), Infinity, MAX_ROOMY_NODES));
  expect(verdict).toBe(settled);
  if (verdict !== 'winnable') return;
  const line = runToEnd(tidy(pack(position), route));
  expect(wins(position, runToEnd(unpack(position, line)))).toBe(true);
});
