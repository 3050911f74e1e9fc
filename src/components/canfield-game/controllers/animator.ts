import type { Card } from '../../../engine/cards.js';
import type { Change, Screen } from '../../../game/screen.js';
import type { Snapshot } from '../../../game/snapshot.js';
import type { Point } from '../../../table/geometry/layout.js';
import {
  differ,
  type Heights,
  landingsIn,
  type Lift,
  type Motion,
  type News,
  newsOf,
  planMotion,
  restack,
} from '../../../table/geometry/motion.js';
import { placeCards, type Placement, type Placements, type Scene } from '../../../table/geometry/placement.js';
import { CELEBRATION_MS, entrance, wheel } from './celebration.js';
import type { Counters } from './counters.js';
import { animate, finishAtRest, shiftOf, takeOff } from './flight.js';

export type CardNodes = ReadonlyMap<Card, HTMLElement>;

/** Above the rings and buttons that lie over all other cards. */
const DRAGGED_HEIGHT = 2e6;

/** How many times as fast `motion="fast"` is. */
const FAST = 2;

const shifted = (placement: Placement, { x, y }: Point): Placement => ({
  ...placement,
  x: placement.x + x,
  y: placement.y + y,
});

/**
 * Lets the cards be seen getting to where a render has already put them. The game never waits for it.
 * The render owns a card's `translate`, which is its place. This owns its `transform` and its `z-index`.
 */
export class Animator {
  #nodes: CardNodes = new Map();
  #scene?: Scene;
  #change?: Change;
  #heights: Heights = {};
  readonly #flights = new Map<Card, Animation>();
  /** How far the dragged cards are from their places. */
  readonly #dragged = new Map<Card, Point>();
  #timers: ReturnType<typeof setTimeout>[] = [];
  #dueLifts: Lift[] = [];
  /** Present from a win until the next change or press. */
  #celebration?: { banner?: Animation | null; bannerShownMs: number };

  constructor(private readonly counters: Counters) {}

  drag(cards: Card[], shift: Point): void {
    for (const [level, card] of cards.entries()) {
      const node = this.#nodes.get(card);
      if (!node) continue;
      this.#land(card);
      node.style.zIndex = String(DRAGGED_HEIGHT + level);
      node.style.transform = `translate(${shift.x}px, ${shift.y}px)`;
      this.#dragged.set(card, shift);
    }
  }

