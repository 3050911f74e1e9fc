// The tests in src/ again, with other random cases than their fixed seed gives.
import { randomInt } from 'node:crypto';
import unit from '../unit.config.js';

// Vitest reads this file once for each project.
if (!process.env.PROPERTY_SEED) {
  process.env.PROPERTY_SEED = String(randomInt(2, 2 ** 31));
  console.log(`To repeat this run: PROPERTY_SEED=${process.env.PROPERTY_SEED} npm run test:unit`);
}

export default unit;
