import type { Card } from '../../engine/cards.js';
import type { Point } from '../../table/layout.js';
import { GLIDE_MS, type Leg, planMotion } from '../../table/motion.js';
import { placeCards, type Placement, type Placements, type Scene } from '../../table/placement.js';
import { celebrate } from './celebration.js';
import type { Presenter } from './presenter.js';

/** Added to a card's level while it is off the table. */
const ALOFT = 100;
const EASING = 'cubic-bezier(.3,0,.15,1)';

/** Writing a style again, even unchanged, has the browser work out the card and its picture afresh. */
const written = new WeakMap<CSSStyleDeclaration, string>();

const translateTo = ({ x, y }: Point): string => `${x}px ${y}px`;

/**
 * Puts the card nodes in their places at once, and lets them be seen getting there. The game never waits for it.
 * `translate` holds a card's place, which leaves `transform` free for a drag or a flip.
 */
export class Animator {
  #nodes = new Map<Card, HTMLElement>();
  #scene?: Scene;
  #running: Animation[] = [];
  /** How far the dragged cards are from their places. */
  readonly #dragged = new Map<Card, Point>();

  drag(cards: Card[], shift: Point): void {
    for (const card of cards) {
      const node = this.#nodes.get(card)!;
      if (!this.#dragged.has(card)) {
        for (const animation of node.getAnimations({ subtree: true })) animation.cancel();
        node.style.zIndex = `${2 * ALOFT + this.#scene!.placements.get(card)!.level}`;
      }
      node.style.transform = `translate(${shift.x}px,${shift.y}px)`;
      this.#dragged.set(card, shift);
    }
  }

  stop(): void {
    for (const animation of this.#running.splice(0)) animation.cancel();
  }

  /** Call after each render. */
  show(root: ShadowRoot, presenter: Presenter): void {
    const { scene, news, order } = presenter;
    const previous = this.#scene;
    const wasDropped = this.#dragged.size > 0 && !presenter.dragging;
    presenter.news = undefined;
    if (!scene || (scene === previous && !news && !wasDropped)) return;

    const sameTable = previous?.layout === scene.layout && !news?.isDeal;
    const dealtFrom = news?.isDeal && news.story && placeCards(scene.layout, news.story.from);
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const start = !isCalm && (sameTable ? this.#whereTheyAre(previous) : dealtFrom);
    this.stop();
    const nodes = root.querySelectorAll<HTMLElement>('.card');
    this.#nodes = new Map(order.map((card, index) => [card, nodes[index]]));
    for (const [card, { style }] of this.#nodes) {
      const placement = scene.placements.get(card)!;
      const css = `translate:${translateTo(placement)};z-index:${placement.level + 1};--squeeze:${placement.squeeze}`;
      if (css !== written.get(style) || this.#dragged.size) written.set(style, (style.cssText = css));
    }
    this.#scene = scene;

    if (start) {
      let endMs = 0;
      for (const [card, legs] of planMotion(start, scene, news?.story)) {
        // A redeal shifts dozens of cards that nobody could see move.
        if (legs.every(({ to }) => to.buried) && start.get(card)!.buried) continue;
        endMs = Math.max(endMs, this.#fly(card, start.get(card)!, legs));
      }
      if (news?.isWin) this.#running.push(...celebrate(root, scene, this.#nodes, endMs));
    }
    this.#dragged.clear();
  }

  /** Cards in the air start their next flight from where they are seen, so nothing jumps. */
  #whereTheyAre({ placements }: Scene): Placements {
    const targets = this.#running
      // One that has not begun has moved nothing, and asking where a card is costs a layout.
      .filter(({ playState, currentTime }) => currentTime && playState === 'running')
      .map(({ effect }) => (effect as KeyframeEffect).target);
    const seen = new Map(placements);
    for (const [card, node] of this.#nodes) {
      const placement = placements.get(card)!;
      const shift = this.#dragged.get(card);
      if (shift) {
        seen.set(card, { ...placement, x: placement.x + shift.x, y: placement.y + shift.y });
      } else if (targets.includes(node)) {
        const [x, y = 0] = getComputedStyle(node).translate.split(' ').map(parseFloat);
        seen.set(card, { ...placement, x: x || 0, y });
      }
    }
    return seen;
  }

  /** Gives the time at which the card comes to rest. */
  #fly(card: Card, start: Placement, legs: Leg[]): number {
    const node = this.#nodes.get(card)!;
    const duration = legs.at(-1)!.startMs + GLIDE_MS;
    const path: Keyframe[] = [{ translate: translateTo(start) }];
    const heights: Keyframe[] = [{ zIndex: start.level + 1, easing: 'step-end' }];
    let from = start;
    let flipMs: number | undefined;
    legs.forEach(({ startMs, to }, index) => {
      const [leaves, lands] = [startMs, Math.min(startMs + GLIDE_MS, legs[index + 1]?.startMs ?? duration)].map(
        (ms) => ms / duration,
      );
      const isAloft = to.pile !== from.pile || this.#dragged.has(card);
      path.push(
        { translate: translateTo(from), offset: leaves, easing: EASING },
        { translate: translateTo(to), offset: lands },
      );
      heights.push(
        { zIndex: to.level + 1 + (isAloft ? ALOFT : 0), offset: leaves, easing: 'step-end' },
        { zIndex: to.level + 1, offset: lands, easing: 'step-end' },
      );
      if (to.faceUp && !from.faceUp) flipMs = startMs;
      from = to;
    });
    // The height is an animation of its own, so that the glide can run off the main thread.
    this.#running.push(node.animate(path, duration), node.animate(heights, duration));
    const face = node.querySelector('.face');
    if (face && flipMs !== undefined) {
      this.#running.push(
        node.animate({ transform: ['none', 'scale(0,1.08)', 'none'] }, { delay: flipMs, duration: GLIDE_MS }),
        face.animate({ opacity: [0, 0] }, flipMs + GLIDE_MS / 2),
      );
    }
    return duration;
  }
}
