import { quote } from '../base/errors.js';
import { attributeOf } from '../engine/options.js';
import { formatRules } from '../engine/rules.js';
import type { Save } from '../saves/format.js';
import { parseSave } from '../saves/read.js';
import { inSlices } from '../base/slices.js';
import {
  type AttributeError,
  DEFAULT_SETTINGS,
  isUnset,
  presetOf,
  readSetting,
  SettingError,
  type SettingName,
  type Settings,
  tagOf,
} from './settings.js';
import { readWritten, type Written } from './written.js';

/** A value that the page gave and that could not be used as it is. */
export interface Fault {
  message: string;
  attribute: string;
  value: string;
  accepted: string;
}

/** What the page asked for at one moment, with the faults found since the moment before. */
export interface PageRequest {
  asked: Settings;
  marksSet: number;
  faults: Fault[];
}

/** A request with its `game`, `position` and `moves` opened. */
export interface Page {
  asked: Settings;
  /** Names the page's combination of attributes. */
  tag: string;
  /** How often `marks` has changed. Marks that are cleared and set again in one go are new too. */
  marksSet?: number;
  /** The game that those three give. */
  given?: Save;
  written?: Written;
  /** What is wrong with an attribute whose faults the table shows, for as long as something is. */
  badAttribute?: SettingError;
}

/** A fault in one of these changes what the player sees, so the table shows it, and not only the console. */
const SHOWN_FAULTS: SettingName[] = ['game', 'deal', 'marks', 'goal', 'maxMoves', 'reveal', 'at'];

/** An editor turns `seed="daily"` into `seed=“daily”`, and the quotes become part of the value, or cut it short. */
const CURLY_QUOTED = /^[“”„«»″]|^[‘’‚′].*[‘’′]$/su;

export function faultOf({ message, attribute, value, accepted }: AttributeError): Fault {
  return { message, attribute, value: typeof value === 'string' ? value : quote(value), accepted };
}

function curlyQuotesFault(name: SettingName, value: string): Fault {
  const attribute = attributeOf(name);
  const message = `${attribute}=${quote(value)} is used with its curly quotes, which an editor may have put there.`;
  return { message, attribute, value, accepted: 'text between straight quotes' };
}

/** An attribute that is good by itself, but not beside the others. */
function clashIn({ goal, replay, reveal, position }: Settings): SettingError | undefined {
  if (goal && replay) return new SettingError('goal', goal, 'A replay cannot have one.');
  return reveal && !position ? new SettingError('reveal', reveal, 'It needs a position.') : undefined;
}

/** Reads the page's attributes and properties as they are set, since a property must read back at once. */
export class PageSettings {
  #asked: Settings = DEFAULT_SETTINGS;
  #taken?: Settings;
  /** The rules that the page has given singly, which outrank its variant. */
  readonly #singly = new Map<SettingName, unknown>();
  #marksSet = 0;
  #hadClash = false;
  #faults: Fault[] = [];
  readonly #shownFaults = new Map<SettingName, SettingError>();
  /** The last `game` that was looked at, and the last one that was opened. */
  #seenGame: string | null = null;
  #opened?: { text: string; save: Save };
  /** The written game in force, with the attributes that it was last read from and what was wrong with them. */
  #reading: { source?: string; written?: Written; fault?: SettingError } = {};

  get asked(): Settings {
    return this.#asked;
  }

  /** Returns true if the value changed or was bad. */
  set(name: SettingName, value: unknown): boolean {
    try {
      const read = this.#read(name, value);
      const mends = this.#shownFaults.delete(name);
      if (read === this.#asked[name] && !mends) return false;
      if ((name === 'seed' || name === 'storageKey') && typeof read === 'string' && CURLY_QUOTED.test(read.trim())) {
        this.#faults.push(curlyQuotesFault(name, read));
      }
      if (name === 'marks') this.#marksSet++;
      const asked = { ...this.#asked, [name]: read };
      this.#asked = { ...asked, ...presetOf(asked.variant), ...Object.fromEntries(this.#singly) };
    } catch (error) {
      if (!(error instanceof SettingError)) throw error;
      if (SHOWN_FAULTS.includes(name)) this.#shownFaults.set(name, error);
      this.#faults.push(faultOf(error));
    }
    return true;
  }

  /** Restores the default. A bad value that is taken away before it could matter is not reported. */
  remove(name: SettingName): boolean {
    this.#faults = this.#faults.filter(({ attribute }) => attribute !== attributeOf(name));
    return this.set(name, null);
  }

  /** All that has changed since the last call, if anything has. */
  takeRequest(): PageRequest | undefined {
    if (this.#asked === this.#taken && !this.#faults.length) return undefined;
    this.#taken = this.#asked;
    return { asked: this.#asked, marksSet: this.#marksSet, faults: this.#faults.splice(0) };
  }

  /**
   * Opens the request's game, which may take a while, and adds to its faults if that fails.
   * A page that hands back the game on the table, as a framework's binding does, has asked for nothing new.
   */
  async open({ asked, marksSet, faults }: PageRequest, isOnTable: (save: Save) => boolean): Promise<Page> {
    const text = asked.game;
    if (text === null) this.#opened = undefined;
    const save = text !== null && text !== this.#seenGame && (await this.#openGame(text, faults));
    if (save && !isOnTable(save)) this.#opened = { text, save };
    this.#seenGame = text;
    const game = this.#opened?.text ?? null;
    await this.#readWritten({ ...asked, game }, faults);
    const { written, fault } = this.#reading;
    const clash = clashIn(asked);
    if (clash && !this.#hadClash) faults.push(faultOf(clash));
    this.#hadClash = clash !== undefined;
    const inForce = { ...asked, game, ...(!written && { position: null, moves: null }) };
    return {
      asked: inForce,
      tag: written?.tag ?? tagOf(inForce),
      marksSet,
      given: written?.game ?? this.#opened?.save,
      written,
      badAttribute: fault ?? clash ?? SHOWN_FAULTS.map((name) => this.#shownFaults.get(name)).find(Boolean),
    };
  }

  /** After a fault, the last written game that could be read stays in force. */
  async #readWritten(asked: Settings, faults: Fault[]): Promise<void> {
    const { game, position, moves, deal, seed } = asked;
    const source = JSON.stringify((position ?? moves) && [game, position, moves, deal, seed, formatRules(asked)]);
    if (source === this.#reading.source) return;
    const { written, fault } = await inSlices(readWritten(asked, this.#opened?.save));
    if (fault) faults.push(faultOf(fault));
    this.#reading = { source, written: (fault && this.#reading.written) ?? written, fault };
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
      const error = new SettingError('game', text, cause);
      faults.push(faultOf(error));
      if (this.#asked.game === text) {
        this.#shownFaults.set('game', error);
        this.#asked = { ...this.#asked, game: this.#opened?.text ?? null };
      }
      return undefined;
    }
  }
}
