import { SETTING_VALUES, type Settings } from './settings.js';

const CHOOSABLE = ['draw', 'winnable', 'hand', 'theme'] as const;
export type Choosable = (typeof CHOOSABLE)[number];

/** What the player chose, each with the page's value that it overrides. When the page changes that, the page wins. */
export type Choices = { [Name in Choosable]?: { chosen: Settings[Name]; over: Settings[Name] } };

export function areChoices(data: unknown): data is Choices {
  return (
    Object(data) === data &&
    Object.entries(data as Choices).every(
      ([name, choice]) =>
        CHOOSABLE.includes(name as Choosable) && SETTING_VALUES[name as Choosable].includes(choice?.chosen as never),
    )
  );
}

/** Without those that the page has overruled since. */
export const standingChoices = (choices: Choices, asked: Settings): Choices =>
  Object.fromEntries(Object.entries(choices).filter(([name, { over }]) => over === asked[name as Choosable]));

export function withChoices(asked: Settings, choices: Choices): Settings {
  const chosen = Object.entries(standingChoices(choices, asked))
    .filter(([name]) => asked.controls === 'full' || name === 'hand' || name === 'theme')
    .map(([name, choice]) => [name, choice.chosen]);
  return { ...asked, ...Object.fromEntries(chosen) };
}
