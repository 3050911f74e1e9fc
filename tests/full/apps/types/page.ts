// Compiled against the installed package. Each line marked as an error must fail to compile.
import { type CanfieldGameElement, type CanfieldGameEventMap, type GameState, registerLanguage } from 'canfield-game';
import { type Card, createSave, deal, type Move, play, type Refusal, shuffle } from 'canfield-game/engine';
import { type Catalogue } from 'canfield-game/lang';
import 'canfield-game/lang/de';
import { solve } from 'canfield-game/solver';

const game = document.querySelector('canfield-game')!;
document.createElement('canfield-game') satisfies CanfieldGameElement;

game.draw = '1';
game.winnable = 'false';
game.seed = 42;
game.theme = null;
void (game.draw satisfies 1 | 3);
void (game.winnable satisfies boolean);
void (game.seed satisfies string | null);
// @ts-expect-error No rule draws two.
game.draw = 2;
// @ts-expect-error The element has no such method.
game.componentOnReady();
// @ts-expect-error The component's workings are not public.
game.connectedCallback();
// @ts-expect-error There is no fifth column.
game.play({ type: 'play', card: 'AS', to: 'column-5' });

const state: GameState = await game.getState();
const hint: Move | null = await game.hint();
if (hint) play(state.position, hint);
await game.load(createSave(deal(shuffle(42), { draw: 1 })));

game.addEventListener('canfield-move', ({ detail }) => detail.steps[0].cards satisfies Card[]);
document.addEventListener('canfield-refuse', ({ detail }) => detail.reason satisfies Refusal);
window.addEventListener('canfield-win', (event: CanfieldGameEventMap['canfield-win']) => event.detail.state.moves);
// @ts-expect-error An error's detail has no state.
game.addEventListener('canfield-error', ({ detail }) => detail.state);

const solution = solve(state.position, { maxPositions: 1000 });
if (solution.verdict === 'winnable') await game.play(solution.moves[0]);
// @ts-expect-error Only a win has moves.
void solution.moves;

registerLanguage('en', { undo: 'Take back' } satisfies Partial<Catalogue>);
// @ts-expect-error There is no such string.
registerLanguage('en', { takeBack: 'Take back' });
