import type { Box, Point } from '../../../table/layout.js';
import type { Placement } from '../../../table/placement.js';

/** Each is above every card of the one before. */
const LAYERS = { resting: 1, flying: 101, dragged: 201 };

export const translateTo = ({ x, y }: Point): string => `${x}px ${y}px`;

export const boxStyle = (box: Box): Record<string, string> => ({
  translate: translateTo(box),
  width: `${box.width}px`,
  height: `${box.height}px`,
});

/** A card's `z-index`. */
export const stackingOf = ({ level }: Placement, layer: keyof typeof LAYERS): number => level + LAYERS[layer];
