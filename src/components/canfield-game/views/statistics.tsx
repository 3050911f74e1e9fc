import { formatRules } from '../../../engine/rules.js';
import { noStatistics } from '../../../game/statistics.js';
import type { TextKey } from '../../../lang/words.js';
import { describeHouseRules } from '../../../table/rule-texts.js';
import { formatTime } from '../../../table/speech.js';
import { tag, type View } from '../dom.js';
import type { Presenter } from '../presenter.js';

/** The rules in force come first, played or not. */
export function statisticsView({ words, position, controller }: Presenter): View[] {
  const all = controller.keeper.records.statistics();
  const current =
    all.find(({ rules }) => formatRules(rules) === formatRules(position.rules)) ?? noStatistics(position.rules);
  return [...new Set([current, ...all])].map(
    ({ rules, played, won, currentStreak, bestStreak, bestTimeMs, fewestMoves }) => {
      const figures = {
        played,
        wins: won,
        currentStreak,
        bestStreak,
        bestTime: bestTimeMs === null ? null : formatTime(bestTimeMs),
        fewestMoves,
      };
      return (
        <div>
          <h3>
            {words.text('drawCount', { count: rules.draw })} <small>{describeHouseRules(words, rules, true)}</small>
          </h3>
          <dl class="record">
            {Object.entries(figures).map(([name, value]) => (
              <div>
                <dt>{words.text(name as TextKey)}</dt>
                <dd>{value ?? '–'}</dd>
              </div>
            ))}
          </dl>
        </div>
      );
    },
  );
}
