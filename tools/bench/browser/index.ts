import { Site } from '../../../tests/support/site.js';
import { THROTTLING } from './lab.js';
import * as chessground from './chessground.js';
import * as journal from './journal.js';
import * as load from './load.js';
import * as smoothness from './smoothness.js';

const measures = { ...chessground, ...smoothness, ...load, ...journal };

/** Measures the built element in Chromium, beside chessground or an empty page. The arguments may name some of the measures. */
export async function run(wanted: string[]): Promise<void> {
  const unknown = wanted.find((name) => !(name in measures));
  if (unknown) throw new Error(`There is no measure "${unknown}"; there are ${Object.keys(measures).join(', ')}.`);
  const site = await Site.start();
  console.log(`Chromium ${site.browser.version()}, 390×844; clock times are at ${THROTTLING}× CPU throttling\n`);
  console.log('| Measure | Game | Beside it | Ratio |\n| --- | --- | --- | --- |');
  for (const name of wanted.length ? wanted : Object.keys(measures)) {
    for (const [measure, game, empty = '', ratio = ''] of await measures[name](site))
      console.log(`| ${measure} | ${game} | ${empty} | ${ratio} |`);
  }
  await site.close();
}
