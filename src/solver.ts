export { dailySeed } from './solver/daily.js';
export { type Solution, solve, type SolveOptions } from './solver/solve.js';
