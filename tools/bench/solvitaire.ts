import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Card } from '../../src/engine/cards.js';
import type { Position } from '../../src/engine/position.js';
import type { Verdict } from '../../src/solver/contract.js';
import type { RuleSet } from '../../src/solver/testing/deals.js';

/** Solvitaire's names for the rule sets that it plays. */
export const SOLVITAIRE_TYPES: Partial<Record<RuleSet, string>> = {
  published: 'canfield',
  traditional: 'canfield-strict',
};

const VERDICTS: Record<string, Verdict> = { solved: 'winnable', unsolvable: 'unwinnable' };

const spell = (cards: Card[]): string[] => cards.map((card) => card.replace('T', '10'));

/** Solvitaire's own limit goes by the clock, which a busy machine would hold against it. This one is processor time. */
const WITHIN_A_SECOND = 'ulimit -t 1; TIMEFORMAT="used %3U %3S"; time "$@"';
/** The status that a shell gives for a program ended by SIGKILL. */
const KILLED = 128 + 9;

function processorMs(report: string): number {
  const times = /used (\S+) (\S+)/.exec(report);
  if (!times) throw new Error(`Cannot read Solvitaire's time from: ${report}`);
  const [, user, system] = times;
  return 1000 * (Number(user) + Number(system));
}

/**
 * Gives Solvitaire a second for a fresh deal. Its time is the less of two that can only be too high: its own account
 * of the search, by the clock, and the processor time of the whole program.
 */
export function runSolvitaire(binary: string, type: string, deal: Position): { verdict: Verdict; ms: number } {
  const folder = mkdtempSync(join(tmpdir(), 'canfield-bench-'));
  try {
    const file = join(folder, 'deal.json');
    const layout = {
      'tableau piles': deal.columns.map(spell),
      foundations: spell(deal.foundations.flat()),
      reserve: spell(deal.reserve),
      stock: spell(deal.stock),
    };
    writeFileSync(file, JSON.stringify(layout));
    const command = [binary, '--type', type, '--classify', file];
    const { stdout, stderr, status, error } = spawnSync('bash', ['-c', WITHIN_A_SECOND, 'bash', ...command], {
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'C' },
    });
    const [, word, ms] = /, ([a-z]+), (\d+),/.exec(stdout) ?? [];
    if (!word && status === KILLED) return { verdict: 'unknown', ms: 1000 };
    if (!VERDICTS[word]) throw new Error(`Cannot run Solvitaire: ${error?.message ?? stdout + stderr}`);
    return { verdict: VERDICTS[word], ms: Math.min(Number(ms), processorMs(stderr)) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