  /** Puts every card in its place at once. */
  stop(): void {
    this.#drop();
    this.#landAll();
    if (this.#scene) this.#lift({ cards: [], placements: this.#scene.placements });
  }

  /** Returns true if the notice of the win was still waiting for it. */
  endCelebration(): boolean {
    if (!this.#celebration) return false;
    const { banner, bannerShownMs } = this.#celebration;
    const isWaiting = Number(banner?.currentTime) < bannerShownMs;
    this.stop();
    return isWaiting;
  }

  /** Call after each render. `banner` is the notice of a win, if one shows. */
  show(scene: Scene, screen: Screen, snapshot: Snapshot, nodes: CardNodes, banner?: Element | null): void {
    const news = screen.change && screen.change !== this.#change ? newsOf(screen.change, snapshot) : undefined;
    const wasDropped = this.#dragged.size > 0 && !screen.interaction.grip?.isDragged;
    if (scene === this.#scene && !news && !wasDropped) return;

    const { motion: pace } = snapshot.settings;
    const start = pace === 'off' ? undefined : this.#startOfMotion(scene, news);
    const speed = pace === 'fast' ? FAST : 1;
    const dropped = this.#drop();
    const isInAir = [...this.#flights.values()].some(({ playState }) => playState === 'running');
    const goesOn = start && isInAir && !news?.isDeal && !this.#celebration;
    if (goesOn) this.#skipWaits();
    else this.#landAll();
    [this.#nodes, this.#scene, this.#change] = [nodes, scene, screen.change];
    if (!start) return this.#lift({ cards: [], placements: scene.placements });

    const motion = planMotion(start, scene, news?.story, dropped);
    const isWin = news?.isWin ?? false;
    // All last as long, since each ending costs the main thread a frame.
    const durationMs = motion.durationMs + (isWin ? CELEBRATION_MS : 0);
    const seen = this.#catchInAir(motion, start, scene);
    const begun: Animation[] = [];
    for (const [card, node] of nodes) {
      const legs = motion.flights.get(card);
      const poses = [
        ...(legs ? takeOff(node, seen[card], legs) : []),
        ...(isWin ? wheel(scene, card, motion.durationMs) : []),
      ];
      if (!poses.length) continue;
      this.#flights.get(card)?.cancel();
      const flight = animate(node, poses, durationMs, speed);
      this.#flights.set(card, flight);
      begun.push(flight);
    }
    this.#scheduleLifts(motion, speed);
    if (begun.length) this.#timers.push(finishAtRest(begun, durationMs / speed));
    if (news && !news.isDeal) {
      this.counters.count(
        landingsIn(motion, start).map((ms) => ms / speed),
        snapshot,
      );
    }
    if (isWin) {
      const poses = entrance(motion.durationMs);
      const bannerShownMs = poses[poses.length - 1].ms / speed;
      this.#celebration = { banner: banner && animate(banner, poses, durationMs, speed), bannerShownMs };
    }
  }

  /** Ends any drag, and gives its cards. */
  #drop(): Card[] {
    const cards = [...this.#dragged.keys()];
    for (const card of cards) this.#nodes.get(card)?.style.removeProperty('transform');
    this.#dragged.clear();
    return cards;
  }

  /** Where the cards set off from, or nothing if they should just be in their places. */
  #startOfMotion({ layout }: Scene, news?: News): Placements | undefined {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
    if (news?.isDeal) return news.story && placeCards(layout, news.story.from);
    if (this.#scene?.layout.table !== layout.table) return undefined;
    const start = { ...this.#scene.placements };
    for (const [card, shift] of this.#dragged) start[card] = shifted(start[card], shift);
    return start;
  }

  /** A card in the air flies on if its place is the same, and else turns from where it is seen, so nothing jumps. */
  #catchInAir({ flights }: Motion, start: Placements, { placements }: Scene): Placements {
    const seen = { ...start };
    const caught = [...this.#flights].filter(([card]) => flights.has(card) || differ(start[card], placements[card]));
    for (const [card, { currentTime }] of caught) {
      const node = this.#nodes.get(card);
      // One that has not begun has moved nothing, and asking where a card is costs a restyle.
      if (node && currentTime) seen[card] = shifted(start[card], shiftOf(node));
    }
    for (const [card] of caught) this.#land(card);
    return seen;
  }

  /** Animating `z-index` would keep the main thread at work, so timers change it. */
  #scheduleLifts({ lifts, flights }: Motion, speed: number): void {
    this.#dueLifts = [...lifts];
    this.#liftNext();
    this.#timers = this.#dueLifts.map(({ startMs }) => setTimeout(() => this.#liftNext(), startMs / speed));
    // Timers can lag, and cards at rest must lie in order.
    const [first] = flights.keys();
    const timers = this.#timers;
    this.#flights.get(first)?.finished.then(
      () => timers === this.#timers && this.#skipWaits(),
      () => undefined,
    );
  }

  #skipWaits(): void {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    while (this.#dueLifts.length) this.#liftNext();
  }

  #liftNext(): void {
    const lift = this.#dueLifts.shift();
    if (lift) this.#lift(lift);
  }

  #lift(lift: Omit<Lift, 'startMs'>): void {
    this.#heights = restack(this.#heights, lift);
    for (const [card, node] of this.#nodes) {
      if (!this.#dragged.has(card)) node.style.zIndex = String(this.#heights[card]);
    }
  }

  #landAll(): void {
    this.counters.stop();
    this.#skipWaits();
    for (const card of this.#flights.keys()) this.#land(card);
    this.#celebration?.banner?.cancel();
    this.#celebration = undefined;
    this.#heights = {};
  }

  #land(card: Card): void {
    this.#flights.get(card)?.cancel();
    if (this.#flights.delete(card)) this.#nodes.get(card)?.removeAttribute('data-flight');
  }
}
