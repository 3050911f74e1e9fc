// Builds the package into dist/: Stencil, then esbuild.
import { execSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { bundleElement, bundleLanguages, bundleLibraries } from './bundles.js';
import { bundleCommand } from './command.js';
import { completeManifest } from './manifest.js';

rmSync('dist', { recursive: true, force: true });
// --ci turns Stencil's telemetry off.
execSync('npx --no -- stencil build --ci', { stdio: 'inherit' });
await Promise.all([bundleElement(), bundleLibraries(), bundleLanguages(), completeManifest(), bundleCommand()]);
writeFileSync('dist/puzzles.json', JSON.stringify(JSON.parse(readFileSync('www/puzzles/puzzles.json', 'utf8'))));
