// The property tests in src/ again, with other random cases than their fixed seed gives.
import { randomInt } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import unit from '../unit.config.js';

// Vitest reads this file once for each project.
if (!process.env.PROPERTY_SEED) {
  process.env.PROPERTY_SEED = String(randomInt(2, 2 ** 31));
  console.log(`To repeat this run: PROPERTY_SEED=${process.env.PROPERTY_SEED} npm run test:unit`);
}

const isSeeded = (path: string) => /forAll|seedsUntil|PROPERTY_SEED|describeAgreement/.test(readFileSync(path, 'utf8'));
const tests = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.test.ts'));

export default { test: { ...unit.test, exclude: tests.filter((path) => !isSeeded(`src/${path}`)) } };
