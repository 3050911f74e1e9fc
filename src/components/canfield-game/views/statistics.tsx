import { type FunctionalComponent, h } from '@stencil/core';
import { type Rules, sameRules } from '../../../engine/rules.js';
import type { TextKey, Words } from '../../../lang/words.js';
import { noStatistics, type Statistics } from '../../../records/statistics.js';
import { describeHouseRules } from '../../../table/rule-texts.js';
import { formatTime } from '../../../table/speech.js';

const Entry: FunctionalComponent<{ words: Words; entry: Statistics }> = ({ words, entry }) => {
  const { rules, played, won, currentStreak, bestStreak, bestTimeMs, fewestMoves } = entry;
  const figures: [TextKey, number | string | null][] = [
    ['played', played],
    ['wins', won],
    ['currentStreak', currentStreak],
    ['bestStreak', bestStreak],
    ['bestTime', bestTimeMs === null ? null : formatTime(bestTimeMs)],
    ['fewestMoves', fewestMoves],
  ];
  return (
    <div>
      <h3>
        {words.text('drawCount', { count: rules.draw })} <small>{describeHouseRules(words, rules)}</small>
      </h3>
      <dl class="record">
        {figures.map(([name, value]) => (
          <div>
            <dt>{words.text(name)}</dt>
            <dd>{value ?? '–'}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
};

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
