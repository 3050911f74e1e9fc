/** Multiplies the cases of the property tests: SOLVER_ROUNDS=50 looks much harder. */
export const ROUNDS = Number(process.env.SOLVER_ROUNDS ?? 1);

/** Far more than any test needs, even on a busy machine. */
export const PATIENT = { timeout: ROUNDS * 120_000 };
