// Seeded deals, and whole games from them.
import { type Card, type Rank, rankOf, RANKS } from '../../../engine/cards.js';
import { deal } from '../../../engine/deal.js';
import { legalMoves, type Move, playLegal } from '../../../engine/moves.js';
import { isWon, type Position } from '../../../engine/position.js';
import type { Rules } from '../../../engine/rules.js';
import { shuffle } from '../../../engine/shuffle.js';
import { solve } from '../../../solver/solve.js';
import { dealRequest, playRequest, type Request } from '../protocol.js';
import { RESERVE_SIZE } from './possible.js';
import { probesOf } from './probes.js';
import { baseFor, type Choose, chooser, rulesFor, type Scope, type Suite } from './suite.js';

const DEALS_PER_RANK = 30;
const GAMES = 2 * RANKS.length;
/** Enough to win most standard deals, and to give up on a hard one in a moment. */
const SOLVER_POSITIONS = 2000;
/** A game that is not won still goes through the stock many times. */
const WANDERING_MOVES = 150;
const PROBE_EVERY = 12;

/** The seed's deck, cut so that its 14th card has the rank. */
function deckWith(base: Rank, seed: string): Card[] {
  const deck = shuffle(seed);
  const cut = deck.findIndex((card) => rankOf(card) === base) - RESERVE_SIZE;
  return [...deck.slice(cut), ...deck.slice(0, cut)];
}

export function dealSuite(scope: Scope): Suite {
  const tests = RANKS.map((rank, turn) => ({
    name: `Decks whose 14th card is ${rank}`,
    requests: (): Request[] =>
      rulesFor({ ...scope, seed: scope.seed + turn }, DEALS_PER_RANK).map((rules, index) =>
        dealRequest(deckWith(rank, `deal ${scope.seed} ${rank} ${index}`), rules),
      ),
  }));
  return { name: 'Deals', kind: 'comparison', tests };
}

function wander(position: Position, choose: Choose): Move | undefined {
  const moves = legalMoves(position);
  const draws = moves.filter(({ type }) => type === 'draw');
  // Left to chance, a game would mostly move one run back and forth.
  return isWon(position) ? undefined : choose([...moves, ...moves.flatMap(() => draws)]);
}

function* playGame(deck: Card[], rules: Rules, choose: Choose): Generator<Request> {
  yield dealRequest(deck, rules);
  let position = deal(deck, rules);
  const solution = solve(position, { maxPositions: SOLVER_POSITIONS });
  const win = solution.verdict === 'winnable' ? solution.moves : undefined;
  for (let made = 0; ; made++) {
    const move = win ? win.at(made) : made < WANDERING_MOVES && wander(position, choose);
    if (!move || made % PROBE_EVERY === 0) {
      yield* probesOf(position, choose).map((probe) => playRequest(position, probe));
    }
    if (!move) return;
    yield playRequest(position, move);
    ({ position } = playLegal(position, move));
  }
}

export function gameSuite(scope: Scope): Suite {
  const choose = chooser(scope.seed);
  const tests = rulesFor(scope, GAMES).map((rules, index) => {
    const base = baseFor(rules, index);
    return {
      name: `Game ${index + 1}, base rank ${base}`,
      requests: (): Iterable<Request> => playGame(deckWith(base, `game ${scope.seed} ${index}`), rules, choose),
    };
  });
  return { name: 'Whole games', kind: 'comparison', tests };
}
