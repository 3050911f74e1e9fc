// Joins the game to the configurator, the snippet and the link.
import './canfield-game.js';
import { copyOnPress } from './copy.js';
import { attributesOf, fillForm, readForm, readStored, store } from './settings.js';
import { snippetFor } from './snippet.js';

const byId = (id) => document.getElementById(id);
const form = byId('settings');
const asked = new URLSearchParams(location.search);
// A shared deal is kept apart from the visitor's own game, and its settings live in the address.
const isShared = asked.has('seed');
const game = document.createElement('canfield-game');

function report(problem) {
  Object.assign(byId('problem'), { textContent: problem, hidden: !problem });
}

function showSnippet() {
  const attributes = attributesOf(readForm(form));
  if (byId('remember').checked) attributes.set('storage-key', 'canfield');
  byId('snippet').replaceChildren(...snippetFor(attributes));
}

function showLink({ seed, position: { rules } }) {
  const { draw, redeals, autoPlay, buildOnBase } = rules;
  const query = new URLSearchParams({ seed, draw, redeals, 'auto-play': autoPlay, 'build-on-base': buildOnBase });
  byId('link').value = seed === null ? '' : new URL(`?${query}`, location.href);
}

function applySettings() {
  const attributes = attributesOf(readForm(form)).set('storage-key', isShared ? 'demo-shared' : 'demo');
  for (const name of game.getAttributeNames()) if (!attributes.has(name)) game.removeAttribute(name);
  for (const [name, value] of attributes) game.setAttribute(name, value);
  if (game.lang) import(`./lang/${game.lang}.js`).catch(() => report('The language could not be loaded.'));
  showSnippet();
}

function changeSettings() {
  report('');
  applySettings();
  if (!isShared) return store(readForm(form));
  const query = readForm(form);
  for (const name of ['seed', 'controls']) query.set(name, form.elements[name].value);
  history.replaceState(null, '', `?${query}`);
}

// With fixed controls the link always opens on its own deal, whatever was played here before.
if (isShared && !asked.has('controls')) asked.set('controls', 'fixed');
byId('shared').hidden = !isShared;
report(fillForm(form, isShared ? asked : readStored()).join(' '));
applySettings();

game.addEventListener('canfield-deal', ({ detail }) => showLink(detail.state));
game.addEventListener('canfield-error', ({ detail }) => report(detail.message));
// It joins the page only now, so that its first deal is the stored game and not one for the default settings.
byId('table').replaceChildren(game);

form.addEventListener('change', changeSettings);
form.addEventListener('submit', (event) => event.preventDefault());
byId('reset').addEventListener('click', () => {
  form.reset();
  changeSettings();
});
byId('remember').addEventListener('change', showSnippet);
byId('link').addEventListener('focus', ({ target }) => target.select());
document.querySelectorAll('[data-copies]').forEach(copyOnPress);
