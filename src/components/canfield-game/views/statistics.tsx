import { type FunctionalComponent, h } from '@stencil/core';
import { type Rules, sameRules } from '../../../engine/rules.js';
import type { Words } from '../../../lang/words.js';
import { noStatistics, type Statistics } from '../../../journal/tally.js';
import { variantOf } from '../../../settings/settings.js';
import { overallFigures, type RecordFigure, unassistedFigures } from '../../../table/record-texts.js';
import { describeHouseRules } from '../../../table/rule-texts.js';
import { nameRules } from '../../../table/variant-texts.js';

const isRelative = (rules: Rules): boolean => (variantOf(rules) ?? 'canfield') !== 'canfield';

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

const Entry: FunctionalComponent<{ words: Words; entry: Statistics }> = ({ words, entry }) => (
  <div>
    <h3>
      {words.join([
        isRelative(entry.rules) && nameRules(words, entry.rules),
        words.text('drawCount', { count: entry.rules.draw }),
      ])}{' '}
      <small>{describeHouseRules(words, entry.rules)}</small>
    </h3>
    <RecordTiles words={words} figures={overallFigures(words, entry)} />
    {entry.won > 0 && [
      <h4>{words.text('unassisted')}</h4>,
      <RecordTiles words={words} figures={unassistedFigures(entry)} />,
    ]}
  </div>
);

interface StatisticsProps {
  words: Words;
  /** The rules in force, which come first, played or not. */
  rules: Rules;
  entries: Statistics[];
}

export const StatisticsList: FunctionalComponent<StatisticsProps> = ({ words, rules, entries }) => {
  const current = entries.find((entry) => sameRules(entry.rules, rules)) ?? noStatistics(rules);
  const others = entries.filter((entry) => entry !== current);
  return [current, ...others].map((entry) => <Entry words={words} entry={entry} />);
};
