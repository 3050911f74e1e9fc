// npm run bench -- review [--rules canfield] [--scoring casino] [--players greedy,advise] [--seeds 80] [--from 10001]
// With --quick, the mistakes are not checked in fresh arrangements, which takes most of the time.

import { parseArgs } from 'node:util';
import type { Mistake } from '../../src/coach/review/mistakes.js';
import { beginReview, reviewGame, type ReviewProgress } from '../../src/coach/review/review.js';
import { deal } from '../../src/engine/deal.js';
import { countHome } from '../../src/engine/position.js';
import type { Rules } from '../../src/engine/rules.js';
import { shuffle } from '../../src/engine/shuffle.js';
import { showsUnseen, untilShown } from '../../src/solver/estimate/arrangements.js';
import type { Line } from '../../src/solver/estimate/hindsight.js';
import { clearChange, type Measure } from '../../src/solver/estimate/measure.js';
import { positionAfter } from '../../src/solver/estimate/lines.js';
import type { Effort } from '../../src/solver/estimate/sample.js';
import type { JobRunner } from '../../src/solver/jobs.js';
import { loadSolver } from './bundle.js';
import { cpuMsNow, machine, percent, percentile, readCount, sum } from './measure.js';
import { greedy, type Player, playOut, reviewedGameOf } from './players.js';
import { readNames, readRuleSets } from './rule-sets.js';
import { describeShare } from './estimate.js';

const { bestLine, runToEnd, Sample, weigh, workOn } = await loadSolver();

/** Five times the review's arrangements, none of them the same, each searched five times as far. */
const CHECK: Effort = { size: 960, start: 1_000_000, maxPositions: 10_000_000, planning: 150_000 };

const runJob: JobRunner = (job) => Promise.resolve(runToEnd(workOn(job)));

const PLAYERS: Record<string, (measure: Measure) => Player> = {
  greedy: () => greedy,
  advise: (measure) => (position, unseen) => runToEnd(workOn({ type: 'plan', view: { position, unseen }, measure })),
};

/** Confirmed if the better line wins by more than two standard errors, and by at least half of a clear change. */
function isConfirmed({ view, played, instead, chances }: Mistake, measure: Measure): boolean {
  const sample = new Sample(view, measure, CHECK);
  const better = runToEnd(weigh(sample, view.position, untilShown(view, instead)));
  const position = positionAfter(view.position, [played]);
  const worse = runToEnd(
    showsUnseen(view, position)
      ? weigh(sample, view.position, [played])
      : bestLine(sample, { ...view, position }, better),
  );
  const { mean, margin } = sample.gain(better.worths, worse.worths);
  return mean > margin && mean >= clearChange(measure, chances.best) / 2;
}

interface TimedReview extends ReviewProgress {
  ms: { firstFinding: number; firstAssessment: number; whole: number };
}

async function timeReview(line: Line, measure: Measure): Promise<TimedReview> {
  const game = reviewedGameOf(line, measure);
  const start = cpuMsNow();
  let firstFinding: number | undefined;
  let firstAssessment: number | undefined;
  const report = ({ assessments }: ReviewProgress): void => {
    firstFinding ??= cpuMsNow() - start;
    if (Object.keys(assessments).length > 0) firstAssessment ??= cpuMsNow() - start;
  };
  const review = await reviewGame(game, beginReview(game), { runJob, report, signal: new AbortController().signal });
  const whole = cpuMsNow() - start;
  return { ...review, ms: { firstFinding: firstFinding ?? whole, firstAssessment: firstAssessment ?? whole, whole } };
}

const spreadOf = (values: number[]): string =>
  [0.5, 0.9, 1].map((share) => Math.round(percentile(values, share))).join(' / ');

function countEach(names: string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

async function measureGames(
  player: Player,
  rules: Partial<Rules>,
  measure: Measure,
  seeds: number[],
  isQuick: boolean,
): Promise<object> {
  const lines = seeds.map((seed) => playOut(player, deal(shuffle(seed), rules)));
  const reviews: TimedReview[] = [];
  for (const line of lines) reviews.push(await timeReview(line, measure));
  const mistakes = reviews.flatMap((review) => review.mistakes);
  const figures = reviews.flatMap(({ chances }) => chances);
  const checked = isQuick ? [] : mistakes;
  const confirmed = checked.filter((mistake) => isConfirmed(mistake, measure));
  const perGame = (total: number): number => Number((total / seeds.length).toFixed(2));
  return {
    won: reviews.filter(({ isWon }) => isWon).length,
    'cards home a game': perGame(sum(lines.map((line) => countHome(line[line.length - 1].position)))),
    mistakes: mistakes.length,
    'mistakes a game': perGame(mistakes.length),
    confirmed: checked.length > 0 && describeShare(confirmed.length, mistakes.length),
    refuted:
      mistakes.length > 0 && describeShare(mistakes.filter(({ refutation }) => refutation).length, mistakes.length),
    reasons: countEach(mistakes.map(({ reason }) => reason.type)),
    'figures not sure': percent(figures.filter((figure) => figure === null).length / figures.length),
    moves: spreadOf(reviews.map(({ moves }) => moves)),
    'first finding, ms': spreadOf(reviews.map(({ ms }) => ms.firstFinding)),
    'first moves judged, ms': spreadOf(reviews.map(({ ms }) => ms.firstAssessment)),
    'whole review, ms': spreadOf(reviews.map(({ ms }) => ms.whole)),
  };
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      seeds: { type: 'string', default: '80' },
      from: { type: 'string', default: '10001' },
      rules: { type: 'string', default: 'canfield' },
      scoring: { type: 'string', default: 'none' },
      quick: { type: 'boolean', default: false },
      players: { type: 'string' },
    },
  });
  const [count, from] = [readCount('seeds', values.seeds), readCount('from', values.from)];
  const seeds = Array.from({ length: count }, (_, index) => from + index);
  const [scoring] = readNames(values.scoring, ['none', 'casino'], 'scoring');
  console.log(`${machine()}. Seeds ${from} to ${from + count - 1}: median / 90% / worst, in processor time.`);
  for (const [name, rules] of readRuleSets(values.rules)) {
    const measure = scoring === 'casino' || name === 'casino' ? 'cards' : 'win';
    for (const player of readNames(values.players, Object.keys(PLAYERS), 'players')) {
      console.log(name, player, await measureGames(PLAYERS[player](measure), rules, measure, seeds, values.quick));
    }
  }
}
