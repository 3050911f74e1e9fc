// The text of `exportRecords()`. The manual specifies it, and every version ever released must stay readable.
import { isCount, isObject } from '../engine/checks.js';
import { CanfieldError, quote } from '../engine/errors.js';
import { type Choices, fields, listOf, pairsOf, readChoices, readGame, readLedger, text } from './formats.js';
import type { ShelvedGame } from './game-shelf.js';
import type { Ledger } from './ledger.js';

/** A key's records on their way to another device. */
export interface Transfer {
  games: ShelvedGame[];
  choices: Choices;
  helped: string[];
  tips: string[];
  ledgers: [device: string, ledger: Ledger][];
}

const VERSION = 1;
const MAX_LENGTH = 8 * 2 ** 20;

export function refuseTransfer(fault: string): never {
  throw new CanfieldError(`These records cannot be imported: ${fault}.`);
}

export const formatTransfer = (transfer: Transfer): string => JSON.stringify({ canfieldRecords: VERSION, ...transfer });

function parseJson(given: string): unknown {
  try {
    return JSON.parse(given.trim());
  } catch {
    refuseTransfer('they are cut short, or are not JSON');
  }
}

function part<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch {
    refuseTransfer(`"${name}" is damaged`);
  }
}

export function parseTransfer(given: unknown): Transfer {
  if (typeof given !== 'string') refuseTransfer(`records are text, not ${quote(given)}`);
  if (given.length > MAX_LENGTH) refuseTransfer('they are over the limit of 8 MB');
  const data = parseJson(given);
  if (!isObject(data) || !isCount(data.canfieldRecords)) refuseTransfer('they do not come from exportRecords()');
  if (data.canfieldRecords !== VERSION) {
    refuseTransfer(`they have version ${data.canfieldRecords}, and this release reads version ${VERSION}`);
  }
  return {
    games: part('games', () => listOf((game) => ({ ...readGame(game), id: text(fields(game).id) }), data.games)),
    choices: part('choices', () => readChoices(data.choices)),
    helped: part('helped', () => listOf(text, data.helped)),
    tips: part('tips', () => listOf(text, data.tips)),
    ledgers: part('ledgers', () => pairsOf(readLedger, data.ledgers)),
  };
}
