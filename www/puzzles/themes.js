// The ideas that a solution can turn on. The miner gives a puzzle its theme with these, and the page explains it.
// A sentence names cards as the engine does, such as 9H, and the page draws them.

const isColumn = (pile) => pile.startsWith('column');
const cardsIn = (position, pile) => (isColumn(pile) ? position.columns[pile.at(-1) - 1] : (position[pile] ?? []));

/** Plays a puzzle's solution, and notes of each move what the themes ask. `engine` is `canfield-game/engine`. */
export function turnsOf(engine, { position, solution }) {
  let before = engine.parsePosition(position);
  return solution.split(' ').map((written) => {
    const [card, place] = written.split('>');
    const move = { type: 'play', card, to: place === 'home' ? 'foundation' : `column-${place}` };
    const { position: after, steps } = engine.play(before, move);
    const [{ from, cards }] = steps;
    const plays = engine.legalMoves(before).filter(({ type }) => type === 'play');
    const topOf = (pile) => cardsIn(before, pile).at(-1);
    const turn = {
      before,
      move,
      card,
      from,
      steps,
      onto: topOf(move.to),
      uncovers: cardsIn(before, from).at(-1 - cards.length),
      reserveTop: topOf('reserve'),
      couldGoHome: plays.filter(({ to }) => to === 'foundation').map((each) => each.card),
      couldBuild: plays.filter(({ to }) => topOf(to)).map((each) => ({ card: each.card, onto: topOf(each.to) })),
    };
    before = after;
    return turn;
  });
}

const stepsOf = (card, turns) => turns.flatMap(({ steps }) => steps).filter(({ cards }) => cards[0] === card);
const goesHome = (card, turns) => stepsOf(card, turns).some(({ to }) => to.startsWith('foundation'));
const dropsIn = (card, turns) => stepsOf(card, turns).some(({ cause }) => cause === 'refill');
const putOn = (card, turns) => turns.find(({ onto }) => onto === card);

/** `explain` gives a sentence if its idea begins with the first of these turns. The subtler ideas come first. */
export const THEMES = {
  detour: {
    title: 'Take the long way home',
    lesson: 'A card that could go to its foundation may do more good in a column first.',
    explain([{ card, onto, couldGoHome }, ...later]) {
      const guest = onto && couldGoHome.includes(card) && putOn(card, later)?.card;
      return guest && `${card} could go to its foundation. It goes on ${onto} instead, so that ${guest} has a place.`;
    },
  },
  'hold-back': {
    title: 'Hold a card back',
    lesson: 'A card on a foundation never comes back. Before you send one, ask what could still go on it.',
    explain(turns) {
      const held = turns[0].couldGoHome.find((card) => putOn(card, turns));
      return held && `${held} could go to its foundation, but ${putOn(held, turns).card} needs it to lie on.`;
    },
  },
  'right-card': {
    title: 'Choose the right card',
    lesson: 'When two cards want one place, look at what each would uncover.',
    explain(turns) {
      const [{ card, onto, uncovers, reserveTop, couldBuild }] = turns;
      const twin = couldBuild.find((each) => each.onto === onto && each.card !== card)?.card;
      const isUseful = uncovers ? stepsOf(uncovers, turns).length > 0 : dropsIn(reserveTop, [turns[0]]);
      if (!twin || !isUseful) return undefined;
      const gain = uncovers ? `uncovers ${uncovers}` : `makes a space for ${reserveTop}`;
      return `Both ${card} and ${twin} fit on ${onto}. The one to move is ${card}, which ${gain}.`;
    },
  },
  wait: {
    title: 'Let the reserve wait',
    lesson: 'A reserve card that drops into a space costs no move of its own, and covers nothing.',
    explain(turns) {
      const [{ reserveTop, couldBuild }] = turns;
      const place = couldBuild.find(({ card }) => card === reserveTop)?.onto;
      if (!place || !dropsIn(reserveTop, turns)) return undefined;
      return `${reserveTop} could go on ${place}. It is better left in the reserve, to drop into a space by itself.`;
    },
  },
  uncover: {
    title: 'Move a run to reach a card',
    lesson: 'Part of a column can move too, onto the other card of the same rank and colour.',
    explain(turns) {
      const [{ card, from, onto, uncovers }] = turns;
      if (!isColumn(from) || !onto || !goesHome(uncovers, turns)) return undefined;
      return `Moving ${card} across to ${onto} uncovers ${uncovers}, which can then go to its foundation.`;
    },
  },
  bridge: {
    title: 'Build a bridge',
    lesson: 'When a card is two ranks below a column’s top card, look for the one that goes between.',
    explain([{ card, from, onto }, ...later]) {
      const guest = onto && !isColumn(from) && putOn(card, later);
      if (!guest || guest.from === from) return undefined;
      return `${card} from the ${from} goes on ${onto}, and is the bridge that ${guest.card} needs.`;
    },
  },
  dig: {
    title: 'Dig into the waste',
    lesson: 'The waste shows three cards. Once the top one is played, the next can be too.',
    explain([{ card, from, uncovers }, ...later]) {
      const next = from === 'waste' && later.find((each) => each.card === uncovers);
      if (!next || !(next.onto || next.move.to === 'foundation')) return undefined;
      return `Playing ${card} frees ${uncovers} in the waste, to go ${next.onto ? `on ${next.onto}` : 'to its foundation'}.`;
    },
  },
  space: {
    title: 'Make a space',
    lesson: 'When the reserve’s card has no place, empty a column, and it drops in by itself.',
    explain([turn, ...later]) {
      const { before, card, from, onto, uncovers, reserveTop, couldGoHome, couldBuild } = turn;
      const canPlay = couldGoHome.includes(reserveTop) || couldBuild.some((each) => each.card === reserveTop);
      if (!isColumn(from) || uncovers || canPlay || !dropsIn(reserveTop, [turn])) return undefined;
      // A column can also be emptied in passing, when the reserve plays no further part.
      const isUsed = putOn(reserveTop, later) || later.some((each) => before.reserve.includes(each.card));
      if (!isUsed) return undefined;
      const move = onto ? `Moving ${card} onto ${onto}` : `Sending ${card} to its foundation`;
      return `${reserveTop} has nowhere to go. ${move} empties a column, and ${reserveTop} drops in.`;
    },
  },
};

/** The first move of a solution at which the theme's idea comes up, with its sentence. */
export function findIdea(theme, turns) {
  for (const at of turns.keys()) {
    const sentence = THEMES[theme].explain(turns.slice(at));
    if (sentence) return { at, sentence };
  }
  return undefined;
}
