// npm run bench -- [part] [its arguments]

const parts: Record<string, () => Promise<{ run(args: string[]): Promise<void> }>> = {
  solver: () => import('./solver.js'),
  shares: () => import('./shares.js'),
  daily: () => import('./daily.js'),
  advice: () => import('./advice.js'),
  tips: () => import('./tips.js'),
  cards: () => import('./cards.js'),
  grades: () => import('./grades.js'),
  review: () => import('./review.js'),
  waits: () => import('./waits.js'),
  browser: () => import('./browser/index.js'),
};

const args = process.argv.slice(2);
const namesPart = Object.hasOwn(parts, args[0]);
const part = await parts[namesPart ? args[0] : 'solver']();
await part.run(namesPart ? args.slice(1) : args);
