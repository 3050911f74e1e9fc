// npm run bench -- [part] [its arguments]

const parts: Record<string, () => Promise<{ run(args: string[]): Promise<void> }>> = {
  solver: () => import('./solver.js'),
  shares: () => import('./shares.js'),
  browser: () => import('./browser/index.js'),
};

const args = process.argv.slice(2);
const name = Object.hasOwn(parts, args[0]) ? args.shift()! : 'solver';
await (await parts[name]()).run(args);
