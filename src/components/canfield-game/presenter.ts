import type { Card } from '../../engine/cards.js';
import { type Destination, liftRefusal, type Move } from '../../engine/moves.js';
import { cardsIn, type Pile, pilesOf, type Position, runFrom } from '../../engine/position.js';
import type { Search } from '../../game/adviser.js';
import type { Controller } from '../../game/controller.js';
import type { Change } from '../../game/events.js';
import type { GameState } from '../../game/game.js';
import type { Settings } from '../../game/settings.js';
import { bestPlayOf, destinationsOf } from '../../game/useful-moves.js';
import { Words } from '../../lang/words.js';
import { type Cursor, depthOf, type Direction, moveCursor, targetOf } from '../../table/cursor.js';
import { type Intent, interpret, lift } from '../../table/interaction.js';
import type { Point, Size } from '../../table/layout.js';
import { dealStory, type Story } from '../../table/motion.js';
import type { Scene } from '../../table/placement.js';
import { SceneMemo } from '../../table/scene-memo.js';
import { describeChange, describeFinish, describeRefusal, describeStanding } from '../../table/speech.js';
import { destinationFor, dropTarget, type Target } from '../../table/targets.js';
import { Counsel } from './counsel.js';

const DOUBLE_TAP_MS = 450;

export type Panel = 'menu' | 'help' | 'statistics' | 'seed' | 'leave';

/** A line over the table, which stays until the player does something else. */
export interface Message {
  text: string;
  offer?: 'watch' | 'goBack' | 'stop';
  isWaiting?: boolean;
}

/** What the table shows beyond the game itself, and what the player's input does. It holds no DOM. */
export class Presenter {
  readonly counsel: Counsel;
  words = new Words('en');
  prefersDark = false;
  cursor: Cursor = { pile: 'stock', depth: 0 };
  /** Whether the keyboard moved the cursor since the last render, so that focus must follow. */
  cursorMoved = false;
  /** The card in hand, be it tapped, picked by key or dragged. */
  held?: Card;
  dragging = false;
  hint?: Move;
  message?: Message;
  /** The standing notices that the player has closed. */
  readonly dismissed = new Set<string>();
  panel?: Panel;
  /** What the player is being asked to confirm. */
  leaving?: { label: string; go(): unknown };
  /** The live region's text. The count makes a repeated sentence new. */
  speech = { text: '', count: 0 };
  /** The cards that the last change moved. */
  arrived: Card[] = [];
  /** The last change, until the animator has shown it. */
  news?: { story?: Story; isDeal: boolean; isWin: boolean };
  /** The card that each node stands for: the order they were dealt in, which gives nothing away. */
  order: Card[] = [];

  readonly #render: () => void;
  readonly #scenes = new SceneMemo();
  #shown?: GameState;
  #size?: Size;
  #tapped?: Card;
  #tappedAt = 0;
  #renderIsDue = false;

  constructor(
    readonly controller: Controller,
    search: Search,
    render: () => void,
  ) {
    this.counsel = new Counsel(this, search);
    this.#render = render;
  }

  get settings(): Settings {
    return this.controller.keeper.settings;
  }

  get state(): GameState {
    return this.controller.game.state;
  }

  get position(): Position {
    return this.controller.game.history.position;
  }

