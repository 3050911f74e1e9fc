// The configurator's settings, as URLSearchParams named after the element's attributes and CSS properties.
const STORAGE_NAME = 'canfield-demo-settings';

const LOOKS = ['lang', 'theme', 'hand', 'cards', 'suit-colors', 'tap', 'sound', '--canfield-felt'];

export const attributeOf = (property) => property.replace(/[A-Z]/g, '-$&').toLowerCase();

/** The settings that are the visitor's own, whatever deal is shared. */
export const looksOf = (settings) => new Map([...settings].filter(([name]) => LOOKS.includes(name)));

const fieldsOf = (form) => [...form.querySelectorAll('[name]')];
const defaultOf = (field) => field.options?.[0].value ?? '';

/** The settings that differ from the element's defaults. */
export function readForm(form) {
  const changed = fieldsOf(form).filter((field) => field.value.trim() !== defaultOf(field));
  return new URLSearchParams(changed.map(({ name, value }) => [name, value.trim()]));
}

/** Gives a sentence for each value that its field does not take, and leaves that field on its default. */
export function fillForm(form, settings) {
  const problems = [];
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

/** Sets the fields to a choice that the player has made in the game's own menu. */
export function followChoice(form, { name, value }) {
  if (name === 'variant') for (const field of fieldsOf(form.elements.rules)) field.value = '';
  if (name === 'winnable' && !value) form.elements.difficulty.value = 'any';
  const field = form.elements[attributeOf(name)];
  if (field) field.value = value;
}

/** The settings as the attributes of a tag. */
export function attributesOf(settings) {
  const attributes = [...settings].filter(([name]) => !name.startsWith('--'));
  const style = [...settings].filter(([name]) => name.startsWith('--')).map(([name, value]) => `${name}: ${value}`);
  return new Map(style.length ? [...attributes, ['style', style.join('; ')]] : attributes);
}

export function readStored() {
  try {
    return new URLSearchParams(localStorage.getItem(STORAGE_NAME) ?? '');
  } catch {
    return new URLSearchParams();
  }
}

export function store(settings) {
  try {
    localStorage.setItem(STORAGE_NAME, settings);
  } catch {
    // The element finds the same, and its error tells the player.
  }
}
