import { spawn } from 'node:child_process';
import { delimiter, resolve } from 'node:path';

/** Runs a program, the project's own first, and ends this process too if it fails. */
export function run(program, args, environment = {}) {
  const PATH = resolve('node_modules/.bin') + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, ...environment };
  // On Windows, npm and the packages' programs are batch files, which only a shell can start.
  const onWindows = process.platform === 'win32';
  const words = onWindows ? args.map((word) => `"${word.replaceAll('"', '\\"')}"`) : args;
  const child = spawn(program, words, { stdio: 'inherit', env, shell: onWindows });
  return new Promise((done, fail) => {
    child.on('error', fail);
    child.on('exit', (code) => {
      if (code === 0) return done();
      console.error(`\nFailed: ${program} ${args.join(' ')}`);
      process.exit(code ?? 1);
    });
  });
}
