// Compiled against the installed package. Each line marked as an error must fail to compile.
import 'canfield-game';

export const accepted = [
  <canfield-game draw={1} redeals="2" auto-play="off" build-on-base="forbid" storage-key="mine" winnable />,
  <canfield-game key="a" id="game" className="wide" lang="de" style={{ height: 400 }} seed={undefined}>
    <p>Fallback</p>
  </canfield-game>,
  <canfield-game ref={(game) => void game?.undo()} oncanfield-win={({ detail }) => detail.state.moves.toFixed()} />,
];

export const refused = [
  // @ts-expect-error No rule draws two.
  <canfield-game draw={2} />,
  // @ts-expect-error There is no such value.
  <canfield-game auto-play="never" />,
  // @ts-expect-error React would write it as `autoplay` until the element is defined.
  <canfield-game autoPlay="off" />,
  // @ts-expect-error A move has no reason.
  <canfield-game oncanfield-move={({ detail }) => detail.reason} />,
];
