// What this page keeps in the browser, beyond the game's own records.
import { translate } from './words.js';

export const STORAGE_KEY = 'demo';

const SETTINGS = 'canfield-demo-settings';
/** The first site's form stored these too. They are the defaults under what the player picks in Settings. */
const LOOKS = ['theme', 'hand', 'cards', 'suit-colors', 'tap', 'sound'];
const FELT = '--canfield-felt';

/** Merely reading `localStorage` can throw. The element finds the same, and tells the player. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Gives the game the player's looks and language, and follows the list of languages. */
export async function applyLooks(game, list) {
  const settings = new URLSearchParams(withStorage((storage) => storage.getItem(SETTINGS)) ?? '');
  for (const name of LOOKS.filter((each) => settings.has(each))) game.setAttribute(name, settings.get(name));
  game.style.setProperty(FELT, settings.get(FELT));

  async function speak() {
    game.lang = list.value;
    translate([game, document], list.value);
    // Without its file the game stays in English.
    if (list.value !== 'en') await import(`../lang/${list.value}.js`).catch(console.warn);
  }
  list.addEventListener('change', () => {
    settings.set('lang', list.value);
    withStorage((storage) => storage.setItem(SETTINGS, settings));
    return speak();
  });
  const offered = [...list.options].map(({ value }) => value);
  const wanted = [settings.get('lang'), ...navigator.languages.map((tag) => tag.split('-')[0])];
  list.value = wanted.find((tag) => offered.includes(tag)) ?? 'en';
  await speak();
}

const SHARED_KEY = 'demo-shared';
const ADOPTING = 'canfield-demo-adopting';

/** The first site kept games from links under a key of their own. This moves them into the player's games. */
export async function adoptSharedGames(game) {
  const isDue = withStorage((storage) => {
    // Opening the key removes its items, so the mark is what lets an interrupted move be finished.
    if (Object.keys(storage).some((name) => name.startsWith(`canfield-game:${SHARED_KEY}:`))) {
      storage.setItem(ADOPTING, 'yes');
    }
    return storage.getItem(ADOPTING);
  });
  if (!isDue) return;
  const shared = Object.assign(document.createElement('canfield-game'), { storageKey: SHARED_KEY });
  await game.importRecords(await shared.exportRecords());
  localStorage.removeItem(ADOPTING);
}
