import { readdirSync } from 'node:fs';
import type { TestProject } from 'vitest/node';
import { CHECKOUT, Project } from './project.js';

/** Packs the built checkout once, before any test reads dist/: npm 10 rebuilds it even when told to run no scripts. */
export default async function pack({ provide }: TestProject) {
  const shelf = new Project();
  await shelf.npm('pack', CHECKOUT, '--ignore-scripts');
  provide('tarball', shelf.path(readdirSync(shelf.folder)[0]));
  return () => shelf.remove();
}
