// The Settings panel: all that a player may choose and that changes no game.
import { isOneOf } from '../../base/checks.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { TextKey, Words } from '../../lang/words.js';
import type { Choice, InForce, Preference } from '../../settings/choices.js';
import type { Offered } from './new-game.js';

type Switched = Exclude<Preference, 'theme' | 'motion'>;

const SWITCHES: { [Name in Switched]: [label: TextKey, off: InForce[Name], on: InForce[Name]] } = {
  cards: ['largePrint', 'standard', 'large'],
  suitColors: ['fourColours', 2, 4],
  tap: ['oneTap', 'select', 'move'],
  hand: ['leftHanded', 'right', 'left'],
  sound: ['sound', 'off', 'on'],
  clock: ['clock', 'hidden', 'shown'],
  hints: ['fairHints', 'on', 'fair'],
};

export interface Switch {
  label: string;
  isOn: boolean;
  /** What pressing it chooses. */
  choice: Choice & { name: Preference };
}

export function switchesOf(words: Words, { settings, choosable }: Snapshot): Switch[] {
  return (Object.keys(SWITCHES) as Switched[])
    .filter((name) => isOneOf(choosable, name))
    .map((name) => {
      const [label, off, on] = SWITCHES[name];
      const isOn = settings[name] === on;
      return { label: words.text(label), isOn, choice: { name, value: isOn ? off : on } as Switch['choice'] };
    });
}

export const themesOffered = (words: Words): Offered<InForce['theme']>[] =>
  (['auto', 'light', 'dark'] as const).map((value) => ({ value, label: words.text(value) }));

export const motionsOffered = (words: Words): Offered<InForce['motion']>[] =>
  (['normal', 'fast', 'off'] as const).map((value) => ({ value, label: words.text(value) }));
