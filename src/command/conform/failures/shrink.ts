import fc from 'fast-check';
import { cardsIn, isColumn, PILES, type Position } from '../../../engine/position.js';
import { namedCards, type KnownSketch } from '../../../notation/sketch.js';
import { compare } from '../compare.js';
import { answer, dealRequest, playRequest, type Reply, type Request, rulesOf } from '../protocol.js';
import { possiblePosition } from '../trials/possible.js';
import { type AskAgain, type Mismatch, symptomOf } from './mismatch.js';
import { type Draft, type PlayDraft, simplerDrafts } from './simpler.js';

/** Starts from a known failure, so that fast-check has only to shrink it. */
class Shrinkable extends fc.Arbitrary<Draft> {
  constructor(
    private readonly start: Draft,
    private readonly mayChangeRules: boolean,
  ) {
    super();
  }

  generate(): fc.Value<Draft> {
    return new fc.Value(this.start, undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Draft {
    return value === this.start;
  }

  shrink(draft: Draft): fc.Stream<fc.Value<Draft>> {
    return fc.stream(simplerDrafts(draft, this.mayChangeRules)).map((simpler) => new fc.Value(simpler, undefined));
  }
}

/** Names every card, or with `restIsHome` every card that is not home. */
export function sketchOf(position: Position, restIsHome: boolean): KnownSketch {
  const named = PILES.filter(
    (pile) => !restIsHome || (!pile.startsWith('foundation') && cardsIn(position, pile).length),
  );
  const piles = new Map(named.map((pile) => [pile, { cards: cardsIn(position, pile), whole: true }]));
  return { base: position.base, redealsUsed: position.redealsUsed, piles, restIsHome };
}

/** As in the rule book, an example must name every card that its outcome depends on. */
function namesWhatMatters({ sketch, move }: PlayDraft, expected: Reply, symptom: string): boolean {
  const steps = 'steps' in expected ? expected.steps : [];
  // Which card would have filled a column is nothing to an engine that refuses the move.
  const moved = steps.flatMap(({ cause, cards }) => (cause === 'refill' && symptom === 'refuses' ? [] : cards));
  if (move.type === 'play') {
    if (isColumn(move.to) && !sketch.piles.has(move.to) && !sketch.restIsHome) return false;
    moved.push(move.card);
  }
  const named = namedCards(sketch);
  return sketch.restIsHome || moved.every((card) => named.includes(card));
}

function requestOf(draft: Draft): Request | undefined {
  if ('deck' in draft) return dealRequest(draft.deck, draft.rules);
  const position = possiblePosition(draft.sketch, draft.rules);
  return position && playRequest(position, draft.move);
}

function draftsOf(mismatch: Mismatch): Draft[] {
  const { request } = mismatch;
  const rules = rulesOf(request);
  if (request.type === 'deal') return [{ rules, deck: request.deck }];
  // Only an example that places every card can say that the game is won or stuck.
  const endgameOrNot = ['won', 'stuck'].includes(symptomOf(mismatch)) ? [true] : [false, true];
  return endgameOrNot.map((isEndgame) => ({
    rules,
    move: request.move,
    sketch: sketchOf(request.position, isEndgame),
  }));
}

/** How much there is to read. An endgame counts double, since it keeps cards that do not matter. */
export const sizeOf = ({ sketch }: Mismatch): number =>
  sketch ? (namedCards(sketch).length + sketch.piles.size) * (sketch.restIsHome ? 2 : 1) : Infinity;

/** The smallest request that can be found to go wrong in the same way. */
export async function shrink(mismatch: Mismatch, ask: AskAgain, mayChangeRules: boolean): Promise<Mismatch> {
  const symptom = symptomOf(mismatch);
  let [smallest, last] = [mismatch, mismatch];
  const passes = async (draft: Draft): Promise<boolean> => {
    const request = requestOf(draft);
    if (!request) return true;
    const expected = answer(request);
    const received = 'deck' in draft || namesWhatMatters(draft, expected, symptom) ? await ask(request) : undefined;
    const differences = received ? compare(request, expected, received) : [];
    if (!received || !differences.length) return true;
    const found = { request, expected, received, differences, sketch: 'sketch' in draft ? draft.sketch : undefined };
    if (symptomOf(found) !== symptom) return true;
    last = found;
    return false;
  };
  for (const draft of draftsOf(mismatch)) {
    await fc.check(fc.asyncProperty(new Shrinkable(draft, mayChangeRules), passes), { numRuns: 1 });
    if (sizeOf(last) <= sizeOf(smallest)) smallest = last;
  }
  return smallest;
}
