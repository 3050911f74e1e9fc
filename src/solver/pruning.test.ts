import { describeAgreement } from './testing/agreement.js';
import { PATIENT, ROUNDS } from './testing/rounds.js';

// tests/full/solver.test.ts asks for many more.
describeAgreement(ROUNDS, PATIENT);
