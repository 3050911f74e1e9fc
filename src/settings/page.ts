import { quote } from '../engine/errors.js';
import { attributeOf } from '../engine/options.js';
import type { Save } from '../saves/format.js';
import { parseSave } from '../saves/read.js';
import { inSlices } from '../solver/slices.js';
import {
  DEFAULT_SETTINGS,
  isUnset,
  presetOf,
  readSetting,
  SettingError,
  type SettingName,
  type Settings,
} from './settings.js';

/** A value that the page gave and that could not be used as it is. */
export interface Fault {
  message: string;
  attribute: string;
  value: string;
  accepted: string;
}

/** What the page asked for at one moment, with the faults found since the moment before. */
export interface Request {
  asked: Settings;
  faults: Fault[];
}

/** A request with its `game` opened. */
export interface Page {
  asked: Settings;
  given?: Save;
  /** What is wrong with its `game` or `deal`, for as long as something is. */
  badDeal?: SettingError;
}

/** An editor turns `seed="daily"` into `seed=“daily”`, and the quotes become part of the value, or cut it short. */
const CURLY_QUOTED = /^[“”„«»″]|^[‘’‚′].*[‘’′]$/su;

function faultOf({ message, attribute, accepted }: SettingError, value: unknown): Fault {
  return { message, attribute, value: typeof value === 'string' ? value : quote(value), accepted };
}

function curlyQuotesFault(name: SettingName, value: string): Fault {
  const attribute = attributeOf(name);
  const message = `${attribute}=${quote(value)} is used with its curly quotes, which an editor may have put there.`;
  return { message, attribute, value, accepted: 'text between straight quotes' };
}

/** Reads the page's attributes and properties as they are set, since a property must read back at once. */
export class PageSettings {
  #asked: Settings = DEFAULT_SETTINGS;
  #taken?: Settings;
  /** The rules that the page has given singly, which outrank its variant. */
  readonly #singly = new Map<SettingName, unknown>();
  #faults: Fault[] = [];
  readonly #badCards: { deal?: SettingError; game?: SettingError } = {};
  /** The last `game` that was looked at, and the last one that was opened. */
  #seenGame: string | null = null;
  #opened?: { text: string; save: Save };

  get asked(): Settings {
    return this.#asked;
  }

  /** Returns true if the value changed or was bad. */
  set(name: SettingName, value: unknown): boolean {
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

  /** Restores the default. A bad value that is taken away before it could matter is not reported. */
  remove(name: SettingName): boolean {
    this.#faults = this.#faults.filter(({ attribute }) => attribute !== attributeOf(name));
    return this.set(name, null);
  }

  /** All that has changed since the last call, if anything has. */
  takeRequest(): Request | undefined {
    if (this.#asked === this.#taken && !this.#faults.length) return undefined;
    this.#taken = this.#asked;
    return { asked: this.#asked, faults: this.#faults.splice(0) };
  }

  /**
   * Opens the request's `game`, which may take a while, and adds to its faults if that fails.
   * A page that hands back the game on the table, as a framework's binding does, has asked for nothing new.
   */
  async open({ asked, faults }: Request, isOnTable: (save: Save) => boolean): Promise<Page> {
    const text = asked.game;
    if (text === null) this.#opened = undefined;
    const save = text !== null && text !== this.#seenGame && (await this.#openGame(text, faults));
    if (save && !isOnTable(save)) this.#opened = { text, save };
    this.#seenGame = text;
    const badDeal = this.#badCards.game ?? this.#badCards.deal;
    return { asked: { ...asked, game: this.#opened?.text ?? null }, given: this.#opened?.save, badDeal };
  }

  /** What a value means. A rule that is unset falls back to the variant's. */
  #read(name: SettingName, value: unknown): unknown {
    const read = readSetting(name, value);
    const preset: Partial<Settings> = presetOf(this.#asked.variant);
    if (!(name in preset)) return read;
    if (isUnset(name, value)) this.#singly.delete(name);
    else this.#singly.set(name, read);
    return this.#singly.get(name) ?? preset[name];
  }

  async #openGame(text: string, faults: Fault[]): Promise<Save | undefined> {
    try {
      return await inSlices(parseSave(text));
    } catch (cause) {
      const error = new SettingError('game', text, 'a save', cause);
      faults.push(faultOf(error, text));
      if (this.#asked.game === text) {
        this.#badCards.game = error;
        this.#asked = { ...this.#asked, game: this.#opened?.text ?? null };
      }
      return undefined;
    }
  }
}
