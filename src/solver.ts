export { type Solution, solve, type SolveOptions } from './solver/solve.js';
