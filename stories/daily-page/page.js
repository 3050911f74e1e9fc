import '../package/canfield-game.js';
import { openDays } from './calendar.js';
import { sendWaiting, sendWin } from './outbox.js';

const game = document.querySelector('canfield-game');
const [archive, streak, share, newDay, news] = ['archive', 'streak', 'share', 'new-day', 'news'].map((id) =>
  document.getElementById(id),
);

const OUTCOMES = { won: ' ✓ won', lost: ' – lost', playing: ' – started' };

const longDate = (date) => new Date(date).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** News of another day's game names that day. */
function tell(text, date = game.date) {
  news.textContent = date === game.date ? text : `${longDate(date)}: ${text}`;
}

/** It names no card and no move, so it spoils nothing. */
function resultText({ day, moves, elapsedMs, counts }) {
  const minutes = Math.ceil(elapsedMs / 60_000);
  const undos = '↩'.repeat(counts.undos) || 'no undos';
  return `The Daily Demon, ${day}: ♠♥♣♦ in ${moves} moves and ${minutes} min, ${undos}`;
}

/** Lists the open days, and how the reader has done on each. */
async function showArchive() {
  const { days, currentStreak } = await game.getCalendar();
  const outcomeOn = (date) => OUTCOMES[days.find((day) => day.date === date)?.outcome] ?? '';
  const dates = new Set([...openDays(), game.date]);
  archive.replaceChildren(...[...dates].map((date) => new Option(longDate(date) + outcomeOn(date), date)));
  archive.value = game.date;
  streak.textContent = currentStreak ? `Days won in a row: ${currentStreak}` : '';
}

function turnTo(date) {
  game.date = date;
  if (date === openDays()[0]) newDay.hidden = true;
  tell('');
}

let [today] = openDays();
turnTo(today);
archive.addEventListener('change', () => turnTo(archive.value));
newDay.addEventListener('click', () => turnTo(today));

/** Timers stop while a device sleeps, so the date is also looked at when the reader comes back. */
function checkDay() {
  if (today === openDays()[0]) return;
  [today] = openDays();
  newDay.hidden = false;
  showArchive();
}
setInterval(checkDay, 60_000);
document.addEventListener('visibilitychange', checkDay);
addEventListener('focus', checkDay);

game.addEventListener('canfield-change', ({ detail: { state, kind } }) => {
  share.hidden = state.status !== 'won';
  if (kind === 'deal' || state.moves === 1 || state.status === 'won') showArchive();
});

game.addEventListener('canfield-win', async ({ detail }) => {
  if (detail.first) sendWin(detail.state.day, await game.save(), tell);
});
addEventListener('online', () => sendWaiting(tell));
sendWaiting(tell);

for (const button of document.querySelectorAll('.share')) {
  button.addEventListener('click', async () => {
    const text = resultText(await game.getState());
    try {
      await navigator.clipboard.writeText(text);
      tell(`Copied: ${text}`);
    } catch {
      tell(`Copy this to share it: ${text}`);
    }
  });
}
