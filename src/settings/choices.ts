// What the player may choose in the panels, and how that combines with what the page asks for.
import { isOneOf } from '../base/checks.js';
import { accepts, type Option } from '../engine/options.js';
import { formatRules, pickRules, RULE_NAMES, type Rules } from '../engine/rules.js';
import { VARIANT_NAMES, type VariantName } from '../engine/variants.js';
import { OPTIONS, presetOf, type Settings, variantOf } from './settings.js';

/** The page's settings with the player's choices over them. The variant `page` is the page's own rules. */
export type InForce = Omit<Settings, 'variant'> & { variant: 'page' | VariantName; clock: 'shown' | 'hidden' };

/** What the player may choose under `controls="full"` alone, since it changes the deal. */
const DEALING = ['variant', 'draw', 'autoPlay', 'winnable', 'difficulty'] as const;
const PREFERENCES = ['hints', 'cards', 'suitColors', 'tap', 'sound', 'clock', 'hand', 'theme', 'motion'] as const;
const CHOOSABLE = [...DEALING, ...PREFERENCES];

export type Choosable = (typeof CHOOSABLE)[number];
export type Preference = (typeof PREFERENCES)[number];
export type Choice = { [Name in Choosable]: { name: Name; value: InForce[Name] } }[Choosable];

/** A choice as it is kept. It holds only while the page still asks for the value that it was chosen `over`. */
export interface KeptChoice {
  name: string;
  chosen: unknown;
  over: unknown;
}

export const CHOICE_OPTIONS: { readonly [Name in Choosable]: Option<InForce[Name]> } = {
  ...OPTIONS,
  hints: { values: ['on', 'fair'] },
  variant: { values: ['page', ...VARIANT_NAMES] },
  clock: { values: ['shown', 'hidden'] },
};

/** A puzzle has its own cards and rules, and its hints must see every card to find the goal. */
function underGoal({
  controls,
  hints,
  goal,
}: Pick<Settings, 'controls' | 'hints' | 'goal'>): Pick<Settings, 'controls' | 'hints'> {
  if (!goal) return { controls, hints };
  return { controls: controls === 'full' ? 'fixed' : controls, hints: hints === 'fair' ? 'on' : hints };
}

/** A player may do without the help of hidden cards, but cannot take more help than the page gives. */
export function choosableUnder(asked: Pick<Settings, 'controls' | 'hints' | 'goal'>): readonly Choosable[] {
  const mayChooseHints = asked.hints === 'on' && !asked.goal;
  return (underGoal(asked).controls === 'full' ? CHOOSABLE : PREFERENCES).filter(
    (name) => name !== 'hints' || mayChooseHints,
  );
}

const unchosen = (asked: Settings): InForce => ({ ...asked, clock: 'shown', variant: 'page' });

/** A variant is chosen over all the page's rules. */
const pagesValue = (name: Choosable, asked: Settings): unknown =>
  name === 'variant' ? `${formatRules(asked)};${asked.scoring}` : unchosen(asked)[name];

const holds = ({ name, chosen, over }: KeptChoice, asked: Settings): boolean =>
  isOneOf(CHOOSABLE, name) && over === pagesValue(name, asked) && accepts(CHOICE_OPTIONS[name], chosen);

/** The choice, and any others that it undoes. */
export function keepChoice({ name, value }: Choice, asked: Settings): KeptChoice[] {
  const keep = (each: Choosable, chosen: unknown): KeptChoice => ({
    name: each,
    chosen,
    over: pagesValue(each, asked),
  });
  // A variant brings its own draw and auto-play.
  return [keep(name, value), ...(name === 'variant' ? [keep('draw', null), keep('autoPlay', null)] : [])];
}

/** Withdraws for good each choice whose attribute the page has just changed. */
export const withdrawChoices = (choices: KeptChoice[], before: Settings, after: Settings): KeptChoice[] =>
  choices.filter((choice) => holds(choice, before) && !holds(choice, after)).map((each) => ({ ...each, chosen: null }));

export function withChoices(asked: Settings, choices: KeptChoice[]): InForce {
  const allowed = choices.filter((choice) => holds(choice, asked) && isOneOf(choosableUnder(asked), choice.name));
  const values: Partial<InForce> = Object.fromEntries(allowed.map(({ name, chosen }) => [name, chosen]));
  const { variant = 'page' } = values;
  const inForce = { ...unchosen(asked), ...underGoal(asked), ...(variant !== 'page' && presetOf(variant)), ...values };
  return { ...inForce, winnable: inForce.winnable || inForce.difficulty !== 'any' };
}

/** The rules on the table, which another tab's choice or a save may have set, as far as the player could choose them. */
export function choosableRules(settings: InForce, onTable: Rules): Rules {
  if (settings.controls === 'full' && variantOf(onTable)) return onTable;
  const shown = RULE_NAMES.filter((name) => isOneOf(choosableUnder(settings), name));
  return pickRules({ ...settings, ...Object.fromEntries(shown.map((name) => [name, onTable[name]])) });
}

/** The choice of variant that gives these rules. */
export function variantIn(rules: Rules, asked: Settings): InForce['variant'] {
  const variant = variantOf(rules);
  return !variant || variant === variantOf(asked) ? 'page' : variant;
}

/** The casino's scoring goes with its rules, so a game that is taken up from another variant is scored as it was. */
export function isScored(settings: InForce, rules: Rules): boolean {
  const [played, wanted] = [variantOf(rules), variantOf(settings)];
  const isOtherVariant = played !== undefined && played !== wanted && [played, wanted].includes('casino');
  return isOtherVariant ? played === 'casino' : settings.scoring === 'casino';
}

/** Whether the player may change the deal and the rules. */
export const mayDeal = ({ controls, replay }: InForce): boolean => controls === 'full' && !replay;
