// The solver's page. Each thing that the player does makes a new state, and the page and its address follow that.
import { variants } from '../engine.js';
import { keepOffline } from '../play/install.js';
import { isKnown, nameCard } from './cards.js';
import { byId, onPress, say, shieldSecondTap } from './dom.js';
import { formatDraft, hasTwos, isBlank } from './draft.js';
import { choicesFor, focusPicker, mayBeUnknown, setUpPicker, showPicker, tell } from './picker.js';
import { automaticMoves, diagramOf, showAnalysis, showNeedOfManualPlay, showWords } from './result.js';
import { rulesQuery, setUpRules, showRules } from './rules.js';
import { blankState, cardsQuery, enter, nextPile, play, pose, readState } from './state.js';
import { select, setRules, setUnderWay, type, withDraft } from './state.js';
import { focusedPlace, revealCursor, setUpTable, showTable } from './table.js';
import { stopThinking, think } from './thinker.js';

const WELCOME = [
  'How it works',
  'Enter the cards that you know, and press Solve. With all 52, you learn whether they can be won, and watch the win. ' +
    'With fewer, you get your chance and the next moves, and name each card as it turns up.',
];

let state;
/** The states to which Undo goes back. */
const earlier = [];
/** What the result is about, so that moving the cursor does not start the solver again. */
let shown;

const linkTo = (linked) =>
  new URL(`?${new URLSearchParams({ ...cardsQuery(linked), ...rulesQuery(linked.rules) })}`, location.href).href;

function stateInAddress() {
  const blank = blankState(variants.canfield);
  if (!/[?&](cards|seed|game)=/.test(location.search)) return blank;
  const linked = type(blank, location.href);
  if (linked.typed.fault) return pose(linked);
  // The field shows the cards themselves, or their seed.
  const [text] = Object.values(cardsQuery(linked));
  const retyped = type(linked, text);
  return pose(retyped.typed.seed === linked.typed.seed ? retyped : { ...linked, typed: null });
}

/** The browser keeps the state with the page's place in its history, so it outlasts Back and a reload. */
function remember(read) {
  try {
    history.replaceState(state, '', read.fault ? location.pathname : linkTo(state));
  } catch (error) {
    // Safari refuses more than a hundred in ten seconds. The next change tries again.
    console.warn(error);
  }
}

function newsOf({ fault, isPending, seed }) {
  if (isPending) return 'So far this reads as a seed. Solve would deal the game’s cards for it.';
  return fault ?? (seed ? `These are the game’s cards for the seed “${seed}”.` : '');
}

function showText() {
  const { draft, typed } = state;
  const text = typed?.text ?? (isBlank(draft) ? '' : formatDraft(draft));
  if (byId('text').value !== text) byId('text').value = text;
  say(byId('text-news'), typed ? newsOf(typed) : '');
  byId('text').setAttribute('aria-invalid', Boolean(typed?.fault));
  if (typed?.fault || typed?.seed) byId('typing').open = true;
}

/** Brings the result into view. If the control that led to it has gone, its focus goes there too. */
function turnToResult() {
  shieldSecondTap();
  if (state.asked.length) focusPicker();
  else (byId('played') ?? byId('headline')).focus({ preventScroll: true });
  byId('result').scrollIntoView({ block: 'start', behavior: 'instant' });
}

async function showAnswer(read) {
  showWords('thinking', 'Thinking…', '', diagramOf(read.position));
  try {
    const analysis = await think(read.position);
    const rules = { ...read.position.rules, autoPlay: 'off' };
    const mayBeAutoPlay = analysis.verdict === 'unwinnable' && read.position.rules.autoPlay !== 'off';
    const manual = mayBeAutoPlay && (await think({ ...read.written, rules }));
    const isWatched = byId('result').contains(document.activeElement);
    if (manual.verdict === 'winnable') showNeedOfManualPlay(() => answer(setRules(state, rules)));
    else showAnalysis(read, analysis, (moves) => answer(play(state, moves)));
    if (isWatched) turnToResult();
  } catch (error) {
    console.warn(error);
    showWords('fault', 'The solver could not run', 'Reload the page to try again. Your cards are kept.');
  }
}

