// canfield-game: the types of the element as a page meets it. The build copies each member's comment from the class.
import type { CanfieldGame } from './components/canfield-game/canfield-game.js';
import type { Move, PlayResult } from './engine/moves.js';
import type { EventDetails } from './game/events.js';
import type { GameState } from './game/game.js';
import type { Settings } from './game/settings.js';
import type { Statistics } from './game/statistics.js';

export type { GameState, Statistics };
export { type Catalogue, registerLanguage } from './lang.js';

/** What may be written to each attribute or its property. `null` and `undefined` restore the default. */
export interface CanfieldGameAttributes {
  draw?: 1 | 3 | '1' | '3' | null | undefined;
  redeals?: 'unlimited' | number | `${number}` | null | undefined;
  'auto-play'?: 'base' | 'all' | 'off' | null | undefined;
  'build-on-base'?: 'allow' | 'forbid' | null | undefined;
  seed?: string | number | null | undefined;
  deal?: string | null | undefined;
  winnable?: boolean | '' | 'true' | 'false' | null | undefined;
  'storage-key'?: string | null | undefined;
  controls?: 'full' | 'fixed' | 'none' | null | undefined;
  hints?: 'on' | 'off' | null | undefined;
  hand?: 'right' | 'left' | null | undefined;
  theme?: 'auto' | 'light' | 'dark' | null | undefined;
}

/** A `<canfield-game>`. Its properties report what the page asked for; `getState()` reports what is in force. */
export interface CanfieldGameElement extends HTMLElement {
  get draw(): 1 | 3;
  set draw(value: CanfieldGameAttributes['draw']);
  get redeals(): 'unlimited' | number;
  set redeals(value: CanfieldGameAttributes['redeals']);
  get autoPlay(): 'base' | 'all' | 'off';
  set autoPlay(value: CanfieldGameAttributes['auto-play']);
  get buildOnBase(): 'allow' | 'forbid';
  set buildOnBase(value: CanfieldGameAttributes['build-on-base']);
  get seed(): string | null;
  set seed(value: CanfieldGameAttributes['seed']);
  get deal(): string | null;
  set deal(value: CanfieldGameAttributes['deal']);
  get winnable(): boolean;
  set winnable(value: CanfieldGameAttributes['winnable']);
  get storageKey(): string | null;
  set storageKey(value: CanfieldGameAttributes['storage-key']);
  get controls(): 'full' | 'fixed' | 'none';
  set controls(value: CanfieldGameAttributes['controls']);
  get hints(): 'on' | 'off';
  set hints(value: CanfieldGameAttributes['hints']);
  get hand(): 'right' | 'left';
  set hand(value: CanfieldGameAttributes['hand']);
  get theme(): 'auto' | 'light' | 'dark';
  set theme(value: CanfieldGameAttributes['theme']);

  newGame(options?: { seed?: string | number }): Promise<void>;
  restart(): Promise<void>;
  play(move: Move): Promise<PlayResult>;
  undo(): Promise<boolean>;
  redo(): Promise<boolean>;
  hint(): Promise<Move | null>;
  finish(): Promise<boolean>;
  save(): Promise<string>;
  load(text: string): Promise<void>;
  getState(): Promise<GameState>;
  getStatistics(): Promise<Statistics[]>;
}

/** Each event by its name, as in `CanfieldGameEventMap['canfield-move']`. */
export type CanfieldGameEventMap = {
  [Name in keyof EventDetails as `canfield-${Name}`]: CustomEvent<EventDetails[Name]>;
};

type ReactHandlers = {
  [Name in keyof CanfieldGameEventMap as `on${Name}`]?: ((event: CanfieldGameEventMap[Name]) => void) | undefined;
};

declare global {
  interface HTMLElementTagNameMap {
    'canfield-game': CanfieldGameElement;
  }
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends CanfieldGameEventMap {}
}

/* eslint-disable @typescript-eslint/ban-ts-comment, @typescript-eslint/no-namespace */
/** @ts-ignore Without React's types, this adds nothing and must break nothing. */
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      /** @ts-ignore */
      'canfield-game': ReactProps<HTMLAttributes<CanfieldGameElement> & RefAttributes<CanfieldGameElement>>;
    }
  }
}

type ReactProps<Standard> = Standard & CanfieldGameAttributes & ReactHandlers;

// What follows is never published. It compiles only while the types above agree with the class.

type Same<A, B> = [A, B] extends [B, A] ? true : false;
type Holds<Claim extends true> = Claim;
type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : '';
type Lifecycle = 'connectedCallback' | 'disconnectedCallback' | 'render' | `component${string}`;
type Member = Exclude<keyof CanfieldGame, Lifecycle>;
type Method = Exclude<Member, keyof Settings>;
type Written = { [Name in keyof Settings as Hyphenated<Name>]: CanfieldGame[Name] | null };

/** @internal */
export type Agreement = [
  Holds<Same<Exclude<keyof CanfieldGameElement, keyof HTMLElement>, Member>>,
  Holds<Same<Pick<CanfieldGameElement, Method>, Pick<CanfieldGame, Method>>>,
  Holds<Same<Pick<CanfieldGameElement, keyof Settings>, Settings>>,
  Holds<Same<Required<CanfieldGameAttributes>, Written>>,
];
