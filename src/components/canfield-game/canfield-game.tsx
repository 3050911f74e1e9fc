import {
  Component,
  Element,
  Event,
  type EventEmitter,
  h,
  Listen,
  Method,
  Prop,
  State,
  type VNode,
  Watch,
} from '@stencil/core';
import { openDB } from 'idb';
import type { Review } from '../../coach/review/findings.js';
import type { Move, PlayResult } from '../../engine/moves.js';
import type {
  ChangeDetail,
  ChoiceDetail,
  DailyDetail,
  EndDetail,
  ErrorDetail,
  EventDetails,
  GameEvent,
  GoalDetail,
  MoveDetail,
  RefuseDetail,
  StateDetail,
  WinDetail,
} from '../../game/events.js';
import type { GameState } from '../../game/game.js';
import type { Send } from '../../game/intents.js';
import { Methods } from '../../game/methods.js';
import { targetOf } from '../../game/play/places.js';
import { Runner } from '../../game/runner.js';
import { FIRST_SCREEN, type Screen } from '../../game/screen.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Calendar } from '../../journal/calendar.js';
import type { GameRecord } from '../../journal/history.js';
import type { Statistics } from '../../journal/tally.js';
import { Words } from '../../lang/words.js';
import { settingOf } from '../../settings/settings.js';
import type { Room } from '../../table/geometry/layout.js';
import type { Scene } from '../../table/geometry/placement.js';
import { SceneMemo } from '../../table/geometry/scene-memo.js';
import { OFFERS } from '../../table/input/offers.js';
import { describeReason } from '../../table/text/mistakes.js';
import { speak } from '../../table/text/notices.js';
import type { Look } from '../cards/face';
import { shareLook } from '../cards/game-looks.js';
import { CardImages } from '../cards/images.js';
import { RenderTracker, restoreStyles } from '../host/stencil-gaps.js';
import { watchClosingTag, watchDate, watchLanguage, watchShowing } from '../host/watchers.js';
import { FocusTracker } from './controllers/focus.js';
import { KeyShield } from './controllers/key-shield.js';
import { intentOfKey } from './controllers/keyboard.js';
import { CoverGauge, markScrolling } from './controllers/room.js';
import { SolverClient, workHere } from './controllers/solver-client.js';
import { Sounds } from './controllers/sounds.js';
import { TableDom } from './controllers/table-dom.js';
import { Game } from './views/game';
// Stencil trims its runtime to what the JSX uses, and finds a .tsx file only if it is imported without a suffix.

/** Restores a property's default. */
type Unset = null | undefined;

/**
 * A complete game of Canfield (Demon) solitaire.
 *
 * @slot toolbar - The page's own buttons, after the game's. Under `controls="none"` they are the whole toolbar.
 * @slot menu - The page's own rows in the menu, such as a link to its puzzles.
 * @slot help - The page's own content at the top of the help, such as a link to a course.
 * @slot tip - The page's own content under a newcomer's first tip, such as a link to a course.
 * @slot goal - The page's own content in the notice of a goal that is reached, such as a link to the next step.
 * @slot habit-count - Follows a review's advice to count the stock, as for a link to a lesson.
 * @slot habit-keep - The same, for the advice to keep a card to build on.
 * @slot habit-look - The same, for the advice to look before drawing.
 * @slot habit-wait - The same, for the advice not to build too soon.
 * @slot win - The page's own content in the notice of a win, in place of the Share button.
 *
 * @part game - The whole game: felt, bars and table.
 * @part table - The area where the cards lie.
 * @part pile - The mark on the felt under each pile.
 * @part caption - The name and count above a pile.
 * @part card - Every card.
 * @part card-face - A card that lies face up.
 * @part card-back - A card that lies face down.
 * @part highlight - The ring round a pile that takes the held card, or that a hint points at.
 * @part status - The row of moves, cards home, time, and what is being played.
 * @part toolbar - The row of buttons.
 * @part button - Every button.
 * @part notice - A message: a refusal or a hint in the status row, or an offer or the win over the table.
 * @part tip - Advice that is written on the felt, during a first game.
 * @part commentary - The band above the game, for a goal and comments.
 * @part goal - A puzzle's goal, with the moves that are left.
 * @part comment - The comment on the present move.
 * @part mark - Every arrow and ring of `marks` or of a comment.
 * @part arrow - A mark that is an arrow.
 * @part ring - A mark that is a ring.
 * @part scrubber - A replay's slider.
 * @part moves - A replay's list of moves.
 * @part review - The review's panel, beside or below the table.
 * @part graph - A review's graph of the chance.
 * @part dialog - The menu, the help and the other panels.
 */