  /** Absent until there is a game, and a table to lay it on. */
  get scene(): Scene | undefined {
    if (!this.#size || !this.#shown) return undefined;
    const { position } = this.#shown;
    return this.#scenes.get(this.#size, this.settings.hand, position, targetOf(position, this.cursor).card);
  }

  get heldRun(): Card[] {
    return this.held ? runFrom(this.position, this.held) : [];
  }

  get destinations(): Destination[] {
    return this.held ? destinationsOf(this.position, this.held) : [];
  }

  /** Renders once, after whatever else this turn of the event loop changes. */
  refresh(): void {
    if (this.#renderIsDue) return;
    this.#renderIsDue = true;
    queueMicrotask(() => {
      this.#renderIsDue = false;
      this.#render();
    });
  }

  /** Runs a command in its turn, or just takes in what the page and the calendar have changed. */
  catchUp(command?: () => unknown): void {
    void this.controller.run(command).then(() => this.refresh());
  }

  resize(size: Size): void {
    if (size.width === this.#size?.width && size.height === this.#size.height) return;
    this.#size = size;
    if (this.dragging) this.putDown();
    this.refresh();
  }

  show(change: Change): void {
    const { kind, cause, steps } = change;
    const { state, words } = this;
    const before = this.#shown;
    const { deck, start } = this.controller.game.origin;
    const isDeal = kind === 'deal';
    if (cause !== 'solver') this.counsel.cancel();
    if (cause !== 'solver' || state.status === 'won') this.message = undefined;
    const offersFinish = state.canFinish && (isDeal || !before!.canFinish) && this.settings.controls !== 'none';
    if (offersFinish) this.message ??= { text: describeFinish(words, state.position) };
    if (isDeal) this.order = deck ?? pilesOf(start).flat();
    if (this.panel === 'leave') this.panel = undefined;
    const story = isDeal
      ? deck && cause !== 'restore' && dealStory(deck, start.rules)
      : { from: before!.position, steps };
    this.news = { story: story || undefined, isDeal, isWin: !isDeal && state.status === 'won' };
    this.arrived = steps.flatMap(({ cards, to }) => (to === 'stock' || to === 'waste' ? [] : cards[0]));
    this.#shown = state;
    this.hint = undefined;
    this.dismissed.delete('stuck');
    this.dismissed.delete('won');
    this.cursor = { pile: this.cursor.pile, depth: 0 };
    this.putDown();
    // The first deal is part of loading the page, where nobody has asked to hear it.
    if (!before) return;
    const standing = describeStanding(words, state, isDeal ? undefined : before, this.controller.game.history);
    this.say(`${describeChange(words, change, before.position, state.position)} ${standing}`.trim());
  }

  say(text: string): void {
    this.speech = { text, count: this.speech.count + 1 };
    this.refresh();
  }

  /** Shows and says it. */
  tell(text: string, offer?: Message['offer']): void {
    this.message = { text, offer };
    this.say(offer ? `${text} ${this.words.text(offer)}` : text);
  }

  /** Closes the message and the hint, or else the named standing notice. */
  dismiss(notice?: string): void {
    if (notice) this.dismissed.add(notice);
    this.counsel.cancel();
    this.message = this.hint = undefined;
    this.refresh();
  }

  /** Opens a panel, or with none closes it. */
  open(panel?: Panel): void {
    this.panel = panel;
    this.message = undefined;
    this.putDown();
  }

  /** Does something that ends the game in progress, asking first if there is one. */
  leave(label: string, go: () => unknown): void {
    this.leaving = { label, go };
    if (this.controller.keeper.inProgress) this.open('leave');
    else this.confirmLeaving();
  }

  /** Under harsh rules it can take a while to find a winnable deal. */
  confirmLeaving(): void {
    this.open();
    void this.counsel.think(this.controller.run(this.leaving!.go));
  }

  putDown(): void {
    this.held = undefined;
    this.dragging = false;
    this.refresh();
  }

  goTo(pile: Pile, depth: number = 0): void {
    this.cursor = { pile, depth };
    this.cursorMoved = true;
    this.refresh();
  }

  goToward(direction: Direction): void {
    const { pile, depth } = moveCursor(this.scene!.layout, this.position, this.cursor, direction, !!this.held);
    this.goTo(pile, depth);
  }

  /** A tap, which has a time, or Enter, which has none and so is never half of a double-tap. */
  activate(target: Target | undefined, time: number = NaN): void {
    const isQuick = time - this.#tappedAt < DOUBLE_TAP_MS && target?.card === this.#tapped;
    const intent = interpret(this.position, this.held, target, isQuick);
    this.#tappedAt = time;
    this.#tapped = intent.type === 'hold' || intent.type === 'release' ? target?.card : undefined;
    if (target) {
      const cards = cardsIn(this.position, target.pile);
      const depth = target.card ? cards.length - 1 - cards.indexOf(target.card) : 0;
      this.cursor = { pile: target.pile, depth: Math.min(depth, depthOf(this.position, target.pile) - 1) };
    }
    this.act(intent);
  }

  act(intent: Intent, byDrag: boolean = false): void {
    const { words } = this;
    if (intent.type === 'move') return this.play(intent.move);
    if (intent.type === 'send') return this.send(intent.card);
    if (!this.message?.isWaiting && !this.hint) this.message = undefined;
    if (intent.type === 'release') {
      if (this.held) this.say(words.text('putDown'));
      return this.putDown();
    }
    this.held = intent.card;
    this.dragging = byDrag;
    this.say(words.text('pickedUp', { card: words.run(this.heldRun) }));
  }

  drop(shift: Point): void {
    const card = this.held!;
    const pile = dropTarget(this.scene!, card, shift, this.destinations);
    this.act(pile ? { type: 'move', move: { type: 'play', card, to: destinationFor(pile) } } : { type: 'release' });
  }

  play(move: Move): void {
    this.putDown();
    const result = this.controller.play('player', move);
    if (!result.ok) this.tell(describeRefusal(this.words, this.position, move, result.reason));
  }

  /** Sends a card home, or else to the best column. */
  send(card: Card): void {
    const { words, position } = this;
    if (liftRefusal(position, card)) return this.act(lift(position, card));
    const move = bestPlayOf(position, card);
    if (move) return this.play(move);
    this.putDown();
    this.tell(words.text('nowhere', { card: words.card(card) }));
  }

  step(command: 'undo' | 'redo' | 'finish'): void {
    const excuses = { undo: 'nothingToUndo', redo: 'nothingToRedo', finish: 'cannotFinish' } as const;
    if (!this.controller[command]('player')) this.tell(this.words.text(excuses[command]));
  }
}
