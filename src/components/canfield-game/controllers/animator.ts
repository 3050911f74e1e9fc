import type { Card } from '../../../engine/cards.js';
import { isFoundation } from '../../../engine/position.js';
import type { Point } from '../../../table/layout.js';
import { planMotion } from '../../../table/motion.js';
import { placeCards, type Placements, type Scene } from '../../../table/placement.js';
import type { News, Screen } from '../../../table/screen.js';
import { celebrate } from './celebration.js';
import { fly, landingTime } from './flight.js';
import type { Tally } from './tally.js';

export type CardNodes = ReadonlyMap<Card, HTMLElement>;

/**
 * Lets the cards be seen getting to where a render has already put them. The game never waits for it.
 * `translate` holds a card's place, which leaves `transform` free for a drag or a flip.
 */
export class Animator {
  #nodes: CardNodes = new Map();
  #scene?: Scene;
  #news?: News;
  #running: Animation[] = [];
  /** How far the dragged cards are from their places. */
  readonly #dragged = new Map<Card, Point>();

  #isCelebrating = false;

  constructor(private readonly tally: Tally) {}

  drag(cards: Card[], shift: Point): void {
    for (const card of cards) {
      const node = this.#nodes.get(card);
      if (!node) continue;
      if (!this.#dragged.has(card)) node.getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
      node.style.transform = `translate(${shift.x}px, ${shift.y}px)`;
      this.#dragged.set(card, shift);
    }
  }

  stop(position = this.#scene?.position): void {
    this.#isCelebrating = false;
    this.tally.stop(position);
    for (const animation of this.#running.splice(0)) animation.cancel();
  }

  endCelebration(): void {
    if (this.#isCelebrating) this.stop();
  }

  /** Call after each render. `banner` is the notice of a win, if one shows. */
  show(scene: Scene, screen: Screen, nodes: CardNodes, banner?: Element | null): void {
    const news = screen.news === this.#news ? undefined : screen.news;
    const wasDropped = this.#dragged.size > 0 && !screen.interaction.grip?.isDragged;
    if (scene === this.#scene && !news && !wasDropped) return;

    const start = this.#startOfMotion(scene, news);
    this.stop(scene.position);
    for (const card of this.#dragged.keys()) this.#nodes.get(card)?.style.removeProperty('transform');
    this.#nodes = nodes;
    this.#scene = scene;
    this.#news = screen.news;
    if (start) {
      const endMs = this.#flyAll(start, scene, news);
      if (news?.isWin) {
        this.#running.push(...celebrate(scene, nodes, endMs, banner));
        this.#isCelebrating = true;
        if (news.story) this.tally.follow(news.story);
      }
    }
    this.#dragged.clear();
  }

  /** Where the cards set off from, or nothing if they should just be in their places. */
  #startOfMotion({ layout }: Scene, news?: News): Placements | undefined {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
    if (news?.isDeal) return news.story && placeCards(layout, news.story.from);
    return this.#scene?.layout === layout ? this.#whereTheyAre(this.#scene) : undefined;
  }

  /** Cards in the air start their next flight from where they are seen, so nothing jumps. */
  #whereTheyAre({ placements }: Scene): Placements {
    // One that has not begun has moved nothing, and asking where a card is costs a layout.
    const underWay = this.#running.filter(({ playState, currentTime }) => playState === 'running' && currentTime);
    const moving = new Set(underWay.map(({ effect }) => (effect as KeyframeEffect).target));
    const seen = { ...placements };
    for (const [card, node] of this.#nodes) {
      const placement = placements[card];
      const shift = this.#dragged.get(card);
      if (shift) {
        seen[card] = { ...placement, x: placement.x + shift.x, y: placement.y + shift.y };
      } else if (moving.has(node)) {
        const [x, y = 0] = getComputedStyle(node).translate.split(' ').map(parseFloat);
        seen[card] = { ...placement, x: x || 0, y };
      }
    }
    return seen;
  }

  /** Gives the time at which the last card comes to rest. */
  #flyAll(start: Placements, scene: Scene, news?: News): number {
    let endMs = 0;
    for (const [card, legs] of planMotion(start, scene, news?.story)) {
      const node = this.#nodes.get(card);
      // A redeal shifts dozens of cards that nobody could see move.
      const staysBuried = start[card].buried && legs.every(({ to }) => to.buried && !isFoundation(to.pile));
      if (!node || staysBuried) continue;
      this.#running.push(...fly(node, start[card], legs, this.#dragged.has(card)));
      endMs = Math.max(endMs, landingTime(legs));
    }
    return endMs;
  }
}
