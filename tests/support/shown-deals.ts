import { type Rules, variants } from '../../src/engine.js';
import { RULE_NAMES } from '../../src/engine/rules.js';

export interface ShownDeal {
  seed: string;
  rules: Partial<Rules>;
}

/** The ways to name a seed. Each match takes in the rules that go with it. */
const WAYS = [
  /<canfield-game\b(?:=>|[^>])*?\sseed="(?<seed>[^"]+)"(?:=>|[^>])*>/g,
  /\bshuffle\((?:'(?<seed>[^']+)'|(?<number>\d+))\)(?:, \{[^}]*\})?/g,
  /\bnewGame\(\{ seed: (?:'(?<seed>[^']+)'|(?<number>\d+))/g,
  /\?(?:[\w-]+=[\w-]+&(?:amp;)?)*seed=(?<seed>[\w-]+)[^\s"')]*/g,
];

const camelCase = (name: string) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** Reads `auto-play="off"`, `auto-play=off` and `autoPlay: 'off'` alike. */
function rulesIn(text: string): Partial<Rules> {
  const settings = [...text.matchAll(/([\w-]+)(?:="?|: '?)([\w-]+)/g)].map(([, name, value]) => [
    camelCase(name),
    /^\d+$/.test(value) ? Number(value) : value,
  ]);
  const { variant } = Object.fromEntries(settings);
  return { ...variants[variant], ...Object.fromEntries(settings.filter(([name]) => RULE_NAMES.includes(name))) };
}

/** Every deal that a page of the manual, a story or the demo puts before its reader. */
export function dealsShownIn(text: string): ShownDeal[] {
  const matches = WAYS.flatMap((way) => [...text.matchAll(way)]);
  const deals = matches.flatMap(({ 0: whole, groups }): ShownDeal[] => {
    const seed = groups.seed ?? groups.number;
    // A framework's binding, which the reader can switch.
    const bindsDraw = /\{draw\}|:draw=/.test(whole);
    if (bindsDraw)
      return ([1, 3] as const).map((draw) => ({ seed, rules: { ...rulesIn(whole.replace(':draw=', '')), draw } }));
    return [{ seed, rules: rulesIn(whole) }];
  });
  return deals.filter(({ seed }) => seed !== 'daily');
}
