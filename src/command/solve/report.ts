// What `solve` prints.
import { quote } from '../../base/errors.js';
import { wilson } from '../../base/wilson.js';
import { formatRules } from '../../engine/rules.js';
import { formatMoves } from '../../notation/moves.js';
import type { Verdict } from '../../solver/contract.js';
import type { Answer, Finding } from './answer.js';

export function formatJson(answer: Answer): string {
  if ('error' in answer) return JSON.stringify(answer);
  const { analysis } = answer;
  const head = 'chance' in analysis ? { chance: analysis.chance } : { verdict: analysis.verdict };
  return JSON.stringify({ ...head, moves: 'moves' in analysis ? analysis.moves : [] });
}

function describeChance(chance: number): string {
  if (chance === 0) return 'no win found, in a sample of the ways in which the unknown cards could lie';
  if (chance === 1) return 'a win found in each of a sample of the ways in which the unknown cards could lie';
  return `a chance of about ${Math.min(Math.max(5 * Math.round(20 * chance), 5), 95)}%, for a player who saw every card`;
}

function describe({ analysis, toName, needsAutoPlayOff }: Finding): string {
  if ('chance' in analysis) {
    const lack = toName ? `For moves, name the unknown card that turns up in the ${toName}.` : 'No move was found.';
    return `${describeChance(analysis.chance)}. ${analysis.moves.length ? `Next: ${formatMoves(analysis.moves)}` : lack}`;
  }
  if (analysis.verdict === 'unknown') return 'undecided, as the search ran out of time or memory.';
  if (needsAutoPlayOff) return 'cannot be won with auto-play on, but can under --rules autoPlay:off.';
  if (analysis.verdict === 'unwinnable') return 'cannot be won.';
  const { length } = analysis.moves;
  return length
    ? `can be won in ${length} move${length > 1 ? 's' : ''}: ${formatMoves(analysis.moves)}`
    : 'won already.';
}

/** It says if the text was taken as a seed, and names any rule that is not standard. */
export function formatText(finding: Finding, line?: number): string {
  const { seed } = finding;
  const rules = formatRules(finding.rules);
  const cards = line ? `Line ${line}` : 'These cards';
  return `${seed === null ? cards : `Seed ${quote(seed)}`}${rules && ` (${rules})`}: ${describe(finding)}`;
}

/** How many lines had each outcome. */
export type Tally = Record<Verdict | 'chance' | 'error', number>;

export const blankTally = (): Tally => ({ winnable: 0, unwinnable: 0, unknown: 0, chance: 0, error: 0 });

export function outcomeOf(answer: Answer): keyof Tally {
  if ('error' in answer) return 'error';
  // A search for advice that runs out of time has a verdict too.
  return answer.hasUnknown || 'chance' in answer.analysis ? 'chance' : answer.analysis.verdict;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** The interval counts the undecided as lost at one end, and as won at the other. */
export function formatTally({ winnable, unwinnable, unknown, chance, error }: Tally): string {
  const size = winnable + unwinnable + unknown;
  const [low, high] = [wilson(winnable / size, size, -1), wilson((winnable + unknown) / size, size, 1)];
  const sentences = [
    size && `${winnable} of ${size} can be won: ${percent(winnable / size)}`,
    size && `(95% interval ${percent(Math.max(low, 0))} to ${percent(high)}).`,
    unknown && `Undecided: ${unknown}.`,
    chance && `Left out for their unknown cards: ${chance}.`,
    error && `Could not be read: ${error}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