function remarksOn({ draft, rules, deduced, typed }) {
  const lacksTwos = rules.start === 'twos' && !hasTwos(draft);
  const remarks = [
    typed?.seed && newsOf(typed),
    deduced && `Only the ${nameCard(deduced.card)} was left for the unknown card in the ${deduced.pile}.`,
    lacksTwos && 'These rules start with the four 2s home. Your table does not, and is taken as it lies.',
  ];
  return remarks.filter(Boolean).join(' ');
}

function showResult(read) {
  const { asked, isPosed } = state;
  const subject = JSON.stringify(isPosed && [read, asked]);
  if (subject === shown) return;
  shown = subject;
  stopThinking();
  say(byId('remark'), isPosed && !read.fault ? remarksOn(state) : '');
  if (!isPosed) showWords('idle', ...WELCOME);
  else if (read.fault) showWords('fault', 'Not yet', read.fault);
  else if (asked.length)
    showWords('asking', 'A card has turned up', '', automaticMoves(read.steps), diagramOf(read.position));
  else showAnswer(read);
}

function show(next) {
  state = next;
  const read = readState(state);
  showRules(state.rules);
  showText();
  showTable(state);
  showPicker(state, earlier.length > 0);
  byId('take-back').hidden = !earlier.length;
  showResult(read);
  remember(read);
}

function change(next) {
  earlier.push(state);
  show(next);
}

function answer(next) {
  change(next);
  turnToResult();
}

function moveCursor(next) {
  show(next);
  revealCursor();
}

function solve() {
  shown = undefined;
  show(pose(state));
  turnToResult();
}

function takeCard(card) {
  const at = state.cursor ? state : select(state, focusedPlace());
  if (!at.cursor || (!isKnown(card) && !mayBeUnknown(at))) return;
  if (isKnown(card) && !choicesFor(at).includes(card)) return tell(`The ${nameCard(card)} is on the table already.`);
  if (at.asked.length) return answer(enter(at, card));
  change(enter(at, card));
  revealCursor();
}

function undo() {
  show(earlier.pop());
  if (state.isPosed) turnToResult();
  else revealCursor();
}

setUpRules((rules) => change(setRules(state, rules)));
setUpPicker(takeCard);
setUpTable({
  onSelect: (place) => moveCursor(select(state, place)),
  onEdit: (edit) => change(withDraft(state, edit(state.draft))),
});
onPress(byId('next-pile'), () => moveCursor(nextPile(state)));
onPress(byId('solve'), solve);
onPress(byId('undo'), undo);
onPress(byId('take-back'), undo);
onPress(byId('clear'), () => change(blankState(state.rules)));
onPress(byId('stop'), () => {
  show({ ...state, isPosed: false });
  showWords('idle', 'Stopped', 'Press Solve to start again.');
  turnToResult();
});
onPress(byId('copy'), async () => {
  try {
    await navigator.clipboard.writeText(linkTo(state));
    say(byId('copied'), 'Copied.');
  } catch {
    say(byId('copied'), `The browser did not allow that. The link is ${linkTo(state)}`);
  }
});
byId('under-way').addEventListener('change', ({ target }) => change(setUnderWay(state, target.checked)));
// All that is typed in one go is one step for Undo.
byId('text').addEventListener('input', ({ target, inputType }) => {
  const next = type(state, target.value, inputType === 'insertFromPaste');
  if (state.typed) show(next);
  else change(next);
});
byId('text').addEventListener('keydown', (event) => {
  // Text that cannot be read yet may be a position that is being typed a pile to a line.
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing || state.typed?.fault) return;
  event.preventDefault();
  solve();
});

const isReturn = Boolean(history.state?.draft);
show(isReturn ? history.state : stateInAddress());
if (state.isPosed && !isReturn) turnToResult();
if (isSecureContext) keepOffline(byId('update'));
