// Explains a puzzle: its idea in a sentence and a diagram, and its moves.
import * as engine from '../engine.js';
import { findIdea, THEMES, turnsOf } from './themes.js';

const CARD = /\b([2-9ATJQK][CDHS])\b/;
const SUITS = { C: ['♣', 'clubs'], D: ['♦', 'diamonds'], H: ['♥', 'hearts'], S: ['♠', 'spades'] };
const RANKS = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

function drawCard([rank, suit]) {
  const [sign, name] = SUITS[suit];
  const card = make('b', { className: `card ${name}`, textContent: rank.replace('T', '10') + sign });
  card.setAttribute('role', 'img');
  card.setAttribute('aria-label', `${RANKS[rank] ?? rank} of ${name}`);
  return card;
}

const withCards = (text) => text.split(CARD).map((part, index) => (index % 2 ? drawCard(part) : part));

function drawMove({ card, onto, move }) {
  const place = move.to === 'foundation' ? 'home' : 'to a space';
  const item = make('li');
  item.append(...withCards(`${card} ${onto ? `on ${onto}` : place}`));
  return item;
}

/** The piles that a puzzle is played with, as a diagram's `position`. */
function sketchOf({ base, foundations, reserve, columns, waste }) {
  const pile = (cards) => cards.join(' ') || '-';
  const home = foundations.map((cards) => pile(cards.slice(-1))).join(' ');
  const piles = `reserve: ${pile(reserve)}; columns: ${columns.map(pile).join(' / ')}; waste: ${pile(waste.slice(-3))}`;
  return `base: ${base}; home: ${home}; ${piles}`;
}

/** Fills each element that names a part of the explanation in `data-idea`. */
export function explain(puzzle) {
  const turns = turnsOf(engine, puzzle);
  const { title, lesson } = THEMES[puzzle.theme];
  const { at, sentence } = findIdea(puzzle.theme, turns);
  const { before, move } = turns[at];
  const marks = engine.formatMoves([move]);
  const parts = {
    title: () => [title],
    lesson: () => [lesson],
    sentence: () => withCards(sentence),
    moves: () => turns.map(drawMove),
    diagram: () => [make('canfield-diagram', { position: sketchOf(before), reveal: 'reserve waste', marks })],
    caption: () => [make('b', { textContent: `Move ${at + 1}. ` }), ...withCards(sentence)],
  };
  for (const node of document.querySelectorAll('[data-idea]')) node.replaceChildren(...parts[node.dataset.idea]());
}
