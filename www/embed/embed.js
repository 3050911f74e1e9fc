// The site owner's page. The form is the one source: the preview, the snippet and the page's address all follow it.
import '../canfield-game.js';
import { attributesOf, describeSeed, fillForm, followChoice, followDeal, followField, readForm } from './form.js';
import { LOOKS, tagFor } from './markup.js';
import { showDownloads, snippetFor } from './snippet.js';

const byId = (id) => document.getElementById(id);
const [form, preview] = [byId('settings'), byId('preview')];

/** With the looks, these are the settings that change no game. */
const HANDLING = ['hand', 'tap', 'sound', 'motion', 'controls', 'hints', 'undos'];

let game;
/** False while the preview has choices or games of its own, which would outrank the form's next change. */
let isAsTagged = false;
/** How many of the form's changes the preview has yet to deal. Any other deal is the preview's own. */
let unsettled = 0;
/** The preview's game, as a save. */
let save = '';

function report(problem) {
  byId('problem').textContent = problem;
}

function showSnippet() {
  const settings = readForm(form);
  const attributes = attributesOf(settings);
  const opening = byId('opens').value;
  const isKept = byId('remember').checked && ['deal', 'game'].includes(opening);
  if (isKept) attributes.set('storage-key', 'canfield');
  byId('snippet').replaceChildren(...snippetFor(tagFor(opening, attributes, save)));
  byId('copied').textContent = '';
  byId('seed-note').textContent = describeSeed(form);
  showDownloads(byId('downloads'), attributes);
  return settings;
}

function showSettings() {
  const settings = showSnippet();
  if (!byId('remember').checked) settings.set('remember', 'no');
  history.replaceState(null, '', `./?${settings}`.replace(/\?$/, ''));
}

function loadLanguage() {
  if (game.lang) import(`../lang/${game.lang}.js`).catch(() => report('The language could not be loaded.'));
}

/** A change of looks leaves the preview's game as it is, since it may have been played for a lesson. */
function restyle(name) {
  const value = attributesOf(readForm(form)).get(name);
  if (value === undefined) game.removeAttribute(name);
  else game.setAttribute(name, value);
  loadLanguage();
  showSettings();
}

/** The preview has no `storage-key`, so it never touches the visitor's own games. */
async function showPreview() {
  if (!isAsTagged) game = document.createElement('canfield-game');
  const attributes = attributesOf(readForm(form));
  for (const name of game.getAttributeNames()) if (!attributes.has(name)) game.removeAttribute(name);
  for (const [name, value] of attributes) game.setAttribute(name, value);
  loadLanguage();
  if (!isAsTagged) preview.replaceChildren(game);
  isAsTagged = true;
  showSettings();
  unsettled++;
  await game.getState();
  unsettled--;
}

// The events bubble, so these listeners serve each new preview.
preview.addEventListener('canfield-choice', ({ detail }) => {
  const name = followChoice(form, detail);
  // As an attribute, the choice gives way to the form's next change of it.
  if ([...LOOKS, ...HANDLING].includes(name)) return restyle(name);
  isAsTagged = false;
  showSettings();
});
preview.addEventListener('canfield-change', async ({ detail }) => {
  if (detail.kind === 'deal' && !unsettled) {
    isAsTagged = false;
    followDeal(form, detail.state);
    showSettings();
  }
  save = await game.save();
  if (byId('opens').value !== 'deal') showSnippet();
});
preview.addEventListener('canfield-error', ({ detail }) => report(detail.message));

form.addEventListener('input', ({ target }) => {
  report('');
  followField(form, target.name);
  const name = target.name.startsWith('--') ? 'style' : target.name;
  if (!name) showSettings();
  else if ([...LOOKS, ...HANDLING].includes(name)) restyle(name);
  else showPreview();
});
form.addEventListener('submit', (event) => event.preventDefault());
byId('opens').addEventListener('change', showSnippet);
byId('reset').addEventListener('click', () => {
  form.reset();
  report('');
  isAsTagged = false;
  showPreview();
});
byId('copy').addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(byId('snippet').textContent);
    byId('copied').textContent = 'Copied.';
  } catch {
    getSelection().selectAllChildren(byId('snippet'));
    byId('copied').textContent = 'The browser did not allow that. The snippet is selected, for you to copy.';
  }
});

byId('local').hidden = !/^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
const query = new URLSearchParams(location.search);
byId('remember').checked = query.get('remember') !== 'no';
report(fillForm(form, query).join(' '));
showPreview();
