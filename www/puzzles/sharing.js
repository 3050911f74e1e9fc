// A puzzle's own link, and its markup.
import { snippetFor } from '../embed/snippet.js';

export const linkTo = ({ id }) => new URL(`?id=${id}`, location.href).href;

export const attributesOf = ({ position, goal, maxMoves }) =>
  new Map(Object.entries({ position, reveal: 'reserve', goal, 'max-moves': String(maxMoves) }));

const [link, markup, news] = ['link', 'markup', 'copy-news'].map((id) => document.getElementById(id));

export function offerSharing(puzzle) {
  link.textContent = linkTo(puzzle);
  markup.replaceChildren(...snippetFor({ name: 'canfield-game', attributes: attributesOf(puzzle) }));
  news.textContent = '';
}

async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    news.textContent = `The ${source.id} is copied.`;
  } catch {
    getSelection().selectAllChildren(source);
    news.textContent = `This browser did not allow that. The ${source.id} is selected, for you to copy.`;
  }
}

document.getElementById('copy-link').addEventListener('click', () => copy(link));
document.getElementById('copy-markup').addEventListener('click', () => copy(markup));
