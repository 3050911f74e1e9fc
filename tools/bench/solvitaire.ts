import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Card } from '../../src/engine/cards.js';
import type { Position } from '../../src/engine/position.js';
import type { Verdict } from '../../src/solver/testing/deals.js';

const VERDICTS: Record<string, Verdict> = { solved: 'winnable', unsolvable: 'unwinnable', 'timed-out': 'unknown' };

const spell = (cards: Card[]): string[] => cards.map((card) => card.replace('T', '10'));

/** Runs Solvitaire on a fresh deal. The time is its own account of its search, without starting up or reading the deal. */
export function runSolvitaire(binary: string, deal: Position, timeLimitMs: number): { verdict: Verdict; ms: number } {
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
    const options = ['--type', 'canfield', '--classify', '--timeout', String(timeLimitMs)];
    const output = execFileSync(binary, [...options, file], { encoding: 'utf8', stdio: 'pipe' });
    const [, word, ms] = /, ([a-z-]+), (\d+),/.exec(output) ?? [];
    if (!VERDICTS[word]) throw new Error(`Cannot read Solvitaire's answer: ${output}`);
    return { verdict: VERDICTS[word], ms: Number(ms) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
