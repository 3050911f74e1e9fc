import type { Pile } from '../../engine/position.js';
import type { Direction } from './cursor.js';

export type Shortcut =
  'draw' | 'hint' | 'undo' | 'redo' | 'send' | 'finish' | 'readTable' | 'readBase' | 'help' | 'pause' | 'escape';

export type KeyAction =
  { type: 'shortcut'; shortcut: Shortcut } | { type: 'arrow'; direction: Direction } | { type: 'jump'; pile: Pile };

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const shortcut = (name: Shortcut): KeyAction => ({ type: 'shortcut', shortcut: name });
const arrow = (direction: Direction): KeyAction => ({ type: 'arrow', direction });
const jump = (pile: Pile): KeyAction => ({ type: 'jump', pile });

/** Enter and Space are not here: they click the focused button. */
const KEYS = new Map(
  Object.entries({
    arrowleft: arrow('left'),
    arrowright: arrow('right'),
    arrowup: arrow('up'),
    arrowdown: arrow('down'),
    1: jump('column-1'),
    2: jump('column-2'),
    3: jump('column-3'),
    4: jump('column-4'),
    r: jump('reserve'),
    w: jump('waste'),
    d: shortcut('draw'),
    h: shortcut('hint'),
    z: shortcut('undo'),
    u: shortcut('undo'),
    y: shortcut('redo'),
    f: shortcut('send'),
    a: shortcut('finish'),
    t: shortcut('readTable'),
    b: shortcut('readBase'),
    p: shortcut('pause'),
    '?': shortcut('help'),
    '؟': shortcut('help'),
    escape: shortcut('escape'),
  }),
);

/** A key that types no Latin letter, and nothing else that the game knows, goes by its place on a US keyboard. */
function nameOf({ key, code }: KeyPress): string {
  const typed = key.toLowerCase();
  if (KEYS.has(typed) || /^[a-z]/.test(typed)) return typed;
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? typed;
}

/** What a key does, if it is one of the game's. */
export function actionFor(press: KeyPress): KeyAction | undefined {
  const name = nameOf(press);
  const isCommand = press.ctrlKey || press.metaKey;
  if (press.altKey || (isCommand && name !== 'z' && name !== 'y')) return undefined;
  return name === 'z' && press.shiftKey ? shortcut('redo') : KEYS.get(name);
}
