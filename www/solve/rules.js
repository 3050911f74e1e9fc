// The form for the rules. Each field is named after its rule, and its first choice is the default.
import { variants } from '../engine.js';
import { capitalise } from './cards.js';
import { byId, make } from './dom.js';

const RULES = {
  draw: ['Cards drawn', [3, 'Three'], [1, 'One']],
  redeals: ['Redeals', ['unlimited', 'Unlimited'], [0, 'None'], [1, 'One'], [2, 'Two'], [3, 'Three']],
  autoPlay: ['Goes home by itself', ['base', 'Each suit’s first two'], ['all', 'Every card'], ['off', 'Nothing']],
  build: ['Columns build in', ['alternate', 'Red and black'], ['suit', 'One suit'], ['any', 'Any suit']],
  runs: ['Between columns', ['any', 'Any run moves'], ['top-or-whole', 'Top card or all'], ['whole', 'Whole columns']],
  spaces: ['An empty column takes', ['any', 'Any card'], ['waste', 'None from a column']],
  buildOnBase: ['Building on the base rank', ['allow', 'Allowed'], ['forbid', 'Forbidden']],
  reserve: ['Reserve', ['closed', 'Face down'], ['open', 'Face up']],
  start: ['Foundations start with', ['dealt', 'A dealt card'], ['twos', 'The four 2s']],
};
const NAMES = Object.keys(RULES);
const HOUSE_RULES = '';

const form = byId('rules');
const valueOf = (rules, name) => rules[name] ?? RULES[name][1][0];
const differences = (one, other) => NAMES.filter((name) => valueOf(one, name) !== valueOf(other, name));

export const isSameRules = (one, other) => !differences(one, other).length;

/** The rules that are not the defaults, under the names that a link or a tag has for them. */
export const rulesQuery = (rules) =>
  Object.fromEntries(
    differences(rules, {}).map((name) => [name.replace(/[A-Z]/g, '-$&').toLowerCase(), valueOf(rules, name)]),
  );

const fieldFor = (name, [label, ...choices]) =>
  make('label', {}, label, make('select', { name }, ...choices.map(([value, text]) => new Option(text, value))));

export function setUpRules(onChange) {
  const named = Object.keys(variants).map((name) => [name, capitalise(name)]);
  const [draw, ...others] = NAMES.map((name) => fieldFor(name, RULES[name]));
  byId('main-rules').append(fieldFor('variant', ['Variant', ...named, [HOUSE_RULES, 'House rules']]), draw);
  byId('more-rules').append(...others);
  form.elements.variant.lastChild.disabled = true;
  form.addEventListener('change', ({ target }) => {
    const read = ({ value }) => (/^\d+$/.test(value) ? Number(value) : value);
    const chosen = Object.fromEntries(NAMES.map((name) => [name, read(form.elements[name])]));
    onChange(target.name === 'variant' ? variants[target.value] : chosen);
  });
}

export function showRules(rules) {
  for (const name of NAMES) {
    const [field, value] = [form.elements[name], String(valueOf(rules, name))];
    // A pasted game may have any number of redeals.
    if (![...field.options].some((option) => option.value === value)) field.add(new Option(value));
    field.value = value;
  }
  // As in the game, a variant keeps its name under another draw.
  const fits = (variant) => differences(rules, variants[variant]).every((name) => name === 'draw');
  form.elements.variant.value = Object.keys(variants).find(fits) ?? HOUSE_RULES;
}
