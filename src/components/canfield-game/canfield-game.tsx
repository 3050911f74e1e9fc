import { Component, Element, Event, type EventEmitter, Method, Prop } from '@stencil/core';
import type { Move, PlayResult } from '../../engine/moves.js';
import type { ErrorDetail, MoveDetail, RefuseDetail, StateDetail } from '../../game/events.js';
import type { GameState } from '../../game/game.js';
import { formatSave } from '../../game/save.js';
import type { Statistics } from '../../game/statistics.js';
import { registerLanguage } from '../../lang/registry.js';
import { Stage } from './stage.js';

/**
 * A complete game of Canfield (Demon) solitaire.
 *
 * @part game - The whole game: felt, bars and table.
 * @part table - The area where the cards lie.
 * @part pile - The mark on the felt under each pile.
 * @part caption - The name and count above a pile.
 * @part card - Every card.
 * @part card-face - A card that lies face up.
 * @part card-back - A card that lies face down.
 * @part highlight - The ring round a pile that takes the held card, or that a hint points at.
 * @part status - The row of moves, cards home, time and seed.
 * @part toolbar - The row of buttons.
 * @part button - Every button.
 * @part notice - A message over the table: a refusal, a hint, an offer or the win.
 * @part dialog - The menu, the help and the other panels.
 */
@Component({ tag: 'canfield-game', styleUrl: 'styles/index.css', shadow: { delegatesFocus: true } })
export class CanfieldGame {
  /** @internal Stencil's output exports only this class, so the bundle's one export travels on it. */
  static registerLanguage = registerLanguage;

  @Element() private host!: HTMLElement;

  // Every setter takes text as people type it, and every getter gives what that was read as.

  /** How many cards a draw turns: `3` or `1`. */
  @Prop() get draw(): 1 | 3 | '1' | '3' {
    return this.#stage.asked.draw;
  }
  set draw(value) {
    this.#stage.ask('draw', value);
  }

  /** How often the waste may be turned over: `unlimited`, or a whole number from `0`. */
  @Prop() get redeals(): 'unlimited' | number | `${number}` {
    return this.#stage.asked.redeals;
  }
  set redeals(value) {
    this.#stage.ask('redeals', value);
  }

  /** What goes home by itself: `base` (the first two cards of each suit), `all` (every card that can) or `off`. */
  @Prop() get autoPlay(): 'base' | 'all' | 'off' {
    return this.#stage.asked.autoPlay;
  }
  set autoPlay(value) {
    this.#stage.ask('autoPlay', value);
  }

  /** Whether a base-rank card in a column may be built on: `allow` or `forbid`. It arises only with auto-play off. */
  @Prop() get buildOnBase(): 'allow' | 'forbid' {
    return this.#stage.asked.buildOnBase;
  }
  set buildOnBase(value) {
    this.#stage.ask('buildOnBase', value);
  }

  /** Any text of up to 256 characters, which names a deck; `daily` is the local date. Without it, a random seed. */
  @Prop() get seed(): string | number | null {
    return this.#stage.asked.seed;
  }
  set seed(value) {
    this.#stage.ask('seed', value);
  }

  /** All 52 cards in dealing order, written like `TD`, `10d` or `10♦`. It outranks `seed`. */
  @Prop() get deal(): string | null {
    return this.#stage.asked.deal;
  }
  set deal(value) {
    this.#stage.ask('deal', value);
  }

  /** Picks only seeds proved winnable. A given deal, or a seed other than `daily`, is dealt as it is. */
  @Prop() get winnable(): boolean | '' | 'true' | 'false' {
    return this.#stage.asked.winnable;
  }
  set winnable(value) {
    this.#stage.ask('winnable', value);
  }

  /** The name under which the game, the settings and the statistics are kept. Without it, nothing is stored. */
  @Prop() get storageKey(): string | null {
    return this.#stage.asked.storageKey;
  }
  set storageKey(value) {
    this.#stage.ask('storageKey', value);
  }

  /** `full`, `fixed` (the player cannot change the deal or the rules) or `none` (the table alone). */
  @Prop() get controls(): 'full' | 'fixed' | 'none' {
    return this.#stage.asked.controls;
  }
  set controls(value) {
    this.#stage.ask('controls', value);
  }

