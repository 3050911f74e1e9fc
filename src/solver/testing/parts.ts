// What bundled.ts bundles.
export { BestFirst } from '../packed/best-first.js';
export { advise } from '../estimate/advise.js';
export { planFor } from '../estimate/measure.js';
export { findGradedSeed } from '../seeds/grading.js';
export { dailySeed, findDailySeed, findWinnableSeed } from '../seeds/daily.js';
export { withFreeRuns } from '../packed/easier-games.js';
export { workOn } from '../jobs.js';
export { packedSearch } from '../packed/packed-search.js';
export { pack, unpack } from '../packed/packing.js';
export { plainSearch } from '../plain/plain-search.js';
export { runToEnd } from '../../base/slices.js';
export { findsWin, search, solve } from '../solve.js';
export { tidy } from '../packed/tidy.js';
export { MAX_ROOMY_NODES, SearchTree } from '../packed/tree.js';
export { easierVerdictOf } from './easier.js';
export { after, wins } from './lines.js';
export { nextPositions, oracleVerdict } from './oracle.js';
export { randomPosition } from './positions.js';
