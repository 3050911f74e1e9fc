import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import type { Command } from 'commander';
import { CanfieldError } from '../../base/errors.js';
import { addRuleOptions, chosenRules, type RuleOptions } from '../rule-options.js';
import { parseSeconds } from '../seconds.js';
import { type Answer, answer, type Question } from './answer.js';
import { answerLines } from './lines.js';
import { blankTally, formatJson, formatTally, formatText, outcomeOf } from './report.js';

const COULD_NOT_READ = 2;

interface Options extends RuleOptions {
  json?: boolean;
  timeout: number;
}

/** Any text is a seed, so a file's name or a row of seeds would get a verdict on cards that nobody meant. */
function answerWords(words: string[], terms: Omit<Question, 'text'>): Answer {
  const text = words.join(' ');
  if (extname(text) && existsSync(text)) return { error: `To solve what a file holds, write: solve < ${text}` };
  const found = answer({ ...terms, text });
  return words.length > 1 && 'seed' in found && found.seed === text
    ? { error: 'Give several seeds as lines of input, or put one seed with spaces in quotes.' }
    : found;
}

async function run(words: string[], options: Options): Promise<void> {
  const terms = { rules: chosenRules(options), timeLimitMs: 1000 * options.timeout, isInWords: !options.json };
  const tally = blankTally();
  const print = (found: Answer, line?: number): void => {
    tally[outcomeOf(found)]++;
    if (options.json) console.log(formatJson(found));
    else if (!('error' in found)) console.log(formatText(found, line));
    if (!('error' in found)) return;
    console.error(line ? `Line ${line}: ${found.error}` : found.error);
    process.exitCode = COULD_NOT_READ;
  };
  if (words.length) return print(answerWords(words, terms));

  if (process.stdin.isTTY) {
    console.error('Type a seed, a deck, a position, a save or a link on each line. Ctrl-D ends.');
  }
  // A reader such as `head` has seen enough.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
  await answerLines(terms, print);
  const count = Object.values(tally).reduce((sum, each) => sum + each);
  if (!count) throw new CanfieldError('There is nothing to solve: give the text, or lines of input.');
  if (count > 1) (options.json ? console.error : console.log)(formatTally(tally));
}

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('tell whether cards can be won, and how')
    .argument('[text...]', 'a seed, a deck, a position, a save or a link; without it, one on each line of the input')
    .option('--json', 'write {verdict, moves} on each line, or {chance, moves} if cards are unknown')
    .showHelpAfterError('For example: canfield-game solve --rules draw:1 21');
  addRuleOptions(command)
    .option('--timeout <seconds>', 'how long to search each deal', parseSeconds, 30)
    .addHelpText(
      'after',
      `
Examples:
  canfield-game solve 21
  canfield-game solve "12? 7H 5C 8S QC 3D 10D 34?"    ? is a card that you do not know
  seq 1000 | canfield-game solve --variant rainfall   ends with the share that can be won

A deck is in dealing order: 13 cards to the reserve, the foundation, the four columns, and the stock.
A save or a link keeps its own rules. The status is 0 whatever the verdict, and 2 if any text cannot be read.
The package has the manual in docs/solve.md.`,
    )
    .action(run);
}
