// Saves travel by mail, chat and address bar, and arrive with whatever those add.
import { cleanText } from '../engine/text.js';

/** Wrapped lines, a reply's marks and a chat's emphasis. A save holds none of these but `*`, which stays. */
const NOISE = /&gt;|[\s>|\\"“”„«»`]+/g;
const START = /canfield(?:=|%3D)\d{1,9}(?:;|%3B)/gi;

function decoded(text: string): string {
  const isEncoded = /^canfield[^;]*?%3B/i.test(text.slice(0, 'canfield%3D123456789%3B'.length));
  if (!isEncoded) return text;
  // What follows the save need not be encoded, so each escape is read by itself.
  return text.replace(/%([0-7][0-9a-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** Each save in a text, from its `canfield=` to the next one or the text's end. Two are enough to refuse it. */
export function findSaves(text: string): string[] {
  const compact = cleanText(text).replace(NOISE, '');
  const starts: number[] = [];
  for (const { index } of compact.matchAll(START)) {
    starts.push(index);
    if (starts.length === 2) break;
  }
  return starts.map((start, index) => decoded(compact.slice(start, starts[index + 1])));
}
