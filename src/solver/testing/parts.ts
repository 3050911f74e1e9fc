// What bundled.ts bundles.
export { BestFirst } from '../best-first.js';
export { advise } from '../coach/advise.js';
export { planFor } from '../coach/measure.js';
export { findGradedSeed } from '../coach/grading.js';
export { dailySeed, findDailySeed, findWinnableSeed } from '../daily.js';
export { withFreeRuns } from '../easier-games.js';
export { workOn } from '../jobs.js';
export { packedSearch } from '../packed-search.js';
export { pack, unpack } from '../packing.js';
export { plainSearch } from '../plain-search.js';
export { findsWin, runToEnd, search, solve } from '../solve.js';
export { tidy } from '../tidy.js';
export { MAX_ROOMY_NODES, SearchTree } from '../tree.js';
export { easierVerdictOf } from './easier.js';
export { after, wins } from './lines.js';
export { nextPositions, oracleVerdict } from './oracle.js';
export { randomPosition } from './positions.js';
