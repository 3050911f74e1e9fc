import { describe, expect, test } from 'vitest';
import { arabic } from './ar.js';
import { german } from './de.js';
import { english } from './en.js';
import { spanish } from './es.js';
import { french } from './fr.js';
import { japanese } from './ja.js';
import { registerLanguage } from './registry.js';
import { Words } from './words.js';

const textsOf = (entry) => (typeof entry === 'string' ? [entry] : Object.values(entry));
const placeholdersOf = (text) => [...new Set(text.match(/{[^}]*}/g))].sort();
const isPlural = (entry) => typeof entry === 'object' && !Array.isArray(entry);

describe.each(Object.entries({ en: english, de: german, fr: french, es: spanish, ja: japanese, ar: arabic }))(
  '%s',
  (tag, catalogue) => {
    const entries = Object.entries(catalogue);

    test('registers itself', () => {
      expect(new Words(tag).lang).toBe(tag);
      expect(new Words(tag).text('title')).toBe(catalogue.title);
    });

    test('has every key and no other, with nothing blank', () => {
      expect(Object.keys(catalogue).sort()).toEqual(Object.keys(english).sort());
      expect(entries.filter(([, entry]) => textsOf(entry).some((text) => !text.trim()))).toEqual([]);
    });

    test('has lists as long as the English ones, with no item twice', () => {
      for (const [key, list] of Object.entries(english).filter(([, entry]) => Array.isArray(entry))) {
        expect(new Set(catalogue[key]).size, key).toBe(list.length);
      }
    });

    test('has the placeholders of the English, but may spell out a count of none, one or two', () => {
      for (const [key, entry] of entries) {
        const wanted = placeholdersOf(textsOf(english[key]).join());
        for (const [form, text] of Object.entries(typeof entry === 'string' ? { other: entry } : entry)) {
          const spelt = ['zero', 'one', 'two'].includes(form) ? '{count}' : '';
          expect(placeholdersOf(text + spelt), `${key}.${form}`).toEqual(wanted);
        }
      }
    });

    test('has all of its plural categories wherever it has plural forms', () => {
      const categories = new Intl.PluralRules(tag).resolvedOptions().pluralCategories.toSorted();
      for (const [key, entry] of entries.filter(([, entry]) => isPlural(entry))) {
        expect(Object.keys(entry).sort(), key).toEqual(categories);
      }
      expect(isPlural(catalogue.cards)).toBe(categories.length > 1);
    });

    test('names the other colour in a refusal only where colours alternate', () => {
      const colour = { en: 'colour', de: 'Farbe', fr: 'couleur', es: 'color', ja: '色', ar: 'اللون' }[tag];
      expect(catalogue['column-builds-down']).toContain(colour);
      expect(catalogue.buildsDown).not.toContain(colour);
    });

    test('has captions that fit over a card on a phone', () => {
      for (const key of ['stock', 'waste', 'reserve']) expect(catalogue[key].length, key).toBeLessThanOrEqual(9);
    });
  },
);

test.each([
  ['ar', [0, 1, 2, 3, 11, 100], ['لا أوراق', 'ورقة واحدة', 'ورقتان', '3 أوراق', '11 ورقة', '100 ورقة']],
  ['fr', [0, 1, 2], ['0 carte', '1 carte', '2 cartes']],
  ['de', [0, 1, 2], ['0 Karten', '1 Karte', '2 Karten']],
])('%s counts cards in its own way', (tag, counts, texts) => {
  expect(counts.map((count) => new Words(tag).text('cards', { count }))).toEqual(texts);
});

test('a tag of any length falls back to the most exact language that is registered', () => {
  registerLanguage('de-AT', { title: 'Patience' });
  const words = new Words(`de_AT${'-x'.repeat(2 ** 20)}`);
  expect([words.lang, words.text('title'), words.text('stock')]).toEqual(['de-at', 'Patience', german.stock]);
  expect(new Words('dex').lang).toBe('en');
});