  /** `on`, or `off` to give the player no help from the solver. The `hint()` method works either way. */
  @Prop() get hints(): 'on' | 'off' {
    return this.#stage.asked.hints;
  }
  set hints(value) {
    this.#stage.ask('hints', value);
  }

  /** `right`, or `left` to mirror the table. */
  @Prop() get hand(): 'right' | 'left' {
    return this.#stage.asked.hand;
  }
  set hand(value) {
    this.#stage.ask('hand', value);
  }

  /** `auto` (as the player's system prefers), `light` or `dark`. */
  @Prop() get theme(): 'auto' | 'light' | 'dark' {
    return this.#stage.asked.theme;
  }
  set theme(value) {
    this.#stage.ask('theme', value);
  }

  // These describe the events for the types and the manual. The stage dispatches them.

  /** A game has come on the table: dealt, restarted, loaded or restored. */
  @Event({ eventName: 'canfield-deal' }) protected dealEvent!: EventEmitter<StateDetail>;
  /** A move or an auto finish was made. Undo and redo fire only `canfield-change`. */
  @Event({ eventName: 'canfield-move' }) protected moveEvent!: EventEmitter<MoveDetail>;
  /** A move was refused, and nothing changed. */
  @Event({ eventName: 'canfield-refuse' }) protected refuseEvent!: EventEmitter<RefuseDetail>;
  /** The game has become stuck. */
  @Event({ eventName: 'canfield-stuck' }) protected stuckEvent!: EventEmitter<StateDetail>;
  /** The last card has gone home. */
  @Event({ eventName: 'canfield-win' }) protected winEvent!: EventEmitter<StateDetail>;
  /** Follows anything that changes the game. */
  @Event({ eventName: 'canfield-change' }) protected changeEvent!: EventEmitter<StateDetail>;
  /** An attribute or the stored data could not be read, or storage is unavailable. The game plays on. */
  @Event({ eventName: 'canfield-error' }) protected errorEvent!: EventEmitter<ErrorDetail>;

  readonly #stage: Stage = new Stage(this.host);

  /** Deals a new game: the given seed, or else a fresh random one, even under a `seed` or `deal` attribute. */
  @Method() async newGame(options?: { seed?: string | number }): Promise<void> {
    return this.#stage.run((controller) => controller.newGame('script', options));
  }

  /** Goes back to the start of this game, and forgets its moves. */
  @Method() async restart(): Promise<void> {
    return this.#stage.run((controller) => controller.restart('script'));
  }

  /** Makes a move. A refused one resolves with `{ ok: false, reason }`. */
  @Method() async play(move: Move): Promise<PlayResult> {
    return this.#stage.run((controller) => controller.play('script', move));
  }

  /** Takes back a move with all that it set off. Resolves with whether there was one. */
  @Method() async undo(): Promise<boolean> {
    return this.#stage.run((controller) => controller.undo('script'));
  }

  /** Makes an undone move again. Resolves with whether there was one. */
  @Method() async redo(): Promise<boolean> {
    return this.#stage.run((controller) => controller.redo('script'));
  }

  /** Shows a hint and resolves with its move, or with `null` if there is none or the game changes first. */
  @Method() async hint(): Promise<Move | null> {
    return this.#stage.hint();
  }

  /** Plays auto finish, if it is on offer. Resolves with whether it was. */
  @Method() async finish(): Promise<boolean> {
    return this.#stage.run((controller) => controller.finish('script'));
  }

  /** The game as text, with its undo history and clock. */
  @Method() async save(): Promise<string> {
    return this.#stage.run(({ game }) => formatSave(game));
  }

  /** Opens a save. A bad one rejects with the cause, and the game in progress is untouched. */
  @Method() async load(text: string): Promise<void> {
    return this.#stage.run((controller) => controller.load(text));
  }

  /** The game as it is in force. Awaiting it is the way to wait until the element is ready. */
  @Method() async getState(): Promise<GameState> {
    return this.#stage.run(({ game }) => game.state);
  }

  /** The player's record, one entry for each set of rules played. It outlasts the page only with `storage-key`. */
  @Method() async getStatistics(): Promise<Statistics[]> {
    return this.#stage.run(({ keeper }) => keeper.records.statistics());
  }

  connectedCallback(): void {
    this.#stage.connect();
  }

  disconnectedCallback(): void {
    this.#stage.disconnect();
  }
}
