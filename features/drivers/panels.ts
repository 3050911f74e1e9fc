import type { NextDeal } from '../../src/game/panels/new-game.js';
import type { Subject } from '../../src/game/panels/share.js';
import { english } from '../../src/lang/en.js';
import { Words } from '../../src/lang/words.js';

export type Wish = Partial<Pick<NextDeal, 'kind' | 'draw'>>;
export type Use = 'playOn' | 'deal';

/** What a player does in the game's panels. */
export interface Panels {
  /** Makes these choices in New game, and then presses Deal or closes the panel. */
  choose(wish: Wish, isDealt: boolean): Promise<void>;
  /** Presses a day in the calendar: one that has not been played, in this month or the last. */
  pickDay(day: string): Promise<void>;
  /** Presses a button of the game at this place in My games. */
  takeUp(use: Use, place: number): Promise<void>;
  share(subject: Subject): Promise<string>;
  /** Pastes the text into Share, and opens it in the way that is offered first. */
  paste(text: string): Promise<void>;
  /** Pastes text that Share refuses, reads why, and closes the panel. */
  pasteInVain(text: string): Promise<string>;
}

/** How a driver works a real element's panels. */
export interface Hands {
  /** `place` picks one of the listed games. */
  press(label: string, place?: number): Promise<void>;
  sees(label: string): Promise<boolean>;
  sharedText(): Promise<string>;
  enter(text: string): Promise<void>;
  /** Types the text, and gives the fault that is shown. */
  faultIn(text: string): Promise<string>;
  /** Called once a panel has closed. */
  rest(): Promise<void>;
}

const KINDS = { today: 'todaysDeal', none: 'anyDeal', winnable: 'winnableDeal' } as const;
const WORDS = new Words('en');

export function panelsBy(hands: Hands): Panels {
  async function open(panel: string): Promise<void> {
    await hands.press(english.menu);
    await hands.press(panel);
  }
  async function closeBy(label: string, place?: number): Promise<void> {
    await hands.press(label, place);
    await hands.rest();
  }
  return {
    async choose({ kind, draw }, isDealt) {
      await open(english.newGame);
      if (kind) await hands.press(WORDS.text(KINDS[kind] ?? kind));
      if (draw) await hands.press(WORDS.text('drawCount', { count: draw }));
      await closeBy(isDealt ? english.dealCards : english.close);
    },
    async pickDay(day) {
      const label = WORDS.date(day, { dateStyle: 'long' });
      await open(english.games);
      if (!(await hands.sees(label))) await hands.press(english.previousMonth);
      await closeBy(label);
    },
    async takeUp(use, place) {
      await open(english.games);
      await closeBy(use === 'deal' ? english.tryDeal : english.resume, place);
    },
    async share(subject) {
      await open(english.share);
      if (await hands.sees(english[subject])) await hands.press(english[subject]);
      const text = await hands.sharedText();
      await closeBy(english.close);
      return text;
    },
    async paste(text) {
      await open(english.share);
      await hands.enter(text);
      await hands.rest();
    },
    async pasteInVain(text) {
      await open(english.share);
      const fault = await hands.faultIn(text);
      await closeBy(english.close);
      return fault;
    },
  };
}
