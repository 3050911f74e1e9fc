import type { Card } from '../engine/cards.js';
import type { Position } from '../engine/position.js';
import { layOutTable, READABLE_COLUMN, type Room } from './layout.js';
import { placeCards, type Scene } from './placement.js';

/** Gives the same scene, and the same layout, for as long as nothing moves, so that a change shows by identity. */
export class SceneMemo {
  #scene?: Scene;
  #hand?: string;
  #unfolded?: Card;

  get(size: Room, hand: 'right' | 'left', position: Position, focus?: Card): Scene {
    const last = this.#scene;
    const { reserve } = position.rules;
    const fits = last?.layout.table === size && hand === this.#hand && reserve === last.position.rules.reserve;
    const layout = fits ? last.layout : layOutTable(size, hand, reserve);
    const foldedCards = position.columns.filter((cards) => cards.length > READABLE_COLUMN).flat();
    const unfolded = foldedCards.find((card) => card === focus);
    if (layout === last?.layout && position === last.position && unfolded === this.#unfolded) return last;
    this.#hand = hand;
    this.#unfolded = unfolded;
    this.#scene = { layout, position, placements: placeCards(layout, position, unfolded) };
    return this.#scene;
  }
}
