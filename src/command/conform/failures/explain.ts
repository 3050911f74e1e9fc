// Turns many wrong replies into a few failures, one for each cause.
import { groupBy } from '../../../base/lists.js';
import { countHome } from '../../../engine/position.js';
import { startOf } from '../protocol.js';
import type { Failure, Result } from '../result.js';
import { brokenRule } from './blame.js';
import { describeDifferences, formatExample } from './gherkin.js';
import { type AskAgain, BESIDE_POSITION, type Mismatch, symptomOf } from './mismatch.js';
import { shrink, sizeOf } from './shrink.js';

export interface Cause {
  failure: Failure;
  mismatches: Mismatch[];
}

/** One mistake beside the position shows under many rules, since nearly every reply has those fields. */
function causeOf(mismatch: Mismatch): string {
  const symptom = symptomOf(mismatch);
  return BESIDE_POSITION.includes(symptom) ? symptom : brokenRule(mismatch).join();
}

/** Draws and plays are shrunk apart, or a fault in every draw would hide one in what follows any move. */
function kindOf(mismatch: Mismatch): string {
  const { request } = mismatch;
  return [symptomOf(mismatch), causeOf(mismatch), request.type === 'play' && request.move.type].join();
}

const leastBy = <Item>(items: Item[], measure: (item: Item) => number): Item =>
  items.reduce((least, item) => (measure(item) < measure(least) ? item : least));

function failureOf(smallest: Mismatch, wrongReplies: number): Failure {
  const [chapter, rule] = brokenRule(smallest);
  const { request, expected, received } = smallest;
  const [gherkin, differences] = [formatExample(smallest), describeDifferences(smallest)];
  return { chapter, rule, gherkin, differences, request, expected, received, wrongReplies };
}

/**
 * Groups by the rule that seems broken, shrinks one of each group, and groups again. Shrinking removes what does not
 * matter, so a fault that only seemed to be about runs or auto-play joins the group of its real rule.
 */
export async function explain(all: Mismatch[], ask: AskAgain, rules: Result['rules']): Promise<Cause[]> {
  const shrunk = [];
  for (const mismatches of groupBy(all, kindOf).values()) {
    const latest = leastBy(mismatches, ({ request }) => -countHome(startOf(request)));
    const tries = [];
    for (const start of new Set([mismatches[0], latest])) tries.push(await shrink(start, ask, rules === 'all'));
    shrunk.push({ smallest: leastBy(tries, sizeOf), mismatches });
  }
  return [...groupBy(shrunk, ({ smallest }) => causeOf(smallest)).values()].map((groups) => {
    const mismatches = groups.flatMap((group) => group.mismatches);
    const { smallest } = leastBy(groups, (group) => sizeOf(group.smallest));
    return { failure: failureOf(smallest, mismatches.length), mismatches };
  });
}
