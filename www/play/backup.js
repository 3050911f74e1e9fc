/** One byte more than the game accepts, so that a huge file is refused without being read. */
const MOST_BYTES = 128 * 2 ** 20 + 1;

/** An editor may have saved the file as UTF-16, which its first two bytes then say. */
async function textOf(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const encodings = { '255,254': 'utf-16le', '254,255': 'utf-16be' };
  return new TextDecoder(encodings[bytes.slice(0, 2)]).decode(bytes);
}

/** The game's errors are written for programmers. */
function explain({ message }) {
  console.warn(message);
  if (/storage cannot/.test(message)) return 'The browser’s storage is full or blocked.';
  if (/over the limit/.test(message)) return 'It is too large.';
  if (/version/.test(message)) return 'This backup is damaged, or was made by a newer version of the game.';
  return 'This file is not a Canfield backup, or part of it is missing.';
}

/** Makes the two buttons save the player's records as a file, and add those of a file to them. */
export function offerBackups(game) {
  const [save, restore, picker, news] = ['save-backup', 'restore-backup', 'backup-file', 'backup-news'].map((id) =>
    document.getElementById(id),
  );

  save.addEventListener('click', async () => {
    news.textContent = 'Saving…';
    try {
      const href = URL.createObjectURL(new Blob([await game.exportRecords()], { type: 'application/json' }));
      // Sweden writes its dates as 2026-12-01.
      const download = `canfield-backup-${new Date().toLocaleDateString('sv')}.json`;
      Object.assign(document.createElement('a'), { href, download }).click();
      news.textContent = `Look for ${download} among your downloads.`;
    } catch (error) {
      news.textContent = `No backup was saved. ${explain(error)}`;
    }
  });

  restore.addEventListener('click', () => picker.click());
  picker.addEventListener('change', async () => {
    const [file] = picker.files;
    if (!file) return;
    news.textContent = 'Restoring…';
    try {
      await game.importRecords(await textOf(file));
      news.textContent = 'Restored. The games in the backup are now in My games.';
    } catch (error) {
      news.textContent = `Nothing was restored, and your games are as they were. ${explain(error)}`;
    }
    // Picking the same file again must count as a change.
    picker.value = '';
  });
}
