// What the solver has found, in words and pictures.
import { createSave, formatMoves, legalMoves, playPartial } from '../engine.js';
import { count, isKnown } from './cards.js';
import { byId, make, onPress, say } from './dom.js';
import { draftOf, formatDraft } from './draft.js';
import { describeStep, describeSteps, rowsOf } from './moves.js';

const VERDICTS = {
  unwinnable: ['No, they cannot be won', 'The solver has ruled out every way to play them under these rules.'],
  unknown: ['The solver cannot tell', 'It found no win, but there are too many ways to play to rule one out.'],
};

export function showWords(phase, headline, detail = '', ...children) {
  byId('result').dataset.phase = phase;
  say(byId('headline'), headline);
  say(byId('detail'), detail);
  say(byId('copied'), '');
  byId('answer').replaceChildren(...children.filter(Boolean));
}

/** An unknown card is drawn face down. */
function picture(diagram, position, marks = '') {
  const reveal = position.rules.reserve === 'open' ? 'reserve' : '';
  return Object.assign(diagram, { position: formatDraft(draftOf(position)), marks, reveal });
}

export const diagramOf = (position) => picture(make('canfield-diagram'), position);

export const automaticMoves = (steps) =>
  steps.length > 0 && make('p', { class: 'first' }, 'First, ', ...describeSteps(steps), '.');

function button(label, action, attributes = {}) {
  const node = make('button', { type: 'button', ...attributes }, ...label);
  onPress(node, action);
  return node;
}

function showWin({ position, steps }, moves) {
  if (!moves.length) return showWords('won', 'They are won already', '', automaticMoves(steps));
  const game = createSave(position);
  const items = rowsOf(position, moves).map(({ words }) => make('li', {}, ...words));
  showWords(
    'won',
    'Yes, they can be won',
    `Here is a win in ${count(moves.length, 'move')}. There may be a shorter one.`,
    automaticMoves(steps),
    make('canfield-game', { replay: '', controls: 'fixed', game, moves: formatMoves(moves) }),
    make('details', {}, make('summary', {}, 'The moves in words'), make('ol', {}, ...items)),
    make('p', {}, make('a', { href: `../?${new URLSearchParams({ game })}` }, 'Play these cards yourself')),
  );
}

/** The chance comes from a sample, so it is neither exact nor ever a verdict. */
function describeChance({ reserve, waste, stock, rules }, chance) {
  const unknown = [...reserve, ...waste, ...stock].filter((card) => !isKnown(card)).length;
  const tried = `The solver tried ways in which the ${unknown} unknown cards could lie`;
  if (chance === 0) return ['Little or no chance', `${tried}, and found no win.`];
  if (chance === 1) return ['A very good chance', `${tried}. Each could be won by a player who saw every card.`];
  const percent = Math.min(Math.max(5 * Math.round(20 * chance), 5), 95);
  const doubt = rules.redeals === 'unlimited' ? 'can be 15 points out' : 'with few redeals is only a rough guess';
  return [
    `A chance of about ${percent}%`,
    `That is for a player who sees every card, so yours may be lower. It comes from trying ways in which the ${unknown} unknown cards could lie, and ${doubt}.`,
  ];
}

function otherMoves(position, onPlay, isOpen) {
  const buttons = legalMoves(position).map((move) => {
    const [step] = playPartial(position, [move]).steps;
    return button([make('span', {}, ...describeStep(step))], () => onPlay([move]));
  });
  if (!buttons.length) return make('p', {}, 'There is no move left.');
  const summary = make('summary', {}, isOpen ? 'The moves that you can make' : 'I made another move');
  return make('details', { open: isOpen }, summary, make('div', { class: 'row' }, ...buttons));
}

/** Pressing a move shows it in the diagram. */
function listOf(rows, diagram) {
  const show = (index) => {
    picture(diagram, rows[index].position, rows[index].mark);
    for (const [place, each] of buttons.entries()) each.setAttribute('aria-pressed', place === index);
  };
  const buttons = rows.map(({ words }, index) => button([make('span', {}, ...words)], () => show(index)));
  show(0);
  return make('ol', { class: 'steps' }, ...buttons.map((each) => make('li', {}, each)));
}

function showAdvice({ position, steps }, { chance, moves }, onPlay) {
  const diagram = diagramOf(position);
  const rows = rowsOf(position, moves);
  const advice = rows.length
    ? [
        make('h3', {}, 'Play this next'),
        listOf(rows, diagram),
        make(
          'p',
          { class: 'row' },
          button([moves.length > 1 ? 'I have made these moves' : 'I have made this move'], () => onPlay(moves), {
            id: 'played',
            class: 'primary',
          }),
        ),
      ]
    : [make('p', {}, 'The solver found no way to win, or to turn up another card.')];
  const others = otherMoves(position, onPlay, !rows.length);
  showWords('advice', ...describeChance(position, chance), automaticMoves(steps), diagram, ...advice, others);
}

/** `read` is the position that was analysed, with the automatic moves that led to it. */
export function showAnalysis(read, analysis, onPlay) {
  if ('chance' in analysis) showAdvice(read, analysis, onPlay);
  else if (analysis.verdict === 'winnable') showWin(read, analysis.moves);
  else showWords(analysis.verdict, ...VERDICTS[analysis.verdict]);
}

export const showNeedOfManualPlay = (onTurnOff) =>
  showWords(
    'unwinnable',
    'Only with auto-play off',
    'Under these rules some cards go to the foundations by themselves, and that loses this game. If you choose when they go, it can be won.',
    make('p', { class: 'row' }, button(['Solve with auto-play off'], onTurnOff, { class: 'primary' })),
  );
