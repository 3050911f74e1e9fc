// canfield-game: the element's types as a page meets them, all derived from its class, and the one exported function.
import type { CanfieldDiagram } from './components/canfield-diagram/canfield-diagram.js';
import type { CanfieldGame } from './components/canfield-game/canfield-game.js';
import type { EventDetails } from './game/events.js';
import type { SettingName, Settings } from './settings/settings.js';

export { type Catalogue, registerLanguage } from './lang.js';
export type { Calendar } from './journal/calendar.js';
export type { GameRecord } from './journal/history.js';
export type { Statistics } from './journal/tally.js';
export type { GameState } from './game/game.js';
export type { Review, ReviewMistake, TurningPoint } from './coach/review/findings.js';

type Written<Name extends SettingName> = CanfieldGame[Name] | null | undefined;

/** A `<canfield-game>`. Its properties report what the page asked for; `getState()` reports what is in force. */
export interface CanfieldGameElement extends HTMLElement, CanfieldGame {
  // The class gives these a mixed type, to keep Stencil from coercing them. What they read back is narrower.
  get draw(): Settings['draw'];
  set draw(value: Written<'draw'>);
  get redeals(): Settings['redeals'];
  set redeals(value: Written<'redeals'>);
  get seed(): Settings['seed'];
  set seed(value: Written<'seed'>);
  get winnable(): Settings['winnable'];
  set winnable(value: Written<'winnable'>);
  get undos(): Settings['undos'];
  set undos(value: Written<'undos'>);
  get at(): Settings['at'];
  set at(value: Written<'at'>);
  get maxMoves(): Settings['maxMoves'];
  set maxMoves(value: Written<'maxMoves'>);
  get suitColors(): Settings['suitColors'];
  set suitColors(value: Written<'suitColors'>);
  get replay(): Settings['replay'];
  set replay(value: Written<'replay'>);
  get paused(): Settings['paused'];
  set paused(value: Written<'paused'>);
  get storageKey(): Settings['storageKey'];
  set storageKey(value: Written<'storageKey'>);
}

/** A `<canfield-diagram>`. */
export interface CanfieldDiagramElement extends HTMLElement, CanfieldDiagram {}

type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : '';

/** What may be written to each attribute. `null` and `undefined` restore the default. */
export type CanfieldGameAttributes = { [Name in SettingName as Hyphenated<Name>]?: Written<Name> };

export type CanfieldDiagramAttributes = {
  [Name in keyof CanfieldDiagram as Hyphenated<Name>]?: CanfieldDiagram[Name];
};

/** Each event by its name, as in `CanfieldGameEventMap['canfield-move']`. */
export type CanfieldGameEventMap = {
  [Name in keyof EventDetails as `canfield-${Name}`]: CustomEvent<EventDetails[Name]>;
};

type ReactHandlers = {
  [Name in keyof CanfieldGameEventMap as `on${Name}`]?: ((event: CanfieldGameEventMap[Name]) => void) | undefined;
};

type ReactProps<Standard> = Standard & CanfieldGameAttributes & ReactHandlers;

declare global {
  interface HTMLElementTagNameMap {
    'canfield-game': CanfieldGameElement;
    'canfield-diagram': CanfieldDiagramElement;
  }
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends CanfieldGameEventMap {}
}

/* eslint-disable @typescript-eslint/ban-ts-comment, @typescript-eslint/no-redundant-type-constituents */
/** @ts-ignore Without React's types, this adds nothing and must break nothing. */
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      /** @ts-ignore */
      'canfield-game': ReactProps<HTMLAttributes<CanfieldGameElement> & RefAttributes<CanfieldGameElement>>;
      /** @ts-ignore */
      'canfield-diagram': HTMLAttributes<CanfieldDiagramElement> & CanfieldDiagramAttributes;
    }
  }
}
