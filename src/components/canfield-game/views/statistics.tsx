import { type FunctionalComponent, h } from '@stencil/core';
import type { Overview } from '../../../game/panels/my-games.js';
import type { Words } from '../../../lang/words.js';
import { describeHouseRules } from '../../../table/text/rules.js';
import { formatAmount } from '../../../table/text/speech.js';
import { nameRecord, overallFigures, type RecordFigure, unassistedFigures } from '../../../table/text/statistics.js';

export const RecordTiles: FunctionalComponent<{ words: Words; figures: RecordFigure[] }> = ({ words, figures }) => (
  <dl class="record">
    {figures.map(([name, value]) => (
      <div>
        <dt>{words.text(name)}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

interface RecordProps {
  words: Words;
  record: Overview['records'][number];
}

export const Balance: FunctionalComponent<RecordProps> = ({ words, record }) =>
  record.balance !== undefined && (
    <p class="balance">
      {words.text('balanceUnder', { rules: nameRecord(words, record) })} <b dir="ltr">{formatAmount(record.balance)}</b>
    </p>
  );

export const FullRecord: FunctionalComponent<RecordProps> = ({ words, record }) => (
  <section>
    <h4>{nameRecord(words, record)}</h4>
    <small>{describeHouseRules(words, record.rules)}</small>
    <RecordTiles words={words} figures={overallFigures(words, record)} />
    {record.won > 0 && [
      <h5>{words.text('unassisted')}</h5>,
      <RecordTiles words={words} figures={unassistedFigures(record)} />,
    ]}
    <Balance words={words} record={record} />
  </section>
);
