import { readdirSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FEATURES = fileURLToPath(new URL('../../features', import.meta.url));

/** The parts of the rule book in reading order, each under the name of its folder in features/. */
export const PARTS = {
  rules: 'Rules of the game',
  variants: 'Variants',
  game: 'Features of this element',
};

export const partOf = (chapterFile) => PARTS[basename(dirname(chapterFile))];

/** Every chapter of every part, in reading order. */
export function chapterFiles() {
  return Object.keys(PARTS).flatMap((folder) => {
    const names = readdirSync(join(FEATURES, folder)).filter((name) => name.endsWith('.feature'));
    return names.sort().map((name) => join(FEATURES, folder, name));
  });
}

/** A page's address follows from its file's name, without a chapter's number, so that links outlast a new title. */
export function pageId(file) {
  const group = extname(file) === '.feature' ? 'rule-book' : 'manual';
  const name = basename(file, extname(file)).replace(/^\d+-/, '');
  return `${group}-${name.toLowerCase().replace(/[^a-z0-9]+/g, '-')}`;
}

export const storyId = (file) => `${pageId(file)}--page`;
