import 'canfield-game';
import type { CanfieldGameElement } from 'canfield-game';
import { useRef, useState } from 'react';

export function Game() {
  const game = useRef<CanfieldGameElement>(null);
  const [draw, setDraw] = useState<1 | 3>(1);
  const [lastMove, setLastMove] = useState('none');
  return (
    <>
      <button onClick={() => setDraw(3)}>Draw three</button>
      <button onClick={() => game.current?.undo()}>Take back</button>
      <output>Last move: {lastMove}</output>
      <canfield-game
        ref={game}
        seed="172"
        draw={draw}
        oncanfield-move={(event) => setLastMove(event.detail.move.type)}
      />
    </>
  );
}
