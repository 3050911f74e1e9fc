import { type FunctionalComponent, h } from '@stencil/core';

const ICONS = {
  new: 'M7 3h10q2 0 2 2v14q0 2-2 2H7q-2 0-2-2V5q0-2 2-2m2 9h6m-3-3v6',
  undo: 'M9 4 4 9l5 5M4 9h11a5 5 0 0 1 0 11h-4',
  redo: 'm15 4 5 5-5 5m5-5H9a5 5 0 0 0 0 11h4',
  hint: 'M9 17c0-4-3-4-3-8a5 5 0 0 1 12 0c0 4-3 4-3 8zm1 4h4',
  today: 'M6 5h12q2 0 2 2v12q0 2-2 2H6q-2 0-2-2V7q0-2 2-2m-2 5h16M8 3v3m8-3v3m-5 9h2',
  menu: 'M4 6h16M4 12h16M4 18h16',
  previous: 'M6 5v14M18 5l-8 7 8 7z',
  next: 'M18 5v14M6 5l8 7-8 7z',
  play: 'm7 4 13 8-13 8z',
  pause: 'M8 5v14m8-14v14',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  graph: 'M4 4v16h16M8 9h4v5h4v-3h4',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  help: 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7m0 3.5v.1',
  cup: 'M8 4h8v6a4 4 0 0 1-8 0zm0 2H4q0 5 4 5m8-5h4q0 5-4 5m-4 3v6m-4 0h8',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  key: 'M8 11a4 4 0 1 0 .01 0M11 12l9-9m-3 3 3 3',
  back: 'm14 6-6 6 6 6',
  forward: 'm10 6 6 6-6 6',
  won: 'm5 13 5 5 9-11',
  close: 'm6 6 12 12M6 18 18 6',
  redeal: 'M20 14a8 8 0 1 1-2-8l2 3m0-5v5h-5',
};

export type IconName = keyof typeof ICONS;

/** A 24 × 24 line icon in the colour of the text around it. */
export const Icon: FunctionalComponent<{ name: IconName }> = ({ name }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);
