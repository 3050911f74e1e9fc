// A link to a finished game: the player gets the same deal, and then sees both results.
import { button, link, showBanner } from './banner.js';

const cardsHome = ({ position }) => position.foundations.flat().length;

function timeOf({ elapsedMs }) {
  const seconds = Math.floor(elapsedMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A save's summary and the game's state have these in common. */
const ROWS = {
  'Cards played': cardsHome,
  Moves: ({ at, moves }) => at ?? moves,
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
  results.querySelector('button').onclick = () => game.showPanel('share');
  results.querySelector('a').href = replayAddress;
  return results;
}

const summaryOf = (result) =>
  result.status === 'won'
    ? `won in ${ROWS.Moves(result)} moves`
    : `played ${cardsHome(result)} of the 52 cards to the foundations`;

export async function runChallenge(game, theirs, replayAddress) {
  const dialog = Object.assign(document.createElement('dialog'), { ariaLabel: 'Both results' });
  // A press on any of its buttons, or beside it, closes it.
  dialog.addEventListener('click', () => dialog.close());
  document.body.append(dialog);
  let inNotice;

  function show(mine) {
    inNotice?.remove();
    if (mine.status !== 'won') return;
    inNotice = resultsOf(game, mine, theirs, replayAddress);
    game.append(inNotice);
  }

  /** A player who is stuck, or has had enough, may look too. */
  async function compare() {
    dialog.replaceChildren(resultsOf(game, await game.getState(), theirs, replayAddress), button('Close'));
    dialog.showModal();
  }

  showBanner(
    `Your friend ${summaryOf(theirs)}. Now you have the same cards.`,
    button('Compare', compare),
    link('Leave', './'),
  );
  game.addEventListener('canfield-change', ({ detail }) => show(detail.state));
  show(await game.getState());
}
