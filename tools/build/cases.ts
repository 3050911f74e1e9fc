// Plays the rule book's examples, and gives each deal and move as a request with its reply.
import type { Driver } from '../../features/drivers/driver.js';
import { type Recorded, Recorder } from '../../features/drivers/recorder.js';
import { HELP_STEPS } from '../../features/steps/help.js';
import { Example } from '../../features/steps/index.js';
import { answerInFull, type Case, dealRequest, playRequest, type Request } from '../../src/command/conform/protocol.js';
import { type Move, playLegal } from '../../src/engine/moves.js';
import type { Step } from '../../src/engine/position.js';
import type { Chapter, Line } from '../../stories/book/content.js';
import { match, perform } from '../../stories/book/perform.js';
import { readChapter } from '../../stories/config/chapters.js';
import { chapterFiles, partOf, PARTS } from '../../stories/config/parts.js';

/** An auto finish, as the moves that it stands for. */
function* movesOfFinish({ before, result }: Recorded): Generator<Request> {
  for (const { cards, to } of (result as Step[]).filter(({ cause }) => cause === 'player')) {
    const move: Move = to.startsWith('foundation')
      ? { type: 'play', card: cards[0], to: 'foundation' }
      : { type: 'draw' };
    yield playRequest(before, move);
    before = playLegal(before, move).position;
  }
}

function requestsOf(recorded: Recorded): Request[] {
  const { action, before, result } = recorded;
  if (action.type === 'finish') return [...movesOfFinish(recorded)];
  // A move to the reserve cannot be written as a request.
  const isMove = (action.type === 'draw' || action.type === 'play') && result !== 'not-a-destination';
  return isMove ? [playRequest(before, action as Move)] : [];
}

/** Throws if a Then line is false, so no case can disagree with its example. */
export async function requestsIn(lines: Line[]): Promise<Request[]> {
  if (lines.some((line) => HELP_STEPS.includes(match(line).step))) return [];
  const recorder = new Recorder();
  const example = new Example(recorder as unknown as Driver);
  for (const line of lines) await perform(example, line);
  example.end();
  const { opening, record } = recorder;
  const deals = opening && 'deck' in opening ? [dealRequest(opening.deck, opening.rules)] : [];
  return [...deals, ...record.flatMap(requestsOf)];
}

/** The chapters about the element's own features ask nothing of an engine. */
export const engineChapters = (): Chapter[] =>
  chapterFiles()
    .filter((file) => partOf(file) !== PARTS.game)
    .map((file) => readChapter(file).content);

export async function makeCases(): Promise<Case[]> {
  const cases: Case[] = [];
  for (const { name: chapter, rules } of engineChapters()) {
    for (const { name: rule, figures } of rules) {
      for (const { name: example, steps } of figures.flatMap((figure) => figure.cases)) {
        const requests = await requestsIn(steps).catch((cause: Error) => {
          throw new Error(`In "${chapter}", the example "${example}" fails. ${cause.message}`, { cause });
        });
        cases.push(...requests.map((request) => ({ chapter, rule, example, request, reply: answerInFull(request) })));
      }
    }
  }
  return cases;
}
