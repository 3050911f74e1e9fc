import { isOneOf } from '../engine/checks.js';
import { accepts } from '../engine/options.js';
import type { Choices } from '../records/records.js';
import { OPTIONS, type Settings } from './settings.js';

/** What the player may choose under `controls="full"` alone, since it changes the deal. */
const DEALING = ['draw', 'winnable'] as const;
const PREFERENCES = ['hand', 'theme'] as const;
const CHOOSABLE = [...DEALING, ...PREFERENCES];

export type Choosable = (typeof CHOOSABLE)[number];
export type Choice = { [Name in Choosable]: { name: Name; value: Settings[Name] } }[Choosable];

export const choosableUnder = ({ controls }: Settings): readonly Choosable[] =>
  controls === 'full' ? CHOOSABLE : PREFERENCES;

/** Without those that the page has overruled since, by changing its own value. */
export function standingChoices(choices: Choices, asked: Settings): Choices {
  const standing = Object.entries(choices).filter(
    ([name, { chosen, over }]) => isOneOf(CHOOSABLE, name) && over === asked[name] && accepts(OPTIONS[name], chosen),
  );
  return Object.fromEntries(standing);
}

/** The settings in force. */
export function withChoices(asked: Settings, choices: Choices): Settings {
  const standing = standingChoices(choices, asked);
  const chosen = choosableUnder(asked).filter((name) => name in standing);
  return { ...asked, ...Object.fromEntries(chosen.map((name) => [name, standing[name].chosen])) };
}
