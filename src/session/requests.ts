import { quote } from '../engine/errors.js';
import { attributeOf } from '../engine/options.js';
import { formatSave } from '../saves/write.js';
import { openSave } from './dealer.js';
import type { ErrorDetail } from './events.js';
import type { Request } from './game-picker.js';
import type { Game } from './game.js';
import { isPresetName, type Preset, presetOf } from './presets.js';
import { DEFAULT_SETTINGS, isUnset, readSetting, SettingError, type SettingName, type Settings } from './settings.js';

/** What the page had asked for at one moment, with the faults found since the moment before. */
export interface Batch {
  asked: Settings;
  faults: ErrorDetail[];
}

/** An editor turns `seed="daily"` into `seed=“daily”`, and the quotes become part of the value, or cut it short. */
const CURLY_QUOTED = /^[“”„«»″]|^[‘’‚′].*[‘’′]$/su;

function faultOf({ message, attribute, accepted }: SettingError, value: unknown): ErrorDetail {
  return {
    code: 'bad-attribute',
    message,
    attribute,
    value: typeof value === 'string' ? value : quote(value),
    accepted,
  };
}

function curlyQuotesFault(name: SettingName, value: string): ErrorDetail {
  const attribute = attributeOf(name);
  const message = `${attribute}=${quote(value)} is used with its curly quotes, which an editor may have put there.`;
  return { code: 'bad-attribute', message, attribute, value, accepted: 'text between straight quotes' };
}

/** A save without its clock and counts. */
const movesOf = (game: Game): string => formatSave(game).split(';ms=')[0];

/** Reads the page's attributes and properties as they are set, and hands them on in batches. */
export class Requests {
  #asked: Settings = DEFAULT_SETTINGS;
  /** The rules that the page has given singly, which outrank its variant. */
  readonly #singly = new Map<keyof Preset, unknown>();
  #faults: ErrorDetail[] = [];
  readonly #badCards: { deal?: SettingError; game?: SettingError } = {};
  /** The last `game` that was looked at, and the last one that was opened. */
  #seenGame: string | null = null;
  #openedGame: string | null = null;

  get asked(): Settings {
    return this.#asked;
  }

  /** What is wrong with the page's `game` or `deal`, for as long as something is. */
  get badCards(): SettingError | undefined {
    return this.#badCards.game ?? this.#badCards.deal;
  }

  /** Tells whether it is news. */
  ask(name: SettingName, value: unknown): boolean {
    const namesCards = name === 'deal' || name === 'game';
    try {
      const read = this.#read(name, value);
      const mends = namesCards && this.#badCards[name] !== undefined;
      if (read === this.#asked[name] && !mends) return false;
      if (mends) this.#badCards[name] = undefined;
      if ((name === 'seed' || name === 'storageKey') && typeof read === 'string' && CURLY_QUOTED.test(read.trim())) {
        this.#faults.push(curlyQuotesFault(name, read));
      }
      const asked = { ...this.#asked, [name]: read };
      this.#asked = { ...asked, ...presetOf(asked.variant), ...Object.fromEntries(this.#singly) };
    } catch (error) {
      if (!(error instanceof SettingError)) throw error;
      if (namesCards) this.#badCards[name] = error;
      this.#faults.push(faultOf(error, value));
    }
    return true;
  }

  takeBatch(): Batch {
    return { asked: this.#asked, faults: this.#faults.splice(0) };
  }

  /**
   * Opens the batch's `game`, which may take a while, and adds to its faults if that fails.
   * A page that hands back the game on the table, as a framework's binding does, has asked for nothing new.
   */
  async open({ asked, faults }: Batch, onTable?: Game, isReopening: boolean = false): Promise<Request> {
    const isNew = asked.game !== this.#seenGame;
    this.#seenGame = asked.game;
    let given: Game | undefined;
    if (isNew && asked.game === null) this.#openedGame = null;
    if (isNew && asked.game !== null) given = await this.#openGame(asked.game, faults);
    if (given && !(onTable && !isReopening && movesOf(given) === movesOf(onTable))) this.#openedGame = asked.game;
    if (isReopening && this.#openedGame) given ??= await openSave(this.#openedGame);
    return { asked: { ...asked, game: this.#openedGame }, given };
  }

  /** What a value means. A rule that is unset falls back to the variant's. */
  #read(name: SettingName, value: unknown): unknown {
    const read = readSetting(name, value);
    if (!isPresetName(name)) return read;
    if (isUnset(name, value)) this.#singly.delete(name);
    else this.#singly.set(name, read);
    return this.#singly.get(name) ?? presetOf(this.#asked.variant)[name];
  }

  async #openGame(text: string, faults: ErrorDetail[]): Promise<Game | undefined> {
    try {
      return await openSave(text);
    } catch (cause) {
      const error = new SettingError('game', text, 'a save', cause);
      faults.push(faultOf(error, text));
      if (this.#asked.game === text) {
        this.#badCards.game = error;
        this.#asked = { ...this.#asked, game: this.#openedGame };
      }
      return undefined;
    }
  }
}
