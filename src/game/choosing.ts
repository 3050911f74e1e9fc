// The player's choices: a preference, which changes no game, and all that the New game panel offers.
import { pickRules, sameRules } from '../engine/rules.js';
import type { Entry } from '../journal/entries.js';
import { type Choice, keepChoice, type KeptChoice, variantIn } from '../settings/choices.js';
import { DAILY } from '../settings/settings.js';
import { emit } from './announce.js';
import type { Quality } from './choose.js';
import { type Dealt, type NextDeal, nextOrder, report, settingsOf, type State, store } from './state.js';
import { newGame, rulesLikeTable } from './wanting.js';

/** During a replay the player's choices and tips are not stored. */
export function remember<Given extends State>(state: Given, entries: Entry[]): Given {
  if (!entries.length) return state;
  const stored = store(state, entries);
  return state.page.asked.replay ? { ...stored, effects: state.effects } : stored;
}

export const rememberChoices = <Given extends State>(state: Given, choices: KeptChoice[]): Given =>
  remember(
    state,
    choices.map((choice) => ({ ...choice, kind: 'choice', order: nextOrder(state) })),
  );

/** The page hears of it only if it changes the setting. */
function keep(state: Dealt, choice: Choice): Dealt {
  const { asked } = state.page;
  const { name, value } = choice;
  const settings = settingsOf(state);
  if (value === (name === 'variant' ? variantIn(settings, asked) : settings[name])) return state;
  const detail = { name, value: value === 'page' ? asked.variant : value };
  return emit(rememberChoices(state, keepChoice(choice, asked)), { name: 'choice', detail });
}

export function choose(before: Dealt, choice: Choice): Dealt {
  const state = report(keep(before, choice), { type: 'chose', choice });
  return choice.name === 'hints' ? { ...state, question: undefined } : state;
}

/** A variant brings its own draw and auto-play, so the order matters. */
const ruleChoicesIn = ({ variant, draw, autoPlay }: NextDeal): Choice[] => [
  { name: 'variant', value: variant },
  { name: 'draw', value: draw },
  { name: 'autoPlay', value: autoPlay },
];

/** A grade implies winnable, so the order matters. */
const qualityChoicesFor = (quality: Quality): Choice[] => [
  { name: 'difficulty', value: quality === 'none' || quality === 'winnable' ? 'any' : quality },
  { name: 'winnable', value: quality !== 'none' },
];

/** The Deal button: keeps the choices, and gives up the game for a new one. */
export function dealAsChosen(before: Dealt, next: NextDeal): State {
  const ruled = ruleChoicesIn(next).reduce(keep, before);
  if (next.kind === 'today') return newGame(ruled, DAILY);
  const rules = pickRules(settingsOf(ruled));
  // Rules that came with the table's game, and were only left as they were, are no choice of the player's.
  const state = sameRules(rules, rulesLikeTable(before)) ? before : ruled;
  return newGame(qualityChoicesFor(next.kind).reduce(keep, state), '', rules);
}
