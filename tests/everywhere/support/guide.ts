import { readFileSync } from 'node:fs';

const GUIDE = readFileSync(new URL('../../../docs/embedding.md', import.meta.url), 'utf8');

/** The blocks of code under one heading of docs/embedding.md, so that the tests run what the page says. */
export function snippets(heading: string): string[] {
  const section = GUIDE.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/embedding.md has no section "${heading}".`);
  return [...section.matchAll(/^```\w+\n([^]*?)^```$/gm)].map(([, code]) => code);
}
