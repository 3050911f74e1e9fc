import type { Subject } from '../../src/game/panels/share.js';
import type { Use, Wish } from '../drivers/panels.js';
import type { Example, StepDefinition } from './example.js';
import { expectSame } from './expect.js';

/** The local date so many days ago. Sweden writes its dates as 2026-12-01. */
function daysAgo(count: number): string {
  const date = new Date();
  date.setDate(date.getDate() - count);
  return date.toLocaleDateString('sv');
}

async function deal(example: Example, wish: Wish): Promise<void> {
  await (await example.table()).panels.choose(wish, true);
  await example.noteDeal();
}

const takingUp = (words: string, use: Use): StepDefinition => ({
  pattern: `I press ${words} on my game of {int} move(s)`,
  async act(example, moves: number) {
    const place = (await example.driver.history()).findIndex((game) => game.moves === moves);
    if (place < 0) throw new Error(`No game has ${moves} moves.`);
    await example.driver.panels.takeUp(use, place);
    await example.noteDeal();
  },
});

const sharing = (words: string, subject: Subject): StepDefinition => ({
  pattern: `I share ${words}`,
  async act(example) {
    example.shared = await (await example.table()).panels.share(subject);
  },
});

async function paste(example: Example, text: string): Promise<void> {
  await (await example.table()).panels.paste(text);
  await example.noteDeal();
}

const ofDay = (words: string, ago: number): StepDefinition => ({
  pattern: `${words} deal is on the table`,
  check: ({ day }) => expectSame('the day of the deal', day, daysAgo(ago)),
});

/** New game, My games and Share. */
export const PANEL_STEPS: StepDefinition[] = [
  { pattern: 'I deal a game of draw {int}', act: (example, draw: 1 | 3) => deal(example, { draw }) },
  { pattern: "I deal today's deal", act: (example) => deal(example, { kind: 'today' }) },
  { pattern: 'I deal an easy game', act: (example) => deal(example, { kind: 'easy' }) },
  {
    pattern: 'I choose draw {int}, but do not deal',
    act: ({ driver }, draw: 1 | 3) => driver.panels.choose({ draw }, false),
  },
  { pattern: 'I pick yesterday in the calendar', act: ({ driver }) => driver.panels.pickDay(daysAgo(1)) },
  takingUp('Resume', 'playOn'),
  takingUp('Try again', 'deal'),
  sharing('this deal', 'shareDeal'),
  sharing('this position', 'sharePosition'),
  sharing('my result', 'shareResult'),
  { pattern: 'I paste {string}', act: paste },
  {
    pattern: 'I paste it inside a chat message',
    act: (example) => paste(example, `Hi! Try this one: ${example.shared} – good luck.`),
  },
  {
    pattern: 'I try to paste {string}',
    async act(example, text: string) {
      example.pasteFault = await (await example.table()).panels.pasteInVain(text);
    },
  },

  {
    pattern: 'Share refuses it with {string}',
    check({ example: { pasteFault } }, text: string) {
      if (!pasteFault.includes(text)) throw new Error(`Share says "${pasteFault}"`);
    },
  },
  ofDay("today's", 0),
  ofDay("yesterday's", 1),
  {
    pattern: 'the shared text begins:',
    check({ example }, start: string) {
      const timeless = example.shared.replace(/\d+:\d\d/, '0:00');
      expectSame('the start of the text', timeless.slice(0, start.length), start.replace(/\d+:\d\d/, '0:00'));
    },
  },
];
