import { type FunctionalComponent, h } from '@stencil/core';
import { sameRules } from '../../../engine/rules.js';
import type { Overview } from '../../../game/panels/my-games.js';
import type { PanelOf } from '../../../game/panels/panel.js';
import type { WholeAttempt } from '../../../journal/history.js';
import { noStatistics } from '../../../journal/tally.js';
import { variantOf } from '../../../settings/settings.js';
import { OUTCOME_TEXTS, rowOf } from '../../../table/text/game-list.js';
import { describeHouseRules } from '../../../table/text/rules.js';
import { describeTotal, mainFigures, nameRecord } from '../../../table/text/statistics.js';
import { Button } from './button';
import { Calendar } from './calendar';
import type { ViewProps } from './props.js';
import { Balance, FullRecord, RecordTiles } from './statistics';

type GamesPanel = PanelOf<'games'>;
type PartProps = ViewProps & { overview: Overview; panel: GamesPanel; edit: (changes: Partial<GamesPanel>) => void };

const MORE_GAMES = 20;

/** The rules in force come first, played or not. */
const Statistics: FunctionalComponent<PartProps> = ({ words, snapshot, overview: { records }, panel, edit }) => {
  const { rules } = snapshot.state.position;
  const current = records.find((record) => sameRules(record.rules, rules)) ?? noStatistics(rules);
  const { showsStatistics } = panel;
  const total = describeTotal(words, records, current);
  const houseRules = variantOf(rules) ? '' : describeHouseRules(words, rules);
  return (
    <section class="statistics">
      <div class="section-heading">
        <h3>{showsStatistics ? words.text('statistics') : nameRecord(words, current)}</h3>
        <button
          class="button button-link"
          part="button"
          aria-expanded={String(showsStatistics)}
          onClick={() => edit({ showsStatistics: !showsStatistics })}
        >
          {words.text('allStatistics')}
        </button>
      </div>
      {showsStatistics
        ? [current, ...records.filter((record) => record !== current)].map((record) => (
            <FullRecord words={words} record={record} />
          ))
        : [
            houseRules && <small key={houseRules}>{houseRules}</small>,
            <RecordTiles words={words} figures={mainFigures(words, current)} />,
            <Balance words={words} record={current} />,
          ]}
      {total && (
        <p key={total} class="total">
          {total}
        </p>
      )}
    </section>
  );
};

const Row: FunctionalComponent<ViewProps & { game: WholeAttempt }> = ({ words, snapshot, game, send }) => {
  const { title, outcome, detail, rivalry, buttons } = rowOf(words, snapshot, game);
  return (
    <li key={game.attempt.path}>
      <div class="listed-game" role="group" aria-label={title}>
        <b>{title}</b>
        <small>
          <span class={`outcome outcome-${outcome}`}>{words.text(OUTCOME_TEXTS[outcome])}</span> {detail}
        </small>
        {rivalry && <small key={rivalry}>{rivalry}</small>}
        <div class="buttons">
          {buttons.map(({ label, intent }) => (
            <Button
              key={label}
              kind={'use' in intent && intent.use === 'playOn' ? 'primary' : 'plain'}
              label={label}
              onPress={() => send(intent)}
            />
          ))}
        </div>
      </div>
    </li>
  );
};

const Recent: FunctionalComponent<PartProps> = (props) => {
  const { words, overview, panel, edit } = props;
  const { games } = overview;
  return (
    <section class="recent">
      <h3>{words.text('recentGames')}</h3>
      {games.length ? (
        <ol>
          {games.slice(0, panel.listed).map((game) => (
            <Row {...props} game={game} />
          ))}
        </ol>
      ) : (
        <p>{words.text('noGames')}</p>
      )}
      {games.length > panel.listed && (
        <Button label={words.text('showMore')} onPress={() => edit({ listed: panel.listed + MORE_GAMES })} />
      )}
    </section>
  );
};

export const Games: FunctionalComponent<ViewProps & { panel: GamesPanel }> = (given) => {
  const { words, panel, send } = given;
  const { overview } = panel;
  if (!overview) return <p class="message-thinking">{words.text('thinking')}</p>;
  const edit = (changes: Partial<GamesPanel>): void => send({ type: 'editPanel', changes });
  const props = { ...given, overview, edit };
  return (
    <div key="games" class="games">
      <div>
        <Statistics {...props} />
        <Calendar {...given} calendar={overview.calendar} panel={panel} edit={edit} />
      </div>
      <Recent {...props} />
    </div>
  );
};
