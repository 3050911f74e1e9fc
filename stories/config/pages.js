// Makes a Storybook page of every feature file and Markdown file, so that none is ever copied.
import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';
import { readChapter } from './chapters.js';
import { readDocument } from './documents.js';
import { pageId } from './parts.js';

const PAGE_FILE = /\.(feature|md)$/;

const KINDS = {
  feature: { read: readChapter, view: '../book/chapter.ts' },
  md: { read: readDocument, view: '../document.ts' },
};

function readPage(file) {
  const { read, view } = KINDS[PAGE_FILE.exec(file)[1]];
  const { name, group, content, images = [] } = read(file);
  // A slash would start a folder in the sidebar. A story named as its title is shown without one.
  const label = name.replaceAll('/', '∕');
  return {
    meta: { id: pageId(file), title: `${group}/${label}` },
    label,
    view: normalizePath(fileURLToPath(new URL(view, import.meta.url))),
    content,
    images: images.map(normalizePath),
  };
}

export const pageIndexer = {
  test: PAGE_FILE,
  async createIndex(file) {
    const { meta, label } = readPage(file);
    return [{ type: 'story', importPath: file, exportName: 'Page', metaId: meta.id, title: meta.title, name: label }];
  },
};

export const pagePlugin = {
  name: 'canfield-pages',
  enforce: 'pre',
  load(id) {
    const [file] = id.split('?');
    if (!PAGE_FILE.test(file)) return undefined;
    this.addWatchFile(file);
    const { meta, label, view, content, images } = readPage(file);
    const json = JSON.stringify;
    // The a11y addon would take seconds over a whole chapter each time it opens.
    return `
      import { render } from ${json(view)};
      ${images.map((image, index) => `import image${index} from ${json(`${image}?url`)};`).join('\n')}
      export default ${json(meta)};
      export const Page = {
        name: ${json(label)},
        globals: { a11y: { manual: true } },
        render: () => render(${json(content)}, [${images.map((_, index) => `image${index}`)}]),
      };`;
  },
};
