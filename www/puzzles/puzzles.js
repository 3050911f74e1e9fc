// The puzzles' page: puts one puzzle after another on the table, and records how each went.
import '../canfield-game.js';
import { keepOffline } from '../play/install.js';
import { explain } from './idea.js';
import { dayOf, levelOf, missedIn, nextPuzzle, puzzleOfDay, solvedIn } from './progress.js';
import { Results } from './results.js';
import { attributesOf, linkTo, offerSharing } from './sharing.js';
import { THEMES } from './themes.js';

const byId = (id) => document.getElementById(id);
const game = byId('stage').content.firstElementChild.cloneNode(true);
const results = new Results(() => localStorage);

let puzzles;
/** The puzzle on the table, and the last outcome that has been recorded for this try at it. */
let puzzle, outcome;

function tell(text) {
  byId('news').textContent = text;
}

function showProgress() {
  const played = results.read().filter(({ id }) => puzzles.some((each) => each.id === id));
  byId('own-level').textContent = levelOf(puzzles, played);
  byId('solved').textContent = solvedIn(played).size;
  byId('missed').textContent = missedIn(played, Date.now()).size;
  byId('trouble').textContent = results.trouble;
}

function record(next) {
  outcome = next;
  results.add(puzzle.id, next, Date.now());
  showProgress();
}

function titleOf({ id }) {
  if (id === puzzleOfDay(puzzles, Date.now()).id) return 'Puzzle of the day';
  const played = results.read();
  if (missedIn(played, Date.now()).has(id)) return 'Another try';
  return solvedIn(played).has(id) ? 'Solved before' : 'Puzzle';
}

function showEnding(isOver) {
  byId('idea').hidden = !isOver;
  byId('task').hidden = isOver;
  byId('skip').textContent = isOver ? 'Next' : 'Skip';
}

async function show(next) {
  [puzzle, outcome] = [next, undefined];
  byId('title').textContent = titleOf(puzzle);
  byId('level').textContent = `Level ${puzzle.level}`;
  tell('');
  showEnding(false);
  showProgress();
  offerSharing(puzzle);
  for (const [name, value] of attributesOf(puzzle)) game.setAttribute(name, value);
  game.marks = puzzle.goal;
  if (!game.isConnected) byId('table').replaceChildren(game);
  // A puzzle that the player has seen before comes back with their moves.
  if ((await game.getState()).moves) await game.restart();
}

function chooseNext() {
  const wish = { level: Number(byId('wish-level').value) || undefined, theme: byId('wish-theme').value };
  return nextPuzzle(puzzles, results.read(), { last: puzzle, wish, now: Date.now(), random: Math.random() });
}

async function goTo(next) {
  history.pushState(null, '', linkTo(next));
  scrollTo(0, 0);
  await show(next);
}

async function goOn({ detail: clicks }) {
  // The second click of a double one would skip a puzzle unseen.
  if (clicks > 1) return;
  if (!outcome && !solvedIn(results.read()).has(puzzle.id)) record('skipped');
  await goTo(chooseNext());
  game.focus({ preventScroll: true });
}

/** The puzzle that the address names. Without one it is the day's, until that has been solved. */
async function followAddress() {
  const id = new URLSearchParams(location.search).get('id')?.trim().toLowerCase();
  const daily = puzzleOfDay(puzzles, Date.now());
  const today = results.read().filter(({ time }) => dayOf(time) === dayOf(Date.now()));
  const named = puzzles.find((each) => each.id === id);
  const next = !id && solvedIn(today).has(daily.id) ? chooseNext() : undefined;
  if (next) history.replaceState(null, '', linkTo(next));
  await show(named ?? next ?? daily);
  if (id && !named)
    tell(`There is no puzzle “${id.slice(0, 20)}”. The link may be cut short. Here is today’s instead.`);
}

function takeMiss() {
  if (!outcome) record('missed');
}

function takeChange({ detail: { kind } }) {
  if (kind === 'hint') takeMiss();
  else if (['deal', 'restart', 'undo'].includes(kind)) game.classList.remove('reached');
}

function takeGoal({ detail: { reached, cause } }) {
  if (cause === 'restore') return;
  if (!reached) return takeMiss();
  // To reload a puzzle that has just been missed does not make it a first try again.
  const isRetry = outcome !== undefined || missedIn(results.read(), Date.now()).get(puzzle.id)?.isDue === false;
  if (cause !== 'solver' && outcome !== 'solved' && outcome !== 'late') record(isRetry ? 'late' : 'solved');
  explain(puzzle);
  showEnding(true);
  game.classList.add('reached');
}

function listen() {
  game.addEventListener('canfield-goal', takeGoal);
  game.addEventListener('canfield-change', takeChange);
  game.querySelector('button').addEventListener('click', goOn);
  byId('skip').addEventListener('click', goOn);
  byId('wish').addEventListener('click', () => goTo(chooseNext()));
  byId('daily').addEventListener('click', () => goTo(puzzleOfDay(puzzles, Date.now())));
  addEventListener('popstate', followAddress);
  addEventListener('storage', showProgress);
}

if (isSecureContext) keepOffline(byId('update'));
byId('wish-theme').append(...Object.entries(THEMES).map(([name, { title }]) => new Option(title, name)));
try {
  puzzles = await (await fetch('puzzles.json')).json();
} catch {
  tell('The puzzles could not be loaded. Check your connection, and reload the page.');
}
if (puzzles) {
  byId('total').textContent = puzzles.length.toLocaleString('en');
  listen();
  await followAddress();
}
