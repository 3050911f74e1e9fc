import type { Card } from '../../engine/cards.js';
import type { Scene } from '../../table/placement.js';

const DURATION_MS = 5200;
const STAGGER_MS = 14;

/** The cards leave the foundations, wheel round the table as a rosette, and go home again. */
export function celebrate(root: ShadowRoot, scene: Scene, nodes: Map<Card, HTMLElement>, delay: number): Animation[] {
  const { table, card: size } = scene.layout;
  const centre = `${(table.width - size.width) / 2}px ${(table.height - size.height) / 2}px`;
  const radius = (Math.min(table.width, table.height) - size.height) * 0.48;
  const wheel = scene.position.foundations.flat().map((card, index) => {
    const { x, y } = scene.placements.get(card)!;
    const at = (offset: number, turns: number, inRing: boolean, easing: string): Keyframe => ({
      offset,
      easing,
      translate: inRing ? centre : `${x}px ${y}px`,
      transform: `rotate(${turns}turn) translateY(${inRing ? -radius : 0}px)`,
    });
    // Top cards leave first and come back last.
    const wait = ((12 - (index % 13)) * 4 * STAGGER_MS) / DURATION_MS;
    const angle = index / 52;
    return nodes
      .get(card)!
      .animate(
        [
          at(0, 0, false, 'linear'),
          at(wait, 0, false, 'ease-in-out'),
          at(0.3, angle, true, 'ease-in-out'),
          at(0.72, angle + 1, true, 'ease-in-out'),
          at(1 - wait, 2, false, 'linear'),
          at(1, 2, false, 'linear'),
        ],
        { delay, duration: DURATION_MS },
      );
  });
  const banner = root
    .querySelector('.won')
    ?.animate({ scale: [0, 1.08, 1] }, { delay, duration: 450, fill: 'backwards' });
  return banner ? [...wheel, banner] : wheel;
}
