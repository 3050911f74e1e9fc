// A link to a finished game: the player gets the same deal, and then sees both results.
import { button, link, showBanner } from './banner.js';

const cardsHome = ({ position }) => position.foundations.flat().length;

function timeOf({ elapsedMs }) {
  const seconds = Math.floor(elapsedMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The engine sees every card, so it may call a game stuck before its player has been through the stock. */
export function isOver({ status, start, turns }) {
  const drawn = turns.filter(({ type }) => type === 'draw').length * start.rules.draw;
  return status === 'won' || (status === 'stuck' && drawn >= start.stock.length);
}

const ROWS = {
  'Cards played': cardsHome,
  Moves: ({ at }) => at,
  Time: timeOf,
  Hints: ({ counts }) => counts.hints,
  Undos: ({ counts }) => counts.undos,
  Restarts: ({ counts }) => counts.restarts,
  'Solver’s help': ({ assisted }) => (assisted ? 'Yes' : 'No'),
};

function rowOf(name, values) {
  const row = document.createElement('tr');
  row.append(Object.assign(document.createElement('th'), { scope: 'row', textContent: name }));
  for (const value of values) row.insertCell().textContent = value;
  return row;
}

function resultsOf(game, mine, theirs, replayAddress) {
  const results = document.getElementById('results').content.firstElementChild.cloneNode(true);
  const rows = Object.entries(ROWS).map(([name, read]) => [name, [read(mine), read(theirs)]]);
  // These three tell nothing where both players did the usual thing.
  const usual = { 'Cards played': 52, Restarts: 0, 'Solver’s help': 'No' };
  const telling = rows.filter(([name, values]) => values.some((value) => value !== usual[name]));
  results.querySelector('tbody').append(...telling.map(([name, values]) => rowOf(name, values)));
  // Until the game is over, Share has no result to send.
  Object.assign(results.querySelector('button'), { hidden: !isOver(mine), onclick: () => game.showPanel('share') });
  results.querySelector('a').href = replayAddress;
  return results;
}

function summaryOf(result) {
  if (result.status !== 'won') return `Your friend played ${cardsHome(result)} of the 52 cards to the foundations.`;
  // The solver may have made every move.
  if (result.assisted) return `Your friend’s game was won in ${result.at} moves, with the solver’s help.`;
  return `Your friend won in ${result.at} moves.`;
}

export async function runChallenge(game, theirs, replayAddress, readSave) {
  const dialog = Object.assign(document.createElement('dialog'), { ariaLabel: 'Both results' });
  // A press on any of its buttons, or beside it, closes it.
  dialog.addEventListener('click', () => dialog.close());
  document.body.append(dialog);
  const resultsNow = async () => resultsOf(game, readSave(await game.save()), theirs, replayAddress);

  async function show({ status }) {
    const results = status === 'won' ? [await resultsNow()] : [];
    game.querySelector('[slot="win"]')?.remove();
    game.append(...results);
  }

  /** A player who is stuck, or has had enough, may look too. */
  async function compare() {
    dialog.replaceChildren(await resultsNow(), button('Close'));
    dialog.showModal();
  }

  showBanner(`${summaryOf(theirs)} Now you have the same cards.`, button('Compare', compare), link('Leave', './'));
  game.addEventListener('canfield-change', ({ detail }) => show(detail.state));
  await show(await game.getState());
}
