// Opens what the page's address holds. The player's own game is only ever set aside.
import { button, link, showBanner } from './banner.js';
import { isOver, runChallenge } from './challenge.js';

const OWN_GAME = { seed: 'daily', winnable: '' };
/** What a link may give beside a `seed`, as a tag's attributes do. */
const DEALING =
  'seed date winnable variant scoring draw redeals auto-play build-on-base build runs spaces reserve start'.split(' ');
const DAY_MS = 86_400_000;

const attributeOf = (rule) => rule.replace(/[A-Z]/g, '-$&').toLowerCase();
const replayAddressOf = (save) => `?${new URLSearchParams({ game: save, replay: '' })}`;

function setAttributes(game, attributes) {
  for (const name of [...DEALING, 'game', 'replay', 'controls']) {
    if (name in attributes) game.setAttribute(name, attributes[name]);
    else game.removeAttribute(name);
  }
}

/** The friend's time, hints, undos and restarts are not the player's. */
const withOwnClock = (save) =>
  save.replace(/((?:;|%3B)(?:ms|hints|undos|restarts)(?:=|%3D))\d+/gi, (_, name) => `${name}0`);

/** From here on it is one of the player's own games, which a reload finds without the link. */
async function playOn(game, save) {
  setAttributes(game, OWN_GAME);
  await game.load(withOwnClock(save));
  history.replaceState(null, '', './');
}

function openReplay(game, save) {
  setAttributes(game, { game: save, replay: '' });
  const takeOver = async () => {
    await playOn(game, await game.save());
    showBanner();
    game.focus();
  };
  showBanner('A replay.', button('Play on from this move', takeOver), link('Leave', './'));
}

/** The controls are fixed, so that the link's rules hold whatever the player has chosen before. */
async function openDeal(game, { seed, start }, { createSave, variants }) {
  const { rules } = start;
  const isCasino = JSON.stringify({ ...rules, draw: 1, autoPlay: 'off' }) === JSON.stringify(variants.casino);
  const given = Object.entries(rules).map(([name, value]) => [attributeOf(name), value]);
  const attributes = { ...Object.fromEntries(given), scoring: isCasino ? 'casino' : 'none', controls: 'fixed' };
  // A friend's daily deal is played as that day's, so that it counts in the calendar.
  const date = /^\d{4}-\d\d-\d\d/.exec(seed)?.[0];
  if (Date.parse(date) < Date.now() + DAY_MS) {
    setAttributes(game, { ...attributes, ...OWN_GAME, date });
    if ((await game.getState()).seed === seed) return;
  }
  setAttributes(game, { ...attributes, ...(seed === null ? { game: createSave(start) } : { seed }) });
}

function refuse(game, problem) {
  setAttributes(game, OWN_GAME);
  history.replaceState(null, '', './');
  const dismiss = button('OK', () => showBanner());
  showBanner(`${problem} Ask your friend to send it again. Here is your own game.`, dismiss);
}

async function openSave(game, save, isReplay) {
  const engine = await import('../engine.js');
  let shared;
  try {
    shared = engine.readSave(save);
  } catch {
    return refuse(game, /(;|%3B)end/i.test(save) ? 'This link is damaged.' : 'The end of this link is missing.');
  }
  if (isReplay) return openReplay(game, save);
  if (shared.at > 0 && !isOver(shared)) {
    await playOn(game, save);
    const actions = [link('Watch their moves', replayAddressOf(save)), button('OK', () => showBanner())];
    game.addEventListener('canfield-deal', () => showBanner(), { once: true });
    return showBanner('Play on from your friend’s position.', ...actions);
  }
  await openDeal(game, shared, engine);
  if (shared.at > 0) return runChallenge(game, shared, replayAddressOf(save), engine.readSave);
  showBanner('A deal from a friend.', link('Go to your own game', './'));
}

function openSeed(game, query) {
  const given = [...query].filter(([name]) => DEALING.includes(name));
  setAttributes(game, { ...Object.fromEntries(given), controls: 'fixed' });
  const leave = link('Go to your own game', './');
  showBanner('A deal from a friend.', leave);
  game.addEventListener('canfield-error', ({ detail }) => {
    if (detail.code === 'bad-attribute')
      showBanner('This link is damaged, so the game may not be your friend’s.', leave);
  });
}

export async function openLink(game, query) {
  if (query.has('game')) await openSave(game, query.get('game'), query.has('replay'));
  else if (query.has('seed')) openSeed(game, query);
  else setAttributes(game, OWN_GAME);
}
