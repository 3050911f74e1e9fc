// Saves travel by mail, chat and address bar, and arrive with whatever those add.
import { cleanText } from '../engine/text.js';
import { CODE_START, WHOLE_CODE } from './code.js';

/** Wrapped lines, a reply's marks and a chat's emphasis. A save holds none of these but `*`, which stays. */
const NOISE = /&gt;|[\s>|\\"“”„«»`]+/g;
const SAVE_START = /canfield(?:=|%3D)\d{1,9}(?:;|%3B)/i;
const START = new RegExp(`${SAVE_START.source}|${CODE_START.source}`, 'gi');
/** A reply quotes a link, and Markdown has it twice, but no message has it more often than this. */
const MOST_COPIES = 20;

function decoded(text: string): string {
  const isEncoded = /^canfield[^;]*?%3B/i.test(text.slice(0, 'canfield%3D123456789%3B'.length));
  if (!isEncoded) return text;
  // What follows the save need not be encoded, so each escape is read by itself.
  return text.replace(/%([0-7][0-9a-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** Whether a save or a code that was found has its end. */
export const isWhole = (found: string): boolean => WHOLE_CODE.test(found) || found.includes(';end');

const upToEnd = (found: string): string => WHOLE_CODE.exec(found)?.[0] ?? found.split(';end', 1)[0];

/** Each different save or code in a text, from its start to the next one or the text's end. */
export function findSaves(text: string): string[] {
  const compact = cleanText(text).replace(NOISE, '');
  const starts: number[] = [];
  for (const { index } of compact.matchAll(START)) if (starts.push(index) > MOST_COPIES) break;
  const found = starts.map((start, index) => decoded(compact.slice(start, starts[index + 1])));
  // A link's label may be its start and an ellipsis.
  const isLabel = (save: string): boolean =>
    !isWhole(save) && found.some((other) => isWhole(other) && other.startsWith(save.split('...', 1)[0]));
  return [...new Map(found.filter((save) => !isLabel(save)).map((save) => [upToEnd(save), save])).values()];
}
