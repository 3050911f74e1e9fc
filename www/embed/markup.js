// Turns the game on the preview's table into a tag.
import { formatMoves, formatPosition, readSave } from '../engine.js';

/** These choose a deal, and a tag that names its own cards has no use for them. */
const DEALING = ['seed', 'date', 'winnable', 'difficulty'];
export const LOOKS = ['theme', 'cards', 'suit-colors', 'lang', 'style'];

/** `opening` says what the tag should show of the game in `save`. `given` are the form's attributes. */
export function tagFor(opening, given, save) {
  const tag = (name, ...attributes) => ({ name, attributes: new Map(attributes.flat()) });
  if (opening === 'deal' || !save) return tag('canfield-game', [...given]);
  if (opening === 'game') return tag('canfield-game', [...given], [['game', save]]);

  const { seed, start, position, turns, at } = readSave(save);
  const written = [['position', formatPosition(position)]];
  if (opening === 'diagram') {
    const looks = [...given].filter(([name]) => LOOKS.includes(name));
    return tag('canfield-diagram', looks, written, position.rules.reserve === 'open' ? [['reveal', 'reserve']] : []);
  }
  const settings = [...given].filter(([name]) => !DEALING.includes(name));
  if (opening === 'position') return tag('canfield-game', settings, written);

  // The seed "daily" would mean the day's deal.
  const cards = seed && seed !== 'daily' ? ['seed', seed] : ['position', formatPosition(start)];
  // With the table alone, a replay would have no buttons.
  const withButtons = settings.filter(([name, value]) => name !== 'controls' || value !== 'none');
  return tag('canfield-game', withButtons, [
    ['replay', ''],
    cards,
    ['moves', formatMoves(turns.slice(0, at)).replaceAll('>', '-')],
  ]);
}
