import '../package/canfield-game.js';
import { openDays } from './calendar.js';

const game = document.querySelector('canfield-game');
const [archive, share, news] = ['archive', 'share', 'news'].map((id) => document.getElementById(id));

const longDate = (date) => new Date(date).toLocaleDateString('en-GB', { dateStyle: 'full', timeZone: 'UTC' });

/** It names no card and no move, so it spoils nothing. */
function resultText({ moves, elapsedMs, counts }) {
  const minutes = Math.ceil(elapsedMs / 60_000);
  const undos = '↩'.repeat(counts.undos) || 'no undos';
  return `The Daily Demon, ${game.date}: ♠♥♣♦ in ${moves} moves and ${minutes} min, ${undos}`;
}

async function submit() {
  const body = JSON.stringify({ date: game.date, save: await game.save() });
  try {
    const response = await fetch('wins', { method: 'POST', body });
    news.textContent = (await response.json()).message;
  } catch {
    news.textContent = 'Your win could not be sent.';
  }
}

archive.append(...openDays().map((date) => new Option(longDate(date), date)));
game.date = archive.value;
archive.addEventListener('change', () => {
  game.date = archive.value;
  news.textContent = '';
});

game.addEventListener('canfield-win', ({ detail }) => detail.first && submit());

share.addEventListener('click', async () => {
  const text = resultText(await game.getState());
  news.textContent = text;
  await navigator.clipboard.writeText(text);
  news.textContent = `Copied: ${text}`;
});
