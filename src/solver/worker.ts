// The entry of the element's worker, which the build bundles to a string.
import type { Position } from '../engine/position.js';
import { search } from './solve.js';

export interface SearchRequest {
  position: Position;
  maxPositions: number;
}

addEventListener('message', ({ data }: MessageEvent<SearchRequest>) => {
  const slices = search(data.position, data.maxPositions);
  let slice = slices.next();
  while (!slice.done) slice = slices.next();
  postMessage(slice.value);
});
