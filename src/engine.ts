// canfield-game/engine: the rules, with no DOM.
export type { Card, Rank, Suit } from './engine/cards.js';
export { deal } from './engine/deal.js';
export { legalMoves, type Move, play, type PlayResult, type Refusal } from './engine/moves.js';
export { type PartialPosition, playPartial, type PartialStep } from './engine/partial.js';
export { isWon, type Pile, type Position, type Step } from './engine/position.js';
export type { Rules } from './engine/rules.js';
export { shuffle } from './engine/shuffle.js';
export { validatePosition } from './engine/validate.js';
export { type VariantName, variants } from './engine/variants.js';
export { formatMoves } from './notation/moves.js';
export { formatPosition, parsePosition } from './notation/position.js';
export { createSave } from './saves/write.js';
export { readSave, type SaveSummary } from './saves/summary.js';
export { type ReadCards, readCards } from './settings/read-cards.js';
