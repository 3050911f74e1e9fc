// The felt: a button for each place, and the counts of a game that is under way.
import { capitalise, count, faceOf, isKnown, namePile, nameRank, RANKS } from './cards.js';
import { buttonAfter, byId, make } from './dom.js';
import { cardAt, change, COLUMNS, FOUNDATIONS, isAsDealt, isFaceUp, isSamePlace, placesOf, resize } from './draft.js';

const table = byId('table');
const MOST = { reserve: 13, waste: 34 };

const slots = () => [...table.querySelectorAll('button')];
const placeOf = ({ dataset }) => ({ pile: dataset.pile, level: Number(dataset.level) });

export function namePlace({ isUnderWay, piles }, { pile, level }) {
  const name = capitalise(namePile(pile));
  if (FOUNDATIONS.includes(pile)) return isUnderWay ? `${name}, top card` : 'The card that starts the foundations';
  if (COLUMNS.includes(pile)) return isUnderWay ? `${name}, card ${level + 1}` : name;
  const depth = piles[pile].length - level;
  return depth === 1 ? `${name}, top card` : `${name}, card ${depth} from the top`;
}

function slotFor(draft, place, cursor) {
  const card = cardAt(draft, place);
  const lack = isFaceUp(place.pile) ? 'empty' : 'unknown';
  const attributes = {
    type: 'button',
    class: isKnown(card) ? 'slot' : `slot ${lack}`,
    tabindex: -1,
    'data-pile': place.pile,
    'data-level': place.level,
    'aria-current': isSamePlace(place, cursor),
  };
  const name = make('span', { class: 'unseen' }, `${namePlace(draft, place)}: ${isKnown(card) ? '' : lack}`);
  return make('button', attributes, name, isKnown(card) && faceOf(card));
}

function showCounts({ draft, rules }) {
  const offer = (id, most, value) => {
    const numbers = Array.from({ length: Math.max(most, value) + 1 }, (_, number) => new Option(number));
    byId(id).replaceChildren(...numbers);
    byId(id).value = value;
  };
  const isLimited = rules.redeals !== 'unlimited';
  byId('under-way').checked = draft.isUnderWay;
  byId('under-way').disabled = draft.isUnderWay && !isAsDealt(draft);
  byId('counts').hidden = !draft.isUnderWay;
  byId('base').value = draft.base;
  for (const [pile, most] of Object.entries(MOST)) offer(pile, most, draft.piles[pile].length);
  byId('redealt').parentNode.hidden = !isLimited;
  // A typed position may say that it has had a great many.
  if (isLimited) offer('redealt', Math.min(rules.redeals, 99), Math.min(draft.redealt, 99));
}

export function showTable(state) {
  const { draft, cursor } = state;
  const places = placesOf(draft);
  const slotsOf = (...piles) =>
    places.filter(({ pile }) => piles.includes(pile)).map((place) => slotFor(draft, place, cursor));
  const group = (name, title, note, children) =>
    make(
      'div',
      { class: `group ${name}` },
      make('p', {}, title, note && make('small', {}, note)),
      make('div', {}, ...children),
    );
  const spread = (pile) => {
    const { length } = draft.piles[pile];
    return length ? [group('spread', capitalise(pile), `${count(length, 'card')}, top first`, slotsOf(pile))] : [];
  };
  const foundations = slotsOf(...FOUNDATIONS);
  const focused = slots().indexOf(document.activeElement);
  table.replaceChildren(
    group('foundations', foundations.length > 1 ? 'Foundations' : 'Foundation', '', foundations),
    group(
      'columns',
      'Columns',
      '',
      COLUMNS.map((pile) => make('div', {}, ...slotsOf(pile))),
    ),
    ...['reserve', 'waste', 'stock'].flatMap(spread),
  );
  // The table is one stop for the Tab key.
  const stop = table.querySelector('[aria-current]') ?? slots()[focused] ?? slots()[0];
  stop.tabIndex = 0;
  if (focused >= 0) stop.focus({ preventScroll: true });
  showCounts(state);
}

export const revealCursor = () => table.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });

/** The place that has the keyboard's focus, if one has. */
export const focusedPlace = () => (slots().includes(document.activeElement) ? placeOf(document.activeElement) : null);

/** `onEdit` is given a function from the draft to the new one. */
export function setUpTable({ onSelect, onEdit }) {
  table.addEventListener('click', ({ target }) => {
    const slot = target.closest('button');
    if (slot) onSelect(placeOf(slot));
  });
  table.addEventListener('keydown', (event) => {
    const slot = buttonAfter(slots(), event.target, event.key);
    if (!slot) return;
    event.preventDefault();
    onSelect(placeOf(slot));
  });
  const edits = {
    base: (draft, base) => change(draft, { base }),
    redealt: (draft, used) => change(draft, { redealt: Number(used) }),
    reserve: (draft, size) => resize(draft, 'reserve', Number(size)),
    waste: (draft, size) => resize(draft, 'waste', Number(size)),
  };
  byId('base').append(...RANKS.map((rank) => new Option(nameRank(rank), rank)));
  byId('counts').addEventListener('change', ({ target }) => onEdit((draft) => edits[target.id](draft, target.value)));
}
