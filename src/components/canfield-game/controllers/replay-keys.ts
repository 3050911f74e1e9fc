import type { Actions } from '../actions/index.js';
import { comesFrom } from './comes-from.js';

/** Does what a key stands for in a replay, and tells whether it has such a meaning. */
export function handleReplayKey(event: KeyboardEvent, actions: Actions, length: number): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || comesFrom(event, '.scrubber')) return false;
  const [back, forward] = [() => actions.step(-1), () => actions.step(1)];
  const commands: Record<string, (() => void) | undefined> = {
    ArrowLeft: back,
    ArrowRight: forward,
    Home: () => actions.seek(0),
    End: () => actions.seek(length),
    ...(comesFrom(event, '.move-list') && { ArrowUp: back, ArrowDown: forward }),
    ...(comesFrom(event, '.table') && { ' ': actions.togglePlaying }),
  };
  commands[event.key]?.();
  return commands[event.key] !== undefined;
}
