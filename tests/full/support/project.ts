import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

export const CHECKOUT = resolve(import.meta.dirname, '../../..');

/** A stranger's environment: nothing that npm or Vitest has set for this checkout. */
const environment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(NODE_ENV|NODE_PATH|VITEST.*|npm_config_local_prefix)$/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
    .join(delimiter),
};

/** A temporary folder outside the checkout, where nothing resolves unless it was installed. */
export class Project {
  readonly folder = mkdtempSync(join(tmpdir(), 'canfield-game-'));

  path(...parts: string[]) {
    return join(this.folder, ...parts);
  }

  /** Gives what the program printed, or rejects with all of it. */
  run(program: string, ...args: string[]): Promise<string> {
    return new Promise((done, fail) => {
      execFile(program, args, { cwd: this.folder, env: environment }, (error, output) =>
        error ? fail(new Error(`${error.message}\n${output}`)) : done(output),
      );
    });
  }

  npm(...args: string[]) {
    return this.run('npm', ...args, '--prefer-offline', '--no-audit', '--no-fund');
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
