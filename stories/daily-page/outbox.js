// A win stays in the outbox until the server has given its verdict, over failures and later visits.
const STORAGE_NAME = 'daily-demon-outbox';
const PATIENCE_MS = 10_000;
const RETRY_MS = 15_000;

function readOutbox() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_NAME)) ?? {};
  } catch {
    return {};
  }
}

/** Each unsent save, by its date. */
const outbox = readOutbox();
let timer;

function keep(date, save) {
  outbox[date] = save;
  try {
    // Another tab may have a win waiting too.
    localStorage.setItem(STORAGE_NAME, JSON.stringify({ ...readOutbox(), [date]: save }));
  } catch {
    // Without storage it is kept for as long as the page is open.
  }
}

/** The server's verdict, or nothing if it could not give one. */
async function post(date, save) {
  try {
    const response = await fetch('wins', {
      method: 'POST',
      body: JSON.stringify({ date, save }),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return response.ok || [400, 413, 422].includes(response.status) ? (await response.json()).message : undefined;
  } catch {
    return undefined;
  }
}

/** Sends every win that is waiting, and tries again later if any is left. */
export async function sendWaiting(tell) {
  clearTimeout(timer);
  for (const [date, save] of Object.entries(outbox).filter(([, each]) => each)) {
    const verdict = await post(date, save);
    tell(verdict ?? 'Your win could not be sent yet. It is kept, and will be sent again.', date);
    if (verdict) keep(date, undefined);
  }
  if (Object.values(outbox).some(Boolean)) timer = setTimeout(() => sendWaiting(tell), RETRY_MS);
}

export function sendWin(date, save, tell) {
  keep(date, save);
  return sendWaiting(tell);
}
