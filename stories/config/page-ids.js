import { basename, extname } from 'node:path';

/** A page's address follows from its file's name, without a chapter's number, so that links outlast a new title. */
export function pageId(file) {
  const group = extname(file) === '.feature' ? 'rule-book' : 'manual';
  const name = basename(file, extname(file)).replace(/^\d+-/, '');
  return `${group}-${name.toLowerCase().replace(/[^a-z0-9]+/g, '-')}`;
}

export const storyId = (file) => `${pageId(file)}--page`;
