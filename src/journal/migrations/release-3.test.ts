// The database and the export of release 3.0 (48224a6), as it wrote them in a browser. Never edit the fixture.
import { beforeEach, expect, test, vi } from 'vitest';
import released from '../../../tests/fixtures/release-48224a6.json';
import { FakeDevice, openPage } from '../../game/testing/page.js';
import { useFakeTime } from '../../game/testing/time.js';
import { settingOf } from '../../settings/settings.js';

useFakeTime(new Date(released.writtenAt));
beforeEach(() => {
  vi.stubEnv('TZ', 'UTC');
  return () => vi.unstubAllEnvs();
});

const HISTORY = released.history.map((game) => ({ ...game, challenge: null }));
const KEPT = { storageKey: 'my site' };

async function stored() {
  const device = new FakeDevice();
  await device.putRows('my site', released.rows);
  return device;
}

async function imported(text = released.exported) {
  const page = await openPage(KEPT);
  await page.call('importRecords', text);
  return (await page.close()).device;
}

test.each([
  ['database', stored],
  ['export', imported],
  ['export, saved again in another encoding,', () => imported(Buffer.from(released.exported).toString('latin1'))],
])('its %s opens whole, with the same balance', async (_, open) => {
  const device = await open();
  const page = await openPage(KEPT, device);
  expect(await page.statistics()).toEqual(released.statistics);
  expect(await page.call('getHistory')).toEqual(HISTORY);
  expect(await page.call('getCalendar')).toEqual(released.calendar);
  expect(page.snapshot.settings).toMatchObject({ hand: 'left', theme: 'dark' });
  await page.close();
  for (const { attributes, state, save, balance } of released.visits) {
    const settings = Object.entries(attributes).map(([name, value]) => [settingOf(name), value]);
    const visit = await openPage(Object.fromEntries(settings), device);
    const name = JSON.stringify(attributes);
    expect([visit.state, await visit.call('save'), visit.errors()], name).toMatchObject([state, save, []]);
    if (balance !== undefined) expect(visit.snapshot.balance, name).toBe(balance);
    await visit.close();
  }
});

test('a garbled seed that no save can mend is refused', async () => {
  const records = JSON.parse(released.exported);
  const [row] = records.attempts.find(({ stage }) => stage === 'given up').rows;
  row.splice(7, 3, 'cr\ufffdme');
  await expect(imported(JSON.stringify(records))).rejects.toThrow('Was the file saved in another encoding?');
});

test('the first visit copies the moves of finished games to where release 3 cannot drop them', async () => {
  const device = await stored();
  await (await openPage({ ...KEPT, seed: 'another' }, device)).close();
  const finished = released.rows.filter(({ entry }) => entry.save && entry.stage !== 'started');
  await device.putRows(
    'my site',
    finished.map(({ key, entry }) => ({ key, entry: { ...entry, save: null } })),
  );
  expect(await (await openPage(KEPT, device)).call('getHistory')).toEqual(HISTORY);
});
