// Turns a Markdown file into HTML whose links and images work in Storybook.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import highlighter from 'highlight.js';
import { Marked } from 'marked';
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id';
import { normalizePath } from 'vite';
import { chapterFiles, storyId } from './parts.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const IS_PAGE = /^((README|CHANGELOG|CONTRIBUTING|docs\/[^/]+)\.md|features\/[^/]+\/[^/]+\.feature)$/;
const IS_ABSOLUTE = /^([a-z][a-z\d+.-]*:|\/\/)/i;

const escape = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function pageAt(target) {
  const path = normalizePath(relative(ROOT, target));
  if (path === 'features') return chapterFiles()[0];
  return IS_PAGE.test(path) && existsSync(target) ? target : undefined;
}

export function readDocument(file) {
  const images = [];
  const locate = (path) => resolve(dirname(file), decodeURIComponent(path));

  const renderer = {
    link({ href, tokens }) {
      if (IS_ABSOLUTE.test(href)) return false;
      const [path, anchor] = href.split('#');
      const page = pageAt(path ? locate(path) : file);
      const text = this.parser.parseInline(tokens);
      // Storybook does not carry the source files, so a link to one is left as its words.
      if (!page) return text;
      return `<a href="./?path=/story/${storyId(page)}${anchor ? `#${escape(anchor)}` : ''}">${text}</a>`;
    },
    code({ text, lang = '' }) {
      const [language] = lang.split(/\s/);
      const html = highlighter.getLanguage(language) ? highlighter.highlight(text, { language }).value : escape(text);
      return `<pre tabindex="0"><code>${html}</code></pre>`;
    },
  };

  // Only the bundler knows an image's address, so each is numbered here and filled in by the page.
  const html = new Marked(gfmHeadingId(), { renderer })
    .parse(readFileSync(file, 'utf8'))
    .replace(/(<img\b[^>]*?)\bsrc="([^"]+)"/g, (whole, start, path) =>
      IS_ABSOLUTE.test(path) ? whole : `${start}data-image="${images.push(locate(path)) - 1}"`,
    )
    .replaceAll('<table>', '<div class="wide" tabindex="0"><table>')
    .replaceAll('</table>', '</table></div>');
  return {
    name: basename(file) === 'README.md' ? 'Start here' : (getHeadingList()[0]?.raw ?? basename(file, '.md')),
    group: 'Manual',
    content: html,
    images,
  };
}
