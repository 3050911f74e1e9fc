// Gives each find its id, level and theme, and chooses a varied set.
import * as engine from '../../src/engine.js';
import { fingerprint } from '../../src/saves/fingerprint.js';
import { findIdea, THEMES, turnsOf } from '../../www/puzzles/themes.js';
import type { Find } from './find.js';

export interface Puzzle {
  id: string;
  level: number;
  theme: string;
  position: string;
  goal: string;
  maxMoves: number;
  solution: string;
}

const ID_LENGTH = 6;
/** For levels 2 to 5: the model player solves a puzzle of that level in less than one try of so many. */
const ODDS = [30, 100, 400, 2000];
/** An idea that comes up only after so many moves is not what makes the puzzle. */
const IDEA_WITHIN = 3;
const FOR_EACH_LEVEL = 220;

/** It is made of the puzzle itself, so it can never come to mean another. */
export const idOf = ({ position, goal, maxMoves }: Pick<Puzzle, 'position' | 'goal' | 'maxMoves'>): string =>
  fingerprint([position, goal, maxMoves].join()).slice(-ID_LENGTH);

/** The idea that comes first, among those whose sentence is true of every solution, whichever the player finds. */
function themeOf(position: string, solutions: string[]): string | undefined {
  const lines = solutions.map((solution) => turnsOf(engine, { position, solution }));
  const ideas = Object.keys(THEMES).flatMap((theme) => {
    const [idea, ...others] = lines.map((turns) => findIdea(theme, turns));
    return idea && others.every((other) => other?.sentence === idea.sentence) ? { theme, at: idea.at } : [];
  });
  return ideas.filter(({ at }) => at < IDEA_WITHIN).sort((one, other) => one.at - other.at)[0]?.theme;
}

/** Gives nothing for a find that has no idea to explain. */
export function describe(find: Find): Puzzle[] {
  const [position, solutions] = [engine.formatPosition(find.position), find.solutions.map(engine.formatMoves)];
  const theme = themeOf(position, solutions);
  const level = 1 + ODDS.filter((odds) => find.chance < 1 / odds).length;
  const task = { position, goal: find.goal, maxMoves: find.solutions[0].length };
  return theme ? [{ id: idOf(task), level, theme, ...task, solution: solutions[0] }] : [];
}

/** One puzzle at most from each deal. Round after round, each level takes one more of each theme. */
export function choose(deals: Puzzle[][]): Puzzle[] {
  let unused = deals;
  const chosen: Puzzle[] = [];
  for (let count = -1; chosen.length > count;) {
    count = chosen.length;
    for (const level of [5, 4, 3, 2, 1]) {
      for (const theme of Object.keys(THEMES)) {
        if (chosen.filter((each) => each.level === level).length === FOR_EACH_LEVEL) continue;
        const fitting = unused.flat().filter((each) => each.level === level && each.theme === theme);
        // Emptying the reserve is by far the rarer goal.
        const puzzle = fitting.find(({ goal }) => goal === 'reserve') ?? fitting.at(0);
        if (!puzzle) continue;
        unused = unused.filter((deal) => !deal.includes(puzzle));
        chosen.push(puzzle);
      }
    }
  }
  return chosen.sort((one, other) => (one.id < other.id ? -1 : 1));
}
