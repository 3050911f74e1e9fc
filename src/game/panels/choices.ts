// The player's choices, in Settings and in New game.
import { type Choice, keepChoice, type KeptChoice, variantIn } from '../../settings/choices.js';
import { clearMessage, sound } from '../screen.js';
import { type Dealt, emit, nextOrder, remember, settingsOf, type State } from '../state.js';

export const rememberChoices = <Given extends State>(state: Given, choices: KeptChoice[]): Given =>
  remember(
    state,
    choices.map((choice) => ({ ...choice, kind: 'choice', order: nextOrder(state) })),
  );

/** The page hears of it only if it changes the setting. */
export function keepAndTell(state: Dealt, choice: Choice): Dealt {
  const { asked } = state.page;
  const { name, value } = choice;
  const settings = settingsOf(state);
  if (value === (name === 'variant' ? variantIn(settings, asked) : settings[name])) return state;
  const detail = { name, value: value === 'page' ? asked.variant : value };
  return emit(rememberChoices(state, keepChoice(choice, asked)), { name: 'choice', detail });
}

export function choose(before: Dealt, choice: Choice): Dealt {
  const state = keepAndTell(before, choice);
  if (choice.name === 'hints') return clearMessage({ ...state, question: undefined });
  // A sample, for the player who has just turned sound on.
  return choice.name === 'sound' ? sound(state, 'deal') : state;
}
