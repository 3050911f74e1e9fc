import { isOneOf } from '../../base/checks.js';
import { CanfieldError } from '../../base/errors.js';
import { type Mark, parseMarks, type Spot } from '../../notation/marks.js';
import { parseSketch, type Sketch } from '../../notation/sketch.js';
import { checkLength, itemsOf } from '../../notation/words.js';
import { AttributeError, DEFAULT_SETTINGS, isUnset, readSetting, SettingError } from '../../settings/settings.js';
import { type Diagram, layOutDiagram, placeOnDiagram } from '../../table/geometry/diagram.js';
import type { PlacedMark } from '../../table/geometry/marks.js';
import { LOOK_SETTINGS, type LookSettings } from '../cards/game-looks.js';

export type Attributes = Record<'position' | 'marks' | 'reveal' | keyof LookSettings, unknown>;

/** As much of a diagram as its attributes give, and what is wrong with them. */
export interface ReadDiagram {
  settings: LookSettings;
  picture?: { sketch: Sketch; diagram: Diagram; marks: Mark[]; placed: PlacedMark[] };
  faults: AttributeError[];
}

const HIDING: Spot[] = ['reserve', 'stock', 'waste'];
const MAX_REVEAL_LENGTH = 100;

function parseReveal(text: unknown): Spot[] {
  checkLength(text, 'It', MAX_REVEAL_LENGTH);
  const words = itemsOf(text.toLowerCase());
  if (words.every((word) => isOneOf(HIDING, word))) return words;
  throw new CanfieldError(`Only ${HIDING.join(', ')} can be revealed.`);
}

/** `game` is the look of the page's game, which holds wherever the diagram has no attribute of its own. */
export function readDiagram(given: Attributes, game: LookSettings = DEFAULT_SETTINGS): ReadDiagram {
  const faults: AttributeError[] = [];
  const attempt = <Value>(name: keyof Attributes, read: () => Value): Value | undefined => {
    try {
      return read();
    } catch (cause) {
      if (cause instanceof AttributeError) faults.push(cause);
      else if (name === 'reveal') faults.push(new AttributeError(name, given[name], 'names of piles', cause));
      else faults.push(new SettingError(name, given[name], cause));
      return undefined;
    }
  };
  const own = LOOK_SETTINGS.filter((name) => !isUnset(name, given[name])).map((name) => [
    name,
    attempt(name, () => readSetting(name, given[name])) ?? game[name],
  ]);
  const settings = { ...game, ...Object.fromEntries(own) } as LookSettings;
  if (isUnset('position', given.position)) return { settings, faults };
  const reveal = attempt('reveal', () => parseReveal(given.reveal ?? '')) ?? [];
  const drawn = attempt('position', () => {
    const sketch = parseSketch(given.position);
    return { sketch, diagram: layOutDiagram(sketch, { cards: settings.cards, reveal }) };
  });
  if (!drawn) return { settings, faults };
  const marked = attempt('marks', () => {
    const marks = parseMarks(given.marks ?? '');
    return { marks, placed: marks.map((mark) => placeOnDiagram(drawn.diagram, mark)) };
  });
  return { settings, picture: { ...drawn, marks: [], placed: [], ...marked }, faults };
}
