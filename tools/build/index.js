// Builds the package into dist/: Stencil, then esbuild.
import { rmSync } from 'node:fs';
import { run } from '../run.js';
import { bundleElement, bundleLanguages, bundleLibraries } from './bundles.js';
import { completeManifest } from './manifest.js';

rmSync('dist', { recursive: true, force: true });
// --ci turns Stencil's telemetry off.
await run('stencil', ['build', '--ci']);
await Promise.all([bundleElement(), bundleLibraries(), bundleLanguages(), completeManifest()]);
