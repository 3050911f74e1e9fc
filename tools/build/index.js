// Builds the package into dist/.
import { rmSync } from 'node:fs';
import { run } from '../run.js';
import { bundleElement } from './element.js';
import { bundleLanguages } from './languages.js';
import { bundleLibraries } from './libraries.js';
import { completeManifest } from './manifest.js';
import { writeTypes } from './types.js';

rmSync('dist', { recursive: true, force: true });
await run('stencil', ['build']);
await bundleLibraries();
await bundleLanguages();
await completeManifest();
writeTypes();
await bundleElement();
