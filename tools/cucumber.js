// Runs the rule book once for each driver named on the command line, side by side.
import { run } from './run.js';

await Promise.all(
  process.argv
    .slice(2)
    .map((driver) =>
      run('cucumber-js', [
        ...['--world-parameters', JSON.stringify({ driver })],
        ...['--format', 'summary', '--format', `html:.build/reports/rule-book-${driver}.html`],
      ]),
    ),
);
