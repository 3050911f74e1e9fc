// Three kinds of player: one whose games are mined, the greedy ones who must fail, and the model behind the levels.
import { deal } from '../../src/engine/deal.js';
import { cardsIn, isColumn, isFoundation, type Position, type Step } from '../../src/engine/position.js';
import { shuffle } from '../../src/engine/shuffle.js';
import { type Choice, optionsAt } from './search.js';

/** `join` moves a whole column, and `split` a part of one. `reserve` and `waste` play that pile's card to a column. */
type Kind = 'home' | 'reserve' | 'join' | 'waste' | 'split' | 'draw';

function kindOf(position: Position, [{ from, to, cards }]: Step[]): Kind {
  if (isFoundation(to)) return 'home';
  if (!isColumn(to)) return 'draw';
  if (!isColumn(from)) return from === 'reserve' ? 'reserve' : 'waste';
  return cards.length === cardsIn(position, from).length ? 'join' : 'split';
}

const GAINS: Kind[] = ['home', 'reserve', 'join', 'waste'];
/** More draws than a pass through the stock takes. */
const PATIENCE = 14;

/** The positions of a seed's game while the reserve lasts. The player makes any gain in sight, or else draws. */
export function* playDeal(seed: string): Generator<Position> {
  const whims = shuffle(`${seed} whims`);
  let position = deal(shuffle(seed));
  for (let draws = 0; position.reserve.length && draws < PATIENCE;) {
    yield position;
    const options = optionsAt(position);
    const [gain] = options
      .filter(({ steps }) => GAINS.includes(kindOf(position, steps)))
      .sort((one, other) => whims.indexOf(one.steps[0].cards[0]) - whims.indexOf(other.steps[0].cards[0]));
    const next = gain ?? options.find(({ steps }) => kindOf(position, steps) === 'draw');
    if (!next) return;
    draws = gain ? 0 : draws + 1;
    position = next.position;
  }
}

const ordersOf = (kinds: Kind[]): Kind[][] =>
  kinds.length
    ? kinds.flatMap((first) => ordersOf(kinds.filter((kind) => kind !== first)).map((rest) => [first, ...rest]))
    : [[]];

/** A greedy player has a fixed order of liking for the gains, and always takes the best in sight. */
const GREEDY_ORDERS = ordersOf(GAINS).map((order): Kind[] => [...order, 'split', 'draw']);

/** Whether a greedy player of any order could play this line, with luck in every tie. */
export const isGreedy = (line: Choice[]): boolean =>
  GREEDY_ORDERS.some((order) =>
    line.every(({ at, option }) => {
      const placeOf = ({ steps }: Choice['option']): number => order.indexOf(kindOf(at.position, steps));
      return at.options.every((other) => placeOf(other) >= placeOf(option));
    }),
  );

/** How much each kind of move tempts the model player. These are guesses, and were not fitted to people. */
const APPEAL: Record<Kind, number> = { home: 6, reserve: 4, join: 3, waste: 2, split: 1, draw: 1 };

/** The chance that the model player, who does not look ahead, plays just this line. */
export function chanceOf(line: Choice[]): number {
  return line.reduce((chance, { at, option }) => {
    const appealOf = ({ steps }: Choice['option']): number => APPEAL[kindOf(at.position, steps)];
    return (chance * appealOf(option)) / at.options.reduce((sum, each) => sum + appealOf(each), 0);
  }, 1);
}
