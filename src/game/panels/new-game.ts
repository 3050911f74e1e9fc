// The New game panel's choices, and its Deal button.
import { pickRules, type Rules, sameRules } from '../../engine/rules.js';
import { variants } from '../../engine/variants.js';
import { type Choice, type InForce, variantIn } from '../../settings/choices.js';
import { DAILY, type Settings } from '../../settings/settings.js';
import { newGame, type Quality, qualityOf, rulesLikeTable } from '../deal/wanted.js';
import { editPanel } from '../screen.js';
import { type Dealt, settingsOf, type State } from '../state.js';
import { keepAndTell } from './choices.js';

export interface NextDeal extends Pick<Rules, 'draw' | 'autoPlay'> {
  kind: 'today' | Quality;
  variant: InForce['variant'];
}

const nextUnder = (kind: NextDeal['kind'], rules: Rules, asked: Settings): NextDeal => ({
  kind,
  variant: variantIn(rules, asked),
  draw: rules.draw,
  autoPlay: rules.autoPlay,
});

export const likeLast = (state: Dealt): NextDeal =>
  nextUnder(qualityOf(state), rulesLikeTable(state), state.page.asked);

const rulesOfVariant = (variant: NextDeal['variant'], asked: Settings): Rules =>
  variant === 'page' ? asked : variants[variant];

export const rulesOf = ({ variant, draw, autoPlay }: NextDeal, asked: Settings): Rules =>
  pickRules({ ...rulesOfVariant(variant, asked), draw, autoPlay });

/** A variant brings its own draw and auto-play. Today's deal leaves the table's rules, which may be a friend's. */
export function pickNext(state: Dealt, picked: Partial<NextDeal>): Dealt {
  const { screen, page } = state;
  if (screen.panel?.type !== 'newGame') return state;
  const rules = rulesOf(screen.panel.next, page.asked);
  const leavesTable = picked.kind === 'today' && sameRules(rules, rulesLikeTable(state));
  const brought = picked.variant ? rulesOfVariant(picked.variant, page.asked) : leavesTable && settingsOf(state);
  const next = brought ? nextUnder(screen.panel.next.kind, brought, page.asked) : screen.panel.next;
  return editPanel(state, { next: { ...next, ...picked } });
}

/** A variant brings its own draw and auto-play, so the order matters. */
const ruleChoicesIn = ({ variant, draw, autoPlay }: NextDeal): Choice[] => [
  { name: 'variant', value: variant },
  { name: 'draw', value: draw },
  { name: 'autoPlay', value: autoPlay },
];

/** A grade implies winnable, so the order matters. */
const qualityChoicesFor = (quality: Quality): Choice[] => [
  { name: 'difficulty', value: quality === 'none' || quality === 'winnable' ? 'any' : quality },
  { name: 'winnable', value: quality !== 'none' },
];

/** The Deal button: keeps the choices, and gives up the game for a new one. */
export function dealAsChosen(before: Dealt, next: NextDeal): State {
  const ruled = ruleChoicesIn(next).reduce(keepAndTell, before);
  if (next.kind === 'today') return newGame(ruled, DAILY);
  const rules = pickRules(settingsOf(ruled));
  // Rules that came with the table's game, and were only left as they were, are no choice of the player's.
  const state = sameRules(rules, rulesLikeTable(before)) ? before : ruled;
  return newGame(qualityChoicesFor(next.kind).reduce(keepAndTell, state), '', rules);
}
