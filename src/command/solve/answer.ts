import { CanfieldError } from '../../base/errors.js';
import { pileToName, playUntilUnknown, unnamedIn } from '../../engine/partial.js';
import type { Rules } from '../../engine/rules.js';
import { readCards } from '../../settings/read-cards.js';
import type { Solution } from '../../solver/contract.js';
import type { Advice } from '../../solver/estimate/advise.js';
import { analyse } from '../../solver/estimate/analyse.js';

export interface Question {
  text: string;
  rules: Rules;
  timeLimitMs: number;
}

export interface Finding {
  analysis: Solution | Advice;
  /** How the text was read: a save or a link has its own rules. */
  rules: Rules;
  seed: string | null;
  hasUnknown: boolean;
  toName?: string;
}

export type Answer = Finding | { error: string };

export function answer({ text, rules, timeLimitMs }: Question): Answer {
  try {
    const { position, seed } = readCards(text, rules);
    const toName = pileToName(playUntilUnknown(position, []).position);
    const hasUnknown = unnamedIn(position).length > 0;
    return { analysis: analyse(position, { timeLimitMs }), rules: position.rules, seed, hasUnknown, toName };
  } catch (error) {
    if (error instanceof CanfieldError) return { error: error.message };
    throw error;
  }
}
