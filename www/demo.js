// Joins the game to the configurator, the snippet and the link.
import './canfield-game.js';
import { copyOnPress } from './copy.js';
import { linkTo } from './link.js';
import { attributesOf, fillForm, followChoice, looksOf, readForm, readStored, store } from './settings.js';
import { showDownloads, snippetFor } from './snippet.js';

const byId = (id) => document.getElementById(id);
const form = byId('settings');
const asked = new URLSearchParams(location.search);
// A shared deal or game is kept apart from the visitor's own, and its settings live in the address.
const isShared = asked.has('seed') || asked.has('game');
const sharedGame = new Map([...asked].filter(([name]) => name === 'game' || name === 'replay'));
const game = document.createElement('canfield-game');

function report(problem) {
  Object.assign(byId('problem'), { textContent: problem, hidden: !problem });
}

/** Brings the snippet and the links up to date with the form and the table. */
async function showSharing() {
  const [state, save] = await Promise.all([game.getState(), game.save()]);
  const attributes = attributesOf(readForm(form));
  const opening = byId('snippet-opens').value;
  if (byId('remember').checked && opening !== 'replay') attributes.set('storage-key', 'canfield');
  if (opening === 'replay') attributes.set('replay', '');
  if (opening !== 'deal') attributes.set('game', save);
  byId('snippet').replaceChildren(...snippetFor(attributes));
  showDownloads(byId('downloads'), attributes);
  byId('link').value = linkTo(byId('link-opens').value, state, save);
  byId('play-on').href = linkTo('position', state, save);
}

function applySettings() {
  const attributes = new Map([...attributesOf(readForm(form)), ...sharedGame]);
  attributes.set('storage-key', isShared ? 'demo-shared' : 'demo');
  for (const name of game.getAttributeNames()) if (!attributes.has(name)) game.removeAttribute(name);
  for (const [name, value] of attributes) game.setAttribute(name, value);
  if (game.lang) import(`./lang/${game.lang}.js`).catch(() => report('The language could not be loaded.'));
}

function keepSettings() {
  const settings = readForm(form);
  if (!isShared) return store(settings);
  const own = readStored();
  store(new URLSearchParams([...[...own].filter(([name]) => !looksOf(own).has(name)), ...looksOf(settings)]));
  const query = [...settings].filter(([name]) => !looksOf(settings).has(name));
  const always = ['seed', 'controls'].map((name) => [name, form.elements[name].value]);
  history.replaceState(null, '', `?${new URLSearchParams(new Map([...query, ...always, ...sharedGame]))}`);
}

function changeSettings() {
  applySettings();
  keepSettings();
  return showSharing();
}

// With fixed controls the link always opens on its own deal, whatever was played here before.
if (isShared && !asked.has('controls')) asked.set('controls', 'fixed');
byId('shared').hidden = !isShared || asked.has('replay');
byId('shared-replay').hidden = !asked.has('replay');
byId('local').hidden = !/^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
const settings = isShared ? new URLSearchParams([...asked, ...looksOf(readStored())]) : readStored();
report(fillForm(form, settings).join(' '));
applySettings();

game.addEventListener('canfield-change', showSharing);
game.addEventListener('canfield-choice', ({ detail }) => {
  followChoice(form, detail);
  changeSettings();
});
game.addEventListener('canfield-error', ({ detail }) => report(detail.message));
byId('table').replaceChildren(game);

// All that moves the page happens while typing, and not as the field is left, when a button may be half pressed.
form.addEventListener('input', () => {
  report('');
  showSharing();
});
form.addEventListener('change', changeSettings);
form.addEventListener('submit', (event) => event.preventDefault());
byId('reset').addEventListener('click', () => {
  form.reset();
  changeSettings();
});
for (const id of ['remember', 'snippet-opens', 'link-opens']) byId(id).addEventListener('change', showSharing);
byId('link').addEventListener('focus', ({ target }) => target.select());
for (const button of document.querySelectorAll('[data-copies]')) copyOnPress(button, showSharing);
