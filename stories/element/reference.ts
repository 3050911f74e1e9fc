// The playground's controls and the reference tables, from the manifest that the build makes of the doc comments.
import type { ArgTypes } from '@storybook/web-components-vite';
import manifest from '../../dist/custom-elements.json';
import { DEFAULT_SETTINGS, OPTIONS, presetOf, type Settings } from '../../src/settings/settings.js';

// Importing a language's file registers it.
const files = import.meta.glob('../../dist/lang/??.js', { eager: true });

const LANGUAGES = ['en', ...Object.keys(files).map((path) => /(\w+)\.js$/.exec(path)![1])];

interface Entry {
  name: string;
  description?: string;
  kind?: string;
  fieldName?: keyof Settings;
  type?: { text: string };
  parameters?: Entry[];
  return?: Entry;
}

type Element = Entry & Record<'attributes' | 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties', Entry[]>;

const declarations = manifest.modules.flatMap((module) => module.declarations);
export const ELEMENT = declarations.find(({ tagName }) => tagName === 'canfield-game') as unknown as Element;

function row(category: string, name: string, { description, type }: Entry, more: ArgTypes[string] = {}): ArgTypes {
  // An attribute and its property may share a name, so only a row with a control goes by its name alone.
  const key = more.control ? name : `${category}: ${name}`;
  const table = { category, type: type && { summary: type.text }, ...more.table };
  return { [key]: { name, description, control: false, ...more, table } };
}

/** What a variant decides. Its control can leave it to the variant, which is not the same as giving its default. */
const isRule = (field: keyof Settings): boolean => field in presetOf('canfield');
const AS_VARIANT = 'as the variant';

function controlFor(field: keyof Settings): ArgTypes[string] {
  const option = OPTIONS[field as keyof typeof OPTIONS];
  if (typeof DEFAULT_SETTINGS[field] === 'boolean') return { control: 'boolean' };
  if (field === 'redeals') return { control: 'inline-radio', options: [AS_VARIANT, 'unlimited', 0, 1, 2, 3] };
  if (!option || option.countsFrom !== undefined) return { control: 'text' };
  return { control: 'inline-radio', options: isRule(field) ? [AS_VARIANT, ...option.values] : option.values };
}

function attributeRow(entry: Entry): ArgTypes {
  const field = entry.fieldName!;
  return row('Attributes', entry.name, entry, {
    ...controlFor(field),
    table: { type: undefined, defaultValue: { summary: String(DEFAULT_SETTINGS[field] ?? 'absent') } },
  });
}

function memberRow(entry: Entry): ArgTypes {
  if (entry.kind !== 'method') return row('Properties', entry.name, entry);
  const parameters = entry.parameters?.map(({ name }) => name).join(', ') ?? '';
  return row('Methods', `${entry.name}(${parameters})`, { ...entry, type: entry.return?.type });
}

const styleRow = (entry: Entry): ArgTypes =>
  row('CSS properties', entry.name, entry, { control: /image|font|radius/.test(entry.name) ? 'text' : 'color' });

const LANG = { name: 'lang', description: 'The standard attribute, which is inherited from the page.' };

export const ARG_TYPES: ArgTypes = Object.assign(
  {},
  ...ELEMENT.attributes.map(attributeRow),
  row('Attributes', 'lang', LANG, { control: 'inline-radio', options: LANGUAGES }),
  ...ELEMENT.cssProperties.map(styleRow),
  ...ELEMENT.members.map(memberRow),
  ...ELEMENT.events.map((entry) => row('Events', entry.name, entry)),
  ...ELEMENT.slots.map((entry) => row('Slots', entry.name, entry)),
  ...ELEMENT.cssParts.map((entry) => row('Parts', `::part(${entry.name})`, entry)),
);

function absentValueOf(field: keyof Settings): unknown {
  if (isRule(field)) return AS_VARIANT;
  return controlFor(field).control === 'text' ? String(DEFAULT_SETTINGS[field] ?? '') : DEFAULT_SETTINGS[field];
}

/** The value that each attribute has when it is absent. */
export const DEFAULT_ARGS: Record<string, unknown> = Object.fromEntries([
  ...ELEMENT.attributes.map(({ name, fieldName }) => [name, absentValueOf(fieldName!)]),
  ['lang', 'en'],
]);
