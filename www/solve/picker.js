// The grid of the cards not yet used, and the keys that do the same.
import { DECK, faceOf, isKnown, nameCard, RANKS, UNKNOWN } from './cards.js';
import { buttonAfter, byId, make, onPress, say, setUsable } from './dom.js';
import { cardAt, isFaceUp, put, unusedCards } from './draft.js';
import { namePlace } from './table.js';

const picker = byId('picker');
const keys = DECK.map((card) => make('button', { type: 'button', tabindex: -1, 'data-card': card }, faceOf(card)));

/** The card that is at the cursor may be chosen again. */
export const choicesFor = ({ draft, cursor }) => unusedCards(cursor ? put(draft, cursor, UNKNOWN) : draft);

/** Of the cards that are asked for, only those that a draw has covered may stay unknown. */
export const mayBeUnknown = ({ cursor, asked }) => Boolean(cursor && (!asked.length || cursor.isCovered));

function promptFor({ draft, cursor, asked }) {
  if (!cursor) return 'To change a card, choose its place.';
  if (!asked.length) return namePlace(draft, cursor);
  const cover = draft.piles[cursor.pile][cursor.level + 1];
  if (!cover) return `Which card is on top of the ${cursor.pile}?`;
  if (isKnown(cover)) return `Which card was under the ${nameCard(cover)}?`;
  return 'And which was under that one?';
}

export function showPicker(state, canUndo) {
  const { draft, cursor, asked } = state;
  const choices = choicesFor(state);
  const wasFocused = keys.includes(document.activeElement);
  for (const key of keys) {
    key.classList.toggle('used', !choices.includes(key.dataset.card));
    setUsable(key, choices.includes(key.dataset.card));
  }
  byId('keys').hidden = !cursor;
  say(byId('prompt'), promptFor(state));
  const emptying = cursor && isKnown(cardAt(draft, cursor)) ? 'Remove' : 'Skip';
  say(byId('unknown'), cursor && isFaceUp(cursor.pile) ? emptying : 'Unknown');
  setUsable(byId('unknown'), mayBeUnknown(state));
  setUsable(byId('undo'), canUndo);
  for (const id of ['next-pile', 'solve']) byId(id).hidden = asked.length > 0;
  // A question is asked where the answer will be.
  const home = byId(asked.length ? 'result' : 'entry');
  if (picker.parentNode !== home) home.append(picker);
  // The grid has gone with the last place, and Solve is what comes next.
  if (wasFocused && !cursor) byId('solve').focus({ preventScroll: true });
}

export const focusPicker = () => keys.find((key) => !key.tabIndex).focus({ preventScroll: true });

export const tell = (text) => say(byId('prompt'), text);

/** Reads a rank and then a suit, wherever typing means nothing else. */
function listenForCards(onCard) {
  let rank;
  document.addEventListener('keydown', (event) => {
    const { target, ctrlKey, metaKey } = event;
    if (ctrlKey || metaKey || !(target === document.body || target.closest('#table, #picker'))) return;
    const key = event.key.toUpperCase().replace(/^[10]$/, 'T');
    const card = [UNKNOWN, 'DELETE'].includes(key) ? UNKNOWN : DECK.find((each) => each === rank + key);
    if (!card && !RANKS.includes(key)) return;
    event.preventDefault();
    rank = card ? undefined : key;
    if (card) onCard(card);
  });
}

export function setUpPicker(onCard) {
  const grid = byId('keys');
  grid.append(...keys);
  keys[0].tabIndex = 0;
  for (const key of keys) onPress(key, () => onCard(key.dataset.card));
  onPress(byId('unknown'), () => onCard(UNKNOWN));
  grid.addEventListener('focusin', ({ target }) => {
    for (const key of keys) key.tabIndex = key === target ? 0 : -1;
  });
  grid.addEventListener('keydown', (event) => {
    if (event.key.startsWith('Arrow')) event.preventDefault();
    buttonAfter(keys, event.target, event.key)?.focus();
  });
  listenForCards(onCard);
}