@Component({ tag: 'canfield-game', styleUrl: 'styles/index.css', shadow: { delegatesFocus: true } })
export class CanfieldGame {
  @Element() private host!: HTMLElement;

  /** Absent until the first deal. */
  @State() private snapshot?: Snapshot;
  /** While another storage key is being opened, the last snapshot stays on the table. */
  @State() private isDealing = true;
  @State() private screen: Screen = FIRST_SCREEN;
  @State() private room?: Room;
  /** How much of the columns' room a notice takes. */
  @State() private cover = 0;
  @State() private words = new Words('en');
  @State() private images: Look['images'] = new Map();

  readonly #solver = new SolverClient(() => this.host.isConnected);
  readonly #runner = new Runner({
    device: {
      openDB,
      openChannel: (name) => new BroadcastChannel(name),
      localStorage: () => localStorage,
      sessionStorage: () => sessionStorage,
    },
    runJob: this.#solver.run,
    workers: this.#solver.workers,
    workOn: workHere,
    show: (screen, snapshot) => this.#show(screen, snapshot),
    playSound: (name) => this.#connection && this.#isOnShow && this.#sounds.play(name),
    emit: (event) => this.#emit(event),
  });
  readonly #methods = new Methods(this.#runner, (mistake) => describeReason(this.words, mistake));
  readonly #scenes = new SceneMemo();
  readonly #renders = new RenderTracker();
  readonly #focus = new FocusTracker(this.#root);
  readonly #sounds = new Sounds();
  readonly #keyShield = new KeyShield();
  readonly #cardImages = new CardImages({
    onLoad: (images) => {
      this.images = images;
    },
    onMissing: (detail) => this.#emit({ name: 'error', detail }),
  });
  /** False while the page hides the element, as in a closed dialog. */
  #isShown = true;
  #spoken = { speech: FIRST_SCREEN.speech, text: '' };
  readonly #coverGauge = new CoverGauge();
  #table?: HTMLElement;
  #tableDom?: TableDom;
  /** Aborting it removes everything that the element has put in the page. */
  #connection?: AbortController;

  // Each setter takes text as people type it, and each getter gives what that was read as. Stencil coerces a value of
  // one primitive type, reading "1abc" as 1 and "no" as true, so where that would matter a getter's type is a mixed one.

  /**
   * A named set of rules:
   * `canfield`, `traditional`, `superior`, `rainfall`, `rainbow`, `storehouse` or `casino`.
   */
  @Prop() get variant(): 'canfield' | 'traditional' | 'superior' | 'rainfall' | 'rainbow' | 'storehouse' | 'casino' {
    return this.#runner.asked.variant;
  }
  set variant(value: CanfieldGame['variant'] | Unset) {
    this.#runner.set('variant', value);
  }

  /** `none`, or `casino`: the deal costs 52 in play money, and each card home pays 5. */
  @Prop() get scoring(): 'none' | 'casino' {
    return this.#runner.asked.scoring;
  }
  set scoring(value: CanfieldGame['scoring'] | Unset) {
    this.#runner.set('scoring', value);
  }

  /** How many cards a draw turns: `3` or `1`. */
  @Prop() get draw(): 1 | 3 | '1' | '3' {
    return this.#runner.asked.draw;
  }
  set draw(value: CanfieldGame['draw'] | Unset) {
    this.#runner.set('draw', value);
  }

  /** How often the waste may be turned over: `unlimited`, or a whole number from `0`. */
  @Prop() get redeals(): 'unlimited' | number | `${number}` {
    return this.#runner.asked.redeals;
  }
  set redeals(value: CanfieldGame['redeals'] | Unset) {
    this.#runner.set('redeals', value);
  }

  /** What goes home by itself: `base` (the first two cards of each suit), `all` (every card that can) or `off`. */
  @Prop() get autoPlay(): 'base' | 'all' | 'off' {
    return this.#runner.asked.autoPlay;
  }
  set autoPlay(value: CanfieldGame['autoPlay'] | Unset) {
    this.#runner.set('autoPlay', value);
  }

  /** Whether a base-rank card in a column may be built on: `allow` or `forbid`. It arises only with auto-play off. */
  @Prop() get buildOnBase(): 'allow' | 'forbid' {
    return this.#runner.asked.buildOnBase;
  }
  set buildOnBase(value: CanfieldGame['buildOnBase'] | Unset) {
    this.#runner.set('buildOnBase', value);
  }

  /** How columns build down: `alternate` colours, in `suit`, or in `any` suit. */
  @Prop() get build(): 'alternate' | 'suit' | 'any' {
    return this.#runner.asked.build;
  }
  set build(value: CanfieldGame['build'] | Unset) {
    this.#runner.set('build', value);
  }

  /** What may move from column to column: `any` run, `top-or-whole`, or only a `whole` column. */
  @Prop() get runs(): 'any' | 'top-or-whole' | 'whole' {
    return this.#runner.asked.runs;
  }
  set runs(value: CanfieldGame['runs'] | Unset) {
    this.#runner.set('runs', value);
  }

  /** What an empty column takes: `any` card that can move, or with `waste` none from another column. */
  @Prop() get spaces(): 'any' | 'waste' {
    return this.#runner.asked.spaces;
  }
  set spaces(value: CanfieldGame['spaces'] | Unset) {
    this.#runner.set('spaces', value);
  }

  /** `closed`, or `open`: all the reserve's cards show, and it fills no column by itself. */
  @Prop() get reserve(): 'closed' | 'open' {
    return this.#runner.asked.reserve;
  }
  set reserve(value: CanfieldGame['reserve'] | Unset) {
    this.#runner.set('reserve', value);
  }

  /** What starts the foundations: one card that is `dealt`, or the four `twos`. */
  @Prop() get start(): 'dealt' | 'twos' {
    return this.#runner.asked.start;
  }
  set start(value: CanfieldGame['start'] | Unset) {
    this.#runner.set('start', value);
  }

  /** Any text of up to 256 characters, which names a deck; `daily` is the day's deal. Without it, a random seed. */
  @Prop() get seed(): string | number | null {
    return this.#runner.asked.seed;
  }
  set seed(value: CanfieldGame['seed'] | Unset) {
    this.#runner.set('seed', value);
  }

  /** All 52 cards in dealing order, written like `TD`, `10d` or `10♦`. It outranks `seed`. */
  @Prop() get deal(): string | null {
    return this.#runner.asked.deal;
  }
  set deal(value: CanfieldGame['deal'] | Unset) {
    this.#runner.set('deal', value);
  }

  /** A save to open in place of the first deal. It outranks `position`. */
  @Prop() get game(): string | null {
    return this.#runner.asked.game;
  }
  set game(value: CanfieldGame['game'] | Unset) {
    this.#runner.set('game', value);
  }

  /** A position written by hand, such as `base: 5; reserve: 9C 7H; columns: 8S / QC`. It outranks `deal` and `seed`. */
  @Prop() get position(): string | null {
    return this.#runner.asked.position;
  }
  set position(value: CanfieldGame['position'] | Unset) {
    this.#runner.set('position', value);
  }

  /** Moves that are made from the start, with comments: `draw 7H-1 {The reserve comes first.} 7C-home`. */
  @Prop() get moves(): string | null {
    return this.#runner.asked.moves;
  }
  set moves(value: CanfieldGame['moves'] | Unset) {
    this.#runner.set('moves', value);
  }

  /** The move at which a replay opens. Past the last move, it opens at the end. */
  @Prop() get at(): number | `${number}` {
    return this.#runner.asked.at;
  }
  set at(value: CanfieldGame['at'] | Unset) {
    this.#runner.set('at', value);
  }

  /** Arrows and rings, such as `7H-1 8S reserve`. They show at the position for which they were set. */
  @Prop() get marks(): string | null {
    return this.#runner.asked.marks;
  }
  set marks(value: CanfieldGame['marks'] | Unset) {
    this.#runner.set('marks', value);
  }

  /** Makes the game a puzzle: `win`, `reserve` (empty it), or a card to bring to its foundation, such as `6C`. */
  @Prop() get goal(): string | null {
    return this.#runner.asked.goal;
  }
  set goal(value: CanfieldGame['goal'] | Unset) {
    this.#runner.set('goal', value);
  }

  /** How many moves the goal may take: `unlimited`, or a whole number from `1`. */
  @Prop() get maxMoves(): 'unlimited' | number | `${number}` {
    return this.#runner.asked.maxMoves;
  }
  set maxMoves(value: CanfieldGame['maxMoves'] | Unset) {
    this.#runner.set('maxMoves', value);
  }

  /** `reserve` lays the reserve of a `position` face up. The rules do not change. */
  @Prop() get reveal(): string | null {
    return this.#runner.asked.reveal;
  }
  set reveal(value: CanfieldGame['reveal'] | Unset) {
    this.#runner.set('reveal', value);
  }

  /** The day that `seed="daily"` means, such as `2026-12-01`. Without it, the player's local date. */
  @Prop() get date(): string | null {
    return this.#runner.asked.date;
  }
  set date(value: CanfieldGame['date'] | Unset) {
    this.#runner.set('date', value);
  }

  /** Shows the game move by move. It cannot be changed, and nothing is stored or counted. */
  @Prop() get replay(): boolean | '' | 'true' | 'false' {
    return this.#runner.asked.replay;
  }
  set replay(value: CanfieldGame['replay'] | Unset) {
    this.#runner.set('replay', value);
  }

  /** How often a move may be taken back in one game: `unlimited`, or a whole number from `0`. */
  @Prop() get undos(): 'unlimited' | number | `${number}` {
    return this.#runner.asked.undos;
  }
  set undos(value: CanfieldGame['undos'] | Unset) {
    this.#runner.set('undos', value);
  }

  /** Picks only seeds proved winnable. A given deal or seed is dealt as it is, and the daily deal is always winnable. */
  @Prop() get winnable(): boolean | '' | 'true' | 'false' {
    return this.#runner.asked.winnable;
  }
  set winnable(value: CanfieldGame['winnable'] | Unset) {
    this.#runner.set('winnable', value);
  }

  /** `any`, or a random deal that is proved winnable and `easy`, `medium` or `hard` for a player who cannot see all. */
  @Prop() get difficulty(): 'any' | 'easy' | 'medium' | 'hard' {
    return this.#runner.asked.difficulty;
  }
  set difficulty(value: CanfieldGame['difficulty'] | Unset) {
    this.#runner.set('difficulty', value);
  }

  /** The name under which the game, the settings and the statistics are kept. Without it, nothing is stored. */
  @Prop() get storageKey(): string | number | null {
    return this.#runner.asked.storageKey;
  }
  set storageKey(value: CanfieldGame['storageKey'] | Unset) {
    this.#runner.set('storageKey', value);
  }

  /** `full`, `fixed` (the player cannot change the deal or the rules) or `none` (the table alone). */
  @Prop() get controls(): 'full' | 'fixed' | 'none' {
    return this.#runner.asked.controls;
  }
  set controls(value: CanfieldGame['controls'] | Unset) {
    this.#runner.set('controls', value);
  }

  /**
   * `on`, `fair` for hints that use only what the player has seen, or `off` to give the player no help from the solver
   * until the game is over. The methods work either way.
   */
  @Prop() get hints(): 'on' | 'fair' | 'off' {
    return this.#runner.asked.hints;
  }
  set hints(value: CanfieldGame['hints'] | Unset) {
    this.#runner.set('hints', value);
  }

  /** `right`, or `left` to mirror the table. */
  @Prop() get hand(): 'right' | 'left' {
    return this.#runner.asked.hand;
  }
  set hand(value: CanfieldGame['hand'] | Unset) {
    this.#runner.set('hand', value);
  }

  /** `auto` (as the player's system prefers), `light` or `dark`. */
  @Prop() get theme(): 'auto' | 'light' | 'dark' {
    return this.#runner.asked.theme;
  }
  set theme(value: CanfieldGame['theme'] | Unset) {
    this.#runner.set('theme', value);
  }

  /** `standard`, or `large`: a rank and suit that fill the card, and wider strips on covered cards. */
  @Prop() get cards(): 'standard' | 'large' {
    return this.#runner.asked.cards;
  }
  set cards(value: CanfieldGame['cards'] | Unset) {
    this.#runner.set('cards', value);
  }

  /** `2`, or `4` for red hearts, orange diamonds, blue clubs and black spades. */
  @Prop() get suitColors(): 2 | 4 | '2' | '4' {
    return this.#runner.asked.suitColors;
  }
  set suitColors(value: CanfieldGame['suitColors'] | Unset) {
    this.#runner.set('suitColors', value);
  }

  /** The address of the site's own faces, with `{card}` in it: `/deck/{card}.svg` gives `/deck/TD.svg`. */
  @Prop() get cardImages(): string | null {
    return this.#runner.asked.cardImages;
  }
  set cardImages(value: CanfieldGame['cardImages'] | Unset) {
    this.#runner.set('cardImages', value);
  }

  /** An address with `{game}` in it, such as `/play?game={game}`. Share then gives a link, with a short code in that place. */
  @Prop() get shareUrl(): string | null {
    return this.#runner.asked.shareUrl;
  }
  set shareUrl(value: CanfieldGame['shareUrl'] | Unset) {
    this.#runner.set('shareUrl', value);
  }

  /** What one tap on a card does: `select` picks it up, and `move` plays it to its best place. */
  @Prop() get tap(): 'select' | 'move' {
    return this.#runner.asked.tap;
  }
  set tap(value: CanfieldGame['tap'] | Unset) {
    this.#runner.set('tap', value);
  }

  /** How cards move: `normal`, `fast` or `off`. They never glide where the player's system asks for less motion. */
  @Prop() get motion(): 'normal' | 'fast' | 'off' {
    return this.#runner.asked.motion;
  }
  set motion(value: CanfieldGame['motion'] | Unset) {
    this.#runner.set('motion', value);
  }

  /** `off`, or `on` for quiet sounds. */
  @Prop() get sound(): 'off' | 'on' {
    return this.#runner.asked.sound;
  }
  set sound(value: CanfieldGame['sound'] | Unset) {
    this.#runner.set('sound', value);
  }

  /** Stops the clock, hides the cards and ignores the player. Methods still work. */
  @Prop() get paused(): boolean | '' | 'true' | 'false' {
    return this.#runner.asked.paused;
  }
  set paused(value: CanfieldGame['paused'] | Unset) {
    this.#runner.set('paused', value);
  }

  /** A game has come on the table: dealt, restarted, loaded or restored. */
  @Event({ eventName: 'canfield-deal', cancelable: false }) private dealEvent!: EventEmitter<StateDetail>;
  /** A move or an auto finish was made. Undo and redo fire only `canfield-change`. */
  @Event({ eventName: 'canfield-move', cancelable: false }) private moveEvent!: EventEmitter<MoveDetail>;
  /** A move was refused, and nothing changed. */
  @Event({ eventName: 'canfield-refuse', cancelable: false }) private refuseEvent!: EventEmitter<RefuseDetail>;
  /** The game has become stuck. */
  @Event({ eventName: 'canfield-stuck', cancelable: false }) private stuckEvent!: EventEmitter<StateDetail>;
  /** The last card has gone home. */
  @Event({ eventName: 'canfield-win', cancelable: false }) private winEvent!: EventEmitter<WinDetail>;
  /** A game has been won for the first time, or has been given up. A game that the solver plays out is lost. */
  @Event({ eventName: 'canfield-end', cancelable: false }) private endEvent!: EventEmitter<EndDetail>;
  /** A puzzle's goal has been met, or can no longer be met in time. */
  @Event({ eventName: 'canfield-goal', cancelable: false }) private goalEvent!: EventEmitter<GoalDetail>;
  /** Follows anything that changes the game. */
  @Event({ eventName: 'canfield-change', cancelable: false }) private changeEvent!: EventEmitter<ChangeDetail>;
  /** A new day's deal is ready: it is on the table, or on offer if another game is. Never fired under `date`. */
  @Event({ eventName: 'canfield-daily', cancelable: false }) private dailyEvent!: EventEmitter<DailyDetail>;
  /** The player has changed a setting. */
  @Event({ eventName: 'canfield-choice', cancelable: false }) private choiceEvent!: EventEmitter<ChoiceDetail>;
  /** An attribute, an image or storage has failed, or no winnable deal was found. The game plays on. */
  @Event({ eventName: 'canfield-error', cancelable: false }) private errorEvent!: EventEmitter<ErrorDetail>;

  /** Gives up the game and deals a new one: the given seed, or else a fresh random one, even under a `seed` or `deal` attribute. */
  @Method() async newGame(options?: { seed?: string | number }): Promise<void> {
    return this.#deliver(this.#methods.newGame(options));
  }

  /** Goes back to the start of this game or puzzle, and forgets the moves. */
  @Method() async restart(): Promise<void> {
    return this.#deliver(this.#methods.restart());
  }

  /** Makes a move. A refused one resolves with `{ ok: false, reason }`, and the table says why. */
  @Method() async play(move: Move): Promise<PlayResult> {
    return this.#deliver(this.#methods.play(move));
  }

  /** Takes back a move with all that it set off. Resolves with false if there is none, or `undos` forbids it. */
  @Method() async undo(): Promise<boolean> {
    return this.#deliver(this.#methods.step('undo'));
  }

  /** Makes an undone move again. Resolves with whether there was one. */
  @Method() async redo(): Promise<boolean> {
    return this.#deliver(this.#methods.step('redo'));
  }

  /** Shows a replay's position after so many moves. It rejects outside a replay, and for a move that the game does not have. */
  @Method() async seek(move: number): Promise<void> {
    return this.#deliver(this.#methods.seek(move));
  }

  /** Shows a hint and resolves with its move, or with `null` if there is none or the game changes first. */
  @Method() async hint(): Promise<Move | null> {
    return this.#deliver(this.#methods.hint());
  }

  /** Asks the solver, and shows its answer. Resolves with `null` if the game is won, or changes first. */
  @Method() async canBeWon(): Promise<'winnable' | 'unwinnable' | 'unknown' | null> {
    return this.#deliver(this.#methods.canBeWon());
  }

  /** Reviews the moves made, and shows the results as they come. Resolves with `null` if it is stopped, or the game changes. */
  @Method() async review(): Promise<Review | null> {
    return this.#deliver(this.#methods.review());
  }

  /** Opens `menu`, `help`, `new-game`, `games`, `statistics` (`games` with every figure), `share` (or `seed`) or `settings`. */
  @Method() async showPanel(
    name: 'menu' | 'help' | 'new-game' | 'games' | 'share' | 'settings' | 'statistics' | 'seed',
  ): Promise<void> {
    return this.#deliver(this.#methods.showPanel(name));
  }

  /** Plays auto finish if `state.canFinish`, and resolves with whether it did. */
  @Method() async finish(): Promise<boolean> {
    return this.#deliver(this.#methods.step('finish'));
  }

  /** The game as text, with its undo history and clock. */
  @Method() async save(): Promise<string> {
    return this.#deliver(this.#methods.save());
  }

  /** Opens a save, and sets the game aside. A bad one rejects with the cause, and the game in progress is untouched. */
  @Method() async load(text: string): Promise<void> {
    return this.#deliver(this.#methods.load(text));
  }

  /** Opens a link, a message, a save, a deck, a position or a seed, as Share's field would. Bad text rejects with the cause. */
  @Method() async open(text: string): Promise<void> {
    return this.#deliver(this.#methods.open(text));
  }

  /** The present state. Await it to wait until the element is ready. */
  @Method() async getState(): Promise<GameState> {
    return this.#deliver(this.#methods.getState());
  }

  /** The player's record, one entry for each set of rules played. It outlasts the page only with `storage-key`. */
  @Method() async getStatistics(): Promise<Statistics[]> {
    return this.#deliver(this.#methods.getStatistics());
  }

  /** Every game that has been started, the last played first. `{ limit: 10 }` gives only the first ten. */
  @Method() async getHistory(options?: { limit?: number }): Promise<GameRecord[]> {
    return this.#deliver(this.#methods.getHistory(options));
  }

  /** Puts a game from `getHistory` on the table, where it still counts. The game that was there is set aside. */
  @Method() async resume(id: string): Promise<void> {
    return this.#deliver(this.#methods.resume(id));
  }

  /** The daily deals that have been started, under any rules, and the streak of days won. */
  @Method() async getCalendar(): Promise<Calendar> {
    return this.#deliver(this.#methods.getCalendar());
  }

  /** The games, choices and statistics under the storage key, as text for `importRecords`. It rejects if storage cannot be read. */
  @Method() async exportRecords(): Promise<string> {
    return this.#deliver(this.#methods.exportRecords());
  }

  /** Merges in another device's records; doing it twice changes nothing. Bad text or failing storage rejects, and changes nothing. */
  @Method() async importRecords(text: string): Promise<void> {
    return this.#deliver(this.#methods.importRecords(text));
  }

  /**
   * Takes each attribute as it is written. See `readAttributesPlainly`.
   * @internal
   */
  readAttribute(attribute: string, text: string | null): void {
    const name = settingOf(attribute);
    if (name) this.#runner.set(name, text);
  }

  /**
   * To unset a property that reads as a number, Vue writes 0 to it and then removes its attribute. The attribute is not
   * there, so only this tells that from a real 0.
   * @internal
   */
  removeAttribute(attribute: string): void {
    HTMLElement.prototype.removeAttribute.call(this.host, attribute);
    const name = settingOf(attribute);
    if (name) this.#runner.remove(name);
  }

  @Watch('room')
  protected endDrag(): void {
    if (this.screen.interaction.grip?.isDragged) this.#send({ type: 'letGo' });
  }

  @Listen('keydown')
  protected onKeyDown(event: KeyboardEvent): void {
    const { snapshot, screen } = this;
    const scene = this.#scene;
    const isFromSlot = event.target !== this.host;
    if (!snapshot || !scene || isFromSlot || (snapshot.settings.paused && !screen.panel)) return;
    const intent = intentOfKey(event, { words: this.words, snapshot, scene, screen });
    if (snapshot.mode === 'demonstrating') this.#send(OFFERS.stop);
    if (intent) this.#send(intent);
    if (intent?.type === 'input' && intent.input.type === 'point') this.#focus.followCursor();
    this.#keyShield.press(event, intent !== undefined);
  }

  @Listen('keypress')
  @Listen('keyup')
  protected onRestOfKey(event: KeyboardEvent): void {
    this.#keyShield.follow(event);
  }

  @Listen('visibilitychange', { target: 'document' })
  @Listen('pageshow', { target: 'window' })
  protected onVisibilityChange(): void {
    this.#runner.present(this.#isOnShow ? 'shown' : 'hidden');
  }

  @Listen('pagehide', { target: 'window' })
  protected onPageHide(): void {
    this.#runner.present('hidden');
  }

  @Listen('focus', { target: 'window' })
  protected onReturn(): void {
    this.#runner.wake();
  }

  protected connectedCallback(): void {
    // A document with no window, such as a parser's, shows nothing.
    if (!this.host.ownerDocument.defaultView) return;
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const setWords = (words: Words): void => {
      this.words = words;
    };
    watchLanguage(this.host, setWords, signal);
    const setShown = (isShown: boolean): void => {
      if (isShown === this.#isShown) return;
      this.#isShown = isShown;
      this.onVisibilityChange();
    };
    watchShowing(this.host, setShown, signal);
    watchClosingTag(this.host, (detail) => this.#emit({ name: 'error', detail }), signal);
    watchDate(() => this.#runner.wake(), signal);
    this.onVisibilityChange();
    if (this.#table) this.#takeUpTable();
    else this.#renders.begin();
  }

  protected disconnectedCallback(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#tableDom = undefined;
    this.#runner.present('removed');
    shareLook(this.host);
    this.#solver.close();
    this.#sounds.close();
  }

  /** Stencil renders once this resolves, so all that one event or call changes is drawn together, before any frame. */
  protected componentWillRender(): Promise<void> {
    this.#renders.begin();
    this.#focus.beforeRender();
    return Promise.resolve();
  }

  protected componentDidRender(): void {
    if (this.snapshot) this.#tableDom?.afterRender(this.snapshot);
    this.#focus.afterRender(this.screen.panel, this.snapshot);
    // Stencil starts no render for a change that is made during this one.
    queueMicrotask(() => {
      if (this.#root.querySelector('.commentary')) this.#tableDom?.measureRoom();
      this.cover = this.#coverGauge.measure(this.#root, this.room);
      markScrolling(this.#root);
    });
    this.#renders.end();
  }

  protected componentDidLoad(): void {
    this.#takeUpTable();
  }

  /** @internal */
  protected render(): VNode {
    const { snapshot } = this;
    const scene = this.#scene;
    const settings = snapshot?.settings ?? this.#runner.asked;
    return (
      <Game
        look={{ words: this.words, print: settings.cards, images: this.images }}
        settings={settings}
        screen={this.screen}
        spoken={this.#spoken.text}
        baseUrl={this.host.baseURI}
        isDealing={this.isDealing}
        send={this.#send}
        shown={snapshot && scene && { snapshot, scene }}
        tableRef={this.#keepTable}
      />
    );
  }

  get #root(): ShadowRoot {
    return this.host.shadowRoot as ShadowRoot;
  }

  get #isOnShow(): boolean {
    return this.#isShown && !this.host.ownerDocument.hidden;
  }

  get #scene(): Scene | undefined {
    if (!this.snapshot || !this.room) return undefined;
    const { settings, state, terms } = this.snapshot;
    const { card } = targetOf(state.position, this.screen.interaction.cursor);
    const reserve = terms.reveal ? 'open' : state.position.rules.reserve;
    return this.#scenes.get(this.room, this.cover, { ...settings, reserve }, state.position, card);
  }

  readonly #keepTable = (table?: HTMLElement): void => {
    this.#table = table;
  };

  /** Runs once the table has been rendered, and again each time that the element comes back into a page. */
  #takeUpTable(): void {
    if (!this.#table || !this.#connection) return;
    restoreStyles(this.host, this.#root);
    this.#focus.listen(this.#connection.signal);
    this.#tableDom = new TableDom({
      root: this.#root,
      table: this.#table,
      display: { scene: () => this.#scene, screen: () => this.screen, send: this.#send },
      signal: this.#connection.signal,
      onResize: (room) => {
        this.room = room;
      },
    });
  }

  readonly #send: Send = (intent) => void this.#runner.send(intent, 'player');

  #show(screen: Screen, snapshot?: Snapshot): void {
    this.screen = screen;
    this.isDealing = !snapshot || snapshot.mode === 'dealing';
    if (!snapshot) return;
    this.snapshot = snapshot;
    const { speech } = screen;
    if (speech !== this.#spoken.speech) this.#spoken = { speech, text: speak(this.words, snapshot, speech.notices) };
    this.#cardImages.use(snapshot.settings.cardImages);
    shareLook(this.host, this.#connection && snapshot.settings);
  }

  #emit({ name, detail }: GameEvent): void {
    const emitters: Record<keyof EventDetails, EventEmitter> = {
      deal: this.dealEvent,
      move: this.moveEvent,
      refuse: this.refuseEvent,
      stuck: this.stuckEvent,
      win: this.winEvent,
      end: this.endEvent,
      goal: this.goalEvent,
      change: this.changeEvent,
      daily: this.dailyEvent,
      choice: this.choiceEvent,
      error: this.errorEvent,
    };
    if (name === 'error') console.warn(`<canfield-game> ${detail.message}`);
    emitters[name].emit(structuredClone(detail));
  }

  /** Resolves once the table shows what the call did. The page gets a copy of the result. */
  async #deliver<T>(call: Promise<T>): Promise<T> {
    const result = await call;
    await this.#renders.settled();
    return structuredClone(result);
  }
}
