// The code blocks of the Markdown pages, so that the tests run what the pages say.
import { readFileSync } from 'node:fs';
import { marked } from 'marked';

/** A page's blocks of code in order: all of them, or those directly under one heading. There must be at least one. */
export function snippets(page: string, heading?: string): string[] {
  const found: string[] = [];
  let currentHeading: string | undefined;
  marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => {
    if (token.type === 'heading') currentHeading = token.text;
    if (token.type === 'code' && (!heading || heading === currentHeading)) found.push(`${token.text}\n`);
  });
  if (!found.length) throw new Error(`${page} has no code under ${heading ?? 'any heading'}.`);
  return found;
}
