import { isOneOf } from '../engine/checks.js';
import { accepts, type Option } from '../engine/options.js';
import { RULE_NAMES, type Rules } from '../engine/rules.js';
import type { Choices } from '../records/formats.js';
import { OPTIONS, type Settings } from './settings.js';

/** The settings in force: the page's with the player's choices over them, and one that only the player has. */
export type InForce = Settings & { clock: 'shown' | 'hidden' };

/** What the player may choose under `controls="full"` alone, since it changes the deal. */
const DEALING = ['draw', 'autoPlay', 'winnable'] as const;
const PREFERENCES = ['tap', 'sound', 'clock', 'hand', 'theme'] as const;
const CHOOSABLE = [...DEALING, ...PREFERENCES];

export type Choosable = (typeof CHOOSABLE)[number];
export type Choice = { [Name in Choosable]: { name: Name; value: InForce[Name] } }[Choosable];

export const CHOICE_OPTIONS: { readonly [Name in Choosable]: Option<InForce[Name]> } = {
  ...OPTIONS,
  clock: { values: ['shown', 'hidden'] },
};

export const choosableUnder = ({ controls }: Settings): readonly Choosable[] =>
  controls === 'full' ? CHOOSABLE : PREFERENCES;

const unchosen = (asked: Settings): InForce => ({ ...asked, clock: 'shown' });

/** A choice as it is kept: with the page's value, since it stands only until the page changes that. */
export const noteOf = ({ name, value }: Choice, asked: Settings): Choices => ({
  [name]: { chosen: value, over: unchosen(asked)[name], at: Date.now() },
});

/** Without those that the page has overruled since. */
export function standingChoices(choices: Choices, asked: Settings): Choices {
  const stands = ([name, { chosen, over }]: [string, Choices[string]]): boolean =>
    isOneOf(CHOOSABLE, name) && over === unchosen(asked)[name] && accepts(CHOICE_OPTIONS[name], chosen);
  return Object.fromEntries(Object.entries(choices).filter(stands));
}

/** For each choice that the page has just overruled, one of the page's own value to take its place. */
export function overruled(choices: Choices, asked: Settings): Choices {
  const standing = standingChoices(choices, asked);
  const ended = CHOOSABLE.filter((name) => name in choices && !(name in standing));
  const values = unchosen(asked);
  return Object.fromEntries(ended.map((name) => [name, { chosen: values[name], over: values[name], at: Date.now() }]));
}

export function withChoices(asked: Settings, choices: Choices): InForce {
  const standing = standingChoices(choices, asked);
  const chosen = choosableUnder(asked).filter((name) => name in standing);
  return { ...unchosen(asked), ...Object.fromEntries(chosen.map((name) => [name, standing[name].chosen])) };
}

/** The menu shows the rules of the game on the table, which another tab's choice or a save may have set. */
export function asInMenu(settings: InForce, rules: Rules): InForce {
  const shown = RULE_NAMES.filter((name) => isOneOf(choosableUnder(settings), name));
  return { ...settings, ...Object.fromEntries(shown.map((name) => [name, rules[name]])) };
}
