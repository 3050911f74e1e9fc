// The playground's controls and the reference tables, from the manifest that the build makes of the doc comments.
import type { ArgTypes } from '@storybook/web-components-vite';
import manifest from '../../dist/custom-elements.json';
import { DEFAULT_SETTINGS, OPTIONS, type Settings } from '../../src/settings/settings.js';
import { LANGUAGES } from './languages.js';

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

function controlFor(field: keyof Settings): ArgTypes[string] {
  const option = OPTIONS[field as keyof typeof OPTIONS];
  if (typeof DEFAULT_SETTINGS[field] === 'boolean') return { control: 'boolean' };
  return option && option.countsFrom === undefined
    ? { control: 'inline-radio', options: option.values }
    : { control: 'text' };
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

/** The value that each attribute has when it is absent. */
export const DEFAULT_ARGS: Record<string, unknown> = Object.fromEntries([
  ...ELEMENT.attributes.map(({ name, fieldName }) => [name, DEFAULT_SETTINGS[fieldName!] ?? '']),
  ['lang', 'en'],
]);
