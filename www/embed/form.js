// The form's settings, as URLSearchParams named after the element's attributes and CSS properties.
import { variants } from '../engine.js';

const RULES = 'draw redeals auto-play build-on-base build runs spaces reserve start scoring'.split(' ');

const attributeOf = (property) => property.replace(/[A-Z]/g, '-$&').toLowerCase();
const fieldsOf = (form) => [...form.querySelectorAll('[name]')];

/** The value of each of the form's rules in a game with these rules, which leave out most of their defaults. */
function valuesOf(form, rules, isScored) {
  const given = Object.entries(rules).map(([name, value]) => [attributeOf(name), String(value)]);
  const defaults = RULES.map((name) => [name, form.elements[name].options[0].value]);
  return new Map([...defaults, ...given, ['scoring', isScored ? 'casino' : 'none']]);
}

const presetOf = (form, variant) => valuesOf(form, variants[variant], variant === 'casino');

/** What the element does without the attribute. A rule follows the variant. */
const defaultOf = ({ form, name, options }) =>
  presetOf(form, form.elements.variant.value).get(name) ?? options?.[0].value ?? '';

/** The settings that the tag has to give. */
export function readForm(form) {
  const changed = fieldsOf(form).filter((field) => field.value.trim() !== defaultOf(field));
  return new URLSearchParams(changed.map(({ name, value }) => [name, value.trim()]));
}

/** Gives a sentence for each value that its field does not take, and leaves that field on its default. */
export function fillForm(form, settings) {
  const problems = [];
  // The variant comes first, so the rules find it set.
  for (const field of fieldsOf(form)) {
    const value = settings.get(field.name) ?? defaultOf(field);
    const choices = field.options && [...field.options].map((option) => option.value);
    const fits = choices ? choices.includes(value) : field.maxLength < 0 || [...value].length <= field.maxLength;
    field.value = fits ? value : defaultOf(field);
    const accepted = choices?.filter(Boolean).join(', ') ?? `up to ${field.maxLength} characters`;
    if (!fits) problems.push(`“${field.name}” is ignored: this page takes ${accepted}.`);
  }
  return problems;
}

function setRules(form, values) {
  for (const [name, value] of values) {
    const field = form.elements[name];
    // A pasted game may have any number of redeals.
    if (![...field.options].some((option) => option.value === value)) field.add(new Option(value));
    field.value = value;
  }
}

/** Sets the fields that go with one that has just changed. */
export function followField(form, name) {
  const { variant, winnable, difficulty } = form.elements;
  if (name === 'variant') setRules(form, presetOf(form, variant.value));
  if (name === 'difficulty' && difficulty.value !== 'any') winnable.value = 'true';
  if (name === 'winnable' && winnable.value === 'false') difficulty.value = 'any';
}

/** Sets the form to a choice that has been made in the preview's own panels, and gives its field's name. */
export function followChoice(form, { name, value }) {
  const field = form.elements[attributeOf(name)];
  if (!field) return undefined;
  field.value = value;
  followField(form, field.name);
  return field.name;
}

/** Sets the form to a game that has been dealt or opened in the preview. A random deal stays a random one. */
export function followDeal(form, { seed, day, position, score }) {
  const { elements } = form;
  const values = valuesOf(form, position.rules, score !== null);
  const isVariant = (variant) =>
    [...presetOf(form, variant)].every(
      ([name, value]) => ['draw', 'auto-play', 'scoring'].includes(name) || values.get(name) === value,
    );
  elements.variant.value = Object.keys(variants).find(isVariant) ?? elements.variant.value;
  setRules(form, values);
  if (day || elements.seed.value) elements.seed.value = day ? 'daily' : (seed ?? '');
  // Sweden writes its dates as 2026-12-01.
  elements.date.value = day === new Date().toLocaleDateString('sv') ? '' : (day ?? '');
}

/** A seed is dealt as it is, whatever the form asks of other deals. */
export function describeSeed({ elements: { seed, winnable, difficulty } }) {
  const name = seed.value.trim().toLowerCase();
  if (name === 'daily')
    return difficulty.value === 'any'
      ? ''
      : 'The daily deal is not graded. The difficulty applies only after New game.';
  if (!name || (winnable.value !== 'true' && difficulty.value === 'any')) return '';
  return 'This seed is dealt as it is, and may be impossible to win. “Winnable only” and the difficulty apply only after New game.';
}

/** The settings as the attributes of a tag. */
export function attributesOf(settings) {
  const attributes = [...settings].filter(([name]) => !name.startsWith('--'));
  const style = [...settings].filter(([name]) => name.startsWith('--')).map(([name, value]) => `${name}: ${value}`);
  return new Map(style.length ? [...attributes, ['style', style.join('; ')]] : attributes);
}
