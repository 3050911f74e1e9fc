// `solve` for each line of its input.
import { createInterface } from 'node:readline';
import { SingleBar } from 'cli-progress';
import { quote } from '../../base/errors.js';
import { parseCard } from '../../engine/text.js';
import type { Answer, Question } from './answer.js';
import { Pool } from './pool.js';

/** Reading waits when so many lines are unanswered. That bounds the memory, and one slow deal holds up no other. */
const MOST_AHEAD = 10_000;

/** A deck written a card to a line would otherwise pass for 52 seeds. */
const refuseLoneCard = (text: string): Answer | undefined =>
  parseCard(text) && { error: `${quote(text.trim())} is one card. Put a whole deck on one line.` };

/** Gives the answers in the order of the lines, each as soon as it can. Blank lines have none. */
export async function answerLines(
  terms: Omit<Question, 'text'>,
  onAnswer: (answer: Answer, line: number) => void,
): Promise<void> {
  const pool = new Pool();
  // It writes to stderr, and only if that is a terminal.
  const bar = new SingleBar({
    format: '{bar} {value} of {total}',
    clearOnComplete: true,
    linewrap: true,
    forceRedraw: true,
  });
  const showsBar = process.stderr.isTTY && !process.stdin.isTTY;
  const told: Promise<void>[] = [];
  let [line, total] = [0, 0];
  const tell = async (number: number, coming: Answer | Promise<Answer>, before?: Promise<void>): Promise<void> => {
    const [answer] = await Promise.all([coming, before]);
    // The bar's row is given to the answer, and the bar is drawn again beneath it.
    if (showsBar) process.stderr.write('\r\x1b[K');
    onAnswer(answer, number);
    bar.increment();
  };
  if (showsBar) bar.start(0, 0);
  try {
    for await (const text of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      line++;
      if (!text.trim()) continue;
      bar.setTotal(++total);
      told.push(tell(line, refuseLoneCard(text) ?? pool.ask({ ...terms, text }), told.at(-1)));
      if (told.length > MOST_AHEAD) await told.shift();
    }
    await told.at(-1);
  } finally {
    bar.stop();
    await pool.close();
  }
}
