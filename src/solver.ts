export { type Advice, advise, type AdviseOptions } from './solver/estimate/advise.js';
export { analyse, type AnalyseOptions } from './solver/estimate/analyse.js';
export { dailySeed } from './solver/seeds/daily.js';
export { type Solution, solve, type SolveOptions } from './solver/solve.js';
