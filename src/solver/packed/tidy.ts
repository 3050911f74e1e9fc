import { has, wasteTop } from './board.js';
import { type Bitboard, Field } from './fields.js';
import { NO_CARD } from './kinds.js';
import {
  afterDraw,
  cardOf,
  DRAW,
  goesHome,
  Landing,
  landingOf,
  NO_MOVE,
  type PackedMove,
  packMove,
} from './packed-move.js';
import { countMoves, makeMove, nextMove, type Route } from './route.js';

const TRIALS_PER_SLICE = 128;
/** A walk that saves fewer moves than this leaves little for the next. */
const GAIN_WORTH_ANOTHER_WALK = 10;

/** The landing to try in place of each. */
const ALTERNATIVE: Record<Landing, Landing> = {
  [Landing.Parent]: Landing.OtherParent,
  [Landing.OtherParent]: Landing.Parent,
  [Landing.AlikeParent]: Landing.OtherAlikeParent,
  [Landing.OtherAlikeParent]: Landing.AlikeParent,
  [Landing.EmptyColumn]: Landing.Home,
  [Landing.Home]: Landing.EmptyColumn,
};

/** What might be played first: a later waypoint, the first one's card elsewhere, or the waste's top card to a column. */
function openings(board: Bitboard, route: Route): PackedMove[] {
  const moves = route.map((waypoint) => packMove(cardOf(waypoint), landingOf(waypoint), 0));
  moves.push(packMove(cardOf(route[0]), ALTERNATIVE[landingOf(route[0])], 0));
  const waste = wasteTop(board);
  if (waste !== NO_CARD) moves.push(packMove(waste, Landing.Parent, 0), packMove(waste, Landing.EmptyColumn, 0));
  return moves;
}

function canPlayAtOnce(board: Bitboard, waypoint: PackedMove): boolean {
  const move = nextMove(board, waypoint);
  return move !== DRAW && move !== NO_MOVE && cardOf(move) === cardOf(waypoint);
}

/** The route with this move first, in place of its card's next move to a column. */
function startingWith(opening: PackedMove, route: Route): Route {
  const replaced = route.findIndex((waypoint) => cardOf(waypoint) === cardOf(opening) && !goesHome(waypoint));
  return [opening, ...route.filter((_, index) => index !== replaced)];
}

/** The routes worth trying in place of this one: without its first waypoint, or with another move first. */
function variations(board: Bitboard, route: Route, hasJustDrawn: boolean): Route[] {
  const routes = hasJustDrawn || goesHome(route[0]) ? [] : [route.slice(1)];
  for (const opening of openings(board, route)) {
    // After a draw only the waste's top card is new.
    if (opening === route[0] || (hasJustDrawn && cardOf(opening) !== wasteTop(board))) continue;
    if (canPlayAtOnce(board, opening)) routes.push(startingWith(opening, route));
  }
  return routes;
}

/** One walk along a winning route, which spells it out as single moves and takes any variation that wins sooner. */
class Walk {
  /** The single moves made. */
  readonly line: PackedMove[] = [];
  readonly #board: Bitboard;
  readonly #trialBoard: Bitboard;
  readonly #behind: Route = [];
  #ahead: Route;
  #movesLeft: number;
  /** The draws since the last play. */
  #draws = 0;
  #trials = 0;

  constructor(start: Bitboard, route: Route, length: number) {
    this.#board = start.slice();
    this.#trialBoard = start.slice();
    this.#ahead = [...route];
    this.#movesLeft = length;
  }

  /** Walks to the win, and returns the route that it took. */
  *run(): Generator<void, Route> {
    while (this.#movesLeft > 0) {
      if (nextMove(this.#board, this.#ahead[0]) === NO_MOVE) {
        this.#passWaypoint();
        continue;
      }
      const before = this.#movesLeft;
      for (const variation of variations(this.#board, this.#ahead, this.#draws > 0)) {
        this.#takeIfBetter(variation);
        if (this.#trials % TRIALS_PER_SLICE === 0) yield;
      }
      // A shorter route has variations of its own to try first.
      if (this.#movesLeft === before) this.#advance();
    }
    return [...this.#behind, ...this.#ahead];
  }

  #passWaypoint(): void {
    // Its card went home by itself, but not without those draws.
    if (this.#draws > 0) this.#behind.push(this.#ahead[0]);
    this.#ahead.shift();
    this.#draws = 0;
  }

  #takeIfBetter(variation: Route): void {
    this.#trials++;
    this.#trialBoard.set(this.#board);
    // Other things being equal, a card goes home at the first chance.
    const winsTie = goesHome(variation[0]) && !goesHome(this.#ahead[0]);
    const count = countMoves(this.#trialBoard, variation, winsTie ? this.#movesLeft : this.#movesLeft - 1);
    if (count === Infinity) return;
    this.#ahead = variation;
    this.#movesLeft = count;
  }

  #advance(): void {
    const waypoint = this.#ahead[0];
    const move = nextMove(this.#board, waypoint);
    if (move === NO_MOVE) return;
    if (move === DRAW) {
      this.#draws++;
      this.#ahead[0] = afterDraw(waypoint);
    } else {
      const card = cardOf(move);
      this.#behind.push(packMove(card, landingOf(move), has(this.#board, Field.Talon, card) ? 0 : this.#draws));
      this.#draws = 0;
      if (card === cardOf(waypoint)) this.#ahead.shift();
    }
    makeMove(this.#board, move);
    this.line.push(move);
    this.#movesLeft--;
  }
}

/** Shortens a winning route, going over it until little is gained, and spells it out as single moves. */
export function* tidy(start: Bitboard, found: Route): Generator<void, PackedMove[]> {
  let route = found;
  let line: PackedMove[] = [];
  let shortest = Infinity;
  for (;;) {
    const length = countMoves(start.slice(), route, shortest);
    if (length === Infinity) return line;
    const walk = new Walk(start, route, length);
    route = yield* walk.run();
    line = walk.line;
    if (length - line.length < GAIN_WORTH_ANOTHER_WALK) return line;
    shortest = line.length;
  }
}
