import type { Pile } from '../engine/position.js';
import type { Direction } from './cursor.js';

export type Shortcut =
  'draw' | 'hint' | 'undo' | 'redo' | 'send' | 'finish' | 'readTable' | 'readBase' | 'help' | 'escape';
export type KeyAction = { shortcut: Shortcut } | { direction: Direction } | { pile: Pile };

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const SHORTCUTS: Partial<Record<string, Shortcut>> = {
  d: 'draw',
  h: 'hint',
  z: 'undo',
  u: 'undo',
  y: 'redo',
  f: 'send',
  a: 'finish',
  t: 'readTable',
  b: 'readBase',
  '?': 'help',
  '؟': 'help',
  escape: 'escape',
};

/** What a key does, if it is one of the game's. Enter and Space are not here: they click the focused button. */
export function actionFor({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyPress): KeyAction | undefined {
  // Where the layout has no Latin letters, or digits need Shift, go by the key's place.
  const byPlace = /^[^ -~]/.test(key) ? /^(?:Key|Digit)(.)$/.exec(code) : /^Digit([1-4])$/.exec(code);
  const name = (byPlace?.[1] ?? key).toLowerCase();
  if (altKey || ((ctrlKey || metaKey) && name !== 'z' && name !== 'y')) return undefined;
  if (name.startsWith('arrow')) return { direction: name.slice(5) as Direction };
  if (/^[1-4]$/.test(name)) return { pile: `column-${name}` as Pile };
  if (name === 'r' || name === 'w') return { pile: name === 'r' ? 'reserve' : 'waste' };
  const shortcut = name === 'z' && shiftKey ? 'redo' : SHORTCUTS[name];
  return shortcut && { shortcut };
}
