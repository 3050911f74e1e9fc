import { type FunctionalComponent, h } from '@stencil/core';
import { sameRules } from '../../../engine/rules.js';
import type { Overview } from '../../../game/state.js';
import type { Attempt } from '../../../journal/attempt.js';
import { noStatistics } from '../../../journal/tally.js';
import { variantOf } from '../../../settings/settings.js';
import { describeHouseRules } from '../../../table/rule-texts.js';
import type { Dialog } from '../../../table/dialogs.js';
import { OUTCOME_TEXTS, rowOf } from '../../../table/game-list.js';
import { describeTotal, mainFigures, nameRecord } from '../../../table/record-texts.js';
import { Button } from './button';
import { Calendar } from './calendar';
import type { ViewProps } from './props.js';
import { Balance, FullRecord, RecordTiles } from './statistics';

type GamesDialog = Extract<Dialog, { type: 'games' }>;
type PartProps = ViewProps & { overview: Overview; dialog: GamesDialog; edit: (changes: Partial<GamesDialog>) => void };

const MORE_GAMES = 20;

/** The rules in force come first, played or not. */
const Statistics: FunctionalComponent<PartProps> = ({ words, snapshot, overview: { records }, dialog, edit }) => {
  const { rules } = snapshot.state.position;
  const current = records.find((record) => sameRules(record.rules, rules)) ?? noStatistics(rules);
  const { showsStatistics } = dialog;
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

const Row: FunctionalComponent<ViewProps & { attempt: Attempt }> = ({ words, snapshot, attempt, send }) => {
  const { title, outcome, detail, buttons } = rowOf(words, snapshot, attempt);
  return (
    <li key={attempt.path}>
      <div class="listed-game" role="group" aria-label={title}>
        <b>{title}</b>
        <small>
          <span class={`outcome outcome-${outcome}`}>{words.text(OUTCOME_TEXTS[outcome])}</span> {detail}
        </small>
        <div class="buttons">
          {buttons.map(({ label, use }) => (
            <Button
              key={use}
              kind={use === 'playOn' ? 'primary' : 'plain'}
              label={label}
              onPress={() => send({ type: 'takeUpStored', use, attempt })}
            />
          ))}
        </div>
      </div>
    </li>
  );
};

const Recent: FunctionalComponent<PartProps> = (props) => {
  const { words, overview, dialog, edit } = props;
  const { games } = overview;
  return (
    <section class="recent">
      <h3>{words.text('recentGames')}</h3>
      {games.length ? (
        <ol>
          {games.slice(0, dialog.listed).map((attempt) => (
            <Row {...props} attempt={attempt} />
          ))}
        </ol>
      ) : (
        <p>{words.text('noGames')}</p>
      )}
      {games.length > dialog.listed && (
        <Button label={words.text('showMore')} onPress={() => edit({ listed: dialog.listed + MORE_GAMES })} />
      )}
    </section>
  );
};

export const Games: FunctionalComponent<ViewProps & { dialog: GamesDialog }> = (given) => {
  const { words, snapshot, dialog, send } = given;
  const { overview } = snapshot;
  if (!overview) return <p class="message-thinking">{words.text('thinking')}</p>;
  const edit = (changes: Partial<GamesDialog>): void => send({ type: 'editPanel', dialog: { ...dialog, ...changes } });
  const props = { ...given, overview, edit };
  return (
    <div key="games" class="games">
      <div>
        <Statistics {...props} />
        <Calendar {...given} calendar={overview.calendar} month={dialog.month} onTurn={(month) => edit({ month })} />
      </div>
      <Recent {...props} />
    </div>
  );
};
