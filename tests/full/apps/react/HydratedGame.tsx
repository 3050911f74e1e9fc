import 'canfield-game';
import type { CanfieldGameElement } from 'canfield-game';
import { useEffect, useRef, useState } from 'react';

/** `Game`, for a page rendered on the server: React attaches no `oncanfield-…` handler when it hydrates. */
export function HydratedGame() {
  const game = useRef<CanfieldGameElement>(null);
  const [draw, setDraw] = useState<1 | 3>(1);
  const [lastMove, setLastMove] = useState('none');
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    game.current?.addEventListener('canfield-move', (event) => setLastMove(event.detail.move.type), { signal });
    return () => listening.abort();
  }, []);
  return (
    <>
      <button onClick={() => setDraw(3)}>Draw three</button>
      <button onClick={() => game.current?.undo()}>Take back</button>
      <output>Last move: {lastMove}</output>
      <canfield-game ref={game} seed="172" draw={draw} />
    </>
  );
}
