import { CanfieldError } from '../../base/errors.js';
import { type PartialPosition, pileToName, playUntilUnknown, unnamedIn } from '../../engine/partial.js';
import type { Rules } from '../../engine/rules.js';
import { readCards } from '../../settings/read-cards.js';
import type { Solution } from '../../solver/contract.js';
import type { Advice } from '../../solver/estimate/advise.js';
import { analyse } from '../../solver/estimate/analyse.js';

export interface Question {
  text: string;
  rules: Rules;
  timeLimitMs: number;
  /** Whether the answer is for a person, who is told more. */
  isInWords: boolean;
}

export interface Finding {
  analysis: Solution | Advice;
  /** How the text was read: a save or a link has its own rules. */
  rules: Rules;
  seed: string | null;
  hasUnknown: boolean;
  toName?: string;
  needsAutoPlayOff: boolean;
}

export type Answer = Finding | { error: string };

function winsWithoutAutoPlay(position: PartialPosition, timeLimitMs: number): boolean {
  if (position.rules.autoPlay === 'off') return false;
  const analysis = analyse({ ...position, rules: { ...position.rules, autoPlay: 'off' } }, { timeLimitMs });
  return 'verdict' in analysis && analysis.verdict === 'winnable';
}

export function answer({ text, rules, timeLimitMs, isInWords }: Question): Answer {
  try {
    const { position, seed } = readCards(text, rules);
    const toName = pileToName(playUntilUnknown(position, []).position);
    const hasUnknown = unnamedIn(position).length > 0;
    const deadline = performance.now() + timeLimitMs;
    const analysis = analyse(position, { timeLimitMs });
    const isLost = 'verdict' in analysis && analysis.verdict === 'unwinnable';
    const needsAutoPlayOff =
      isInWords && isLost && winsWithoutAutoPlay(position, Math.max(deadline - performance.now(), 1));
    return { analysis, rules: position.rules, seed, hasUnknown, toName, needsAutoPlayOff };
  } catch (error) {
    if (error instanceof CanfieldError) return { error: error.message };
    throw error;
  }
}
