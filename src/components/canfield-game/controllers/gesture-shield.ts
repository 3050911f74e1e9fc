/** What carousels, slide shows, drawers and smooth scrollers listen to. */
const SWIPES = ['pointerdown', 'pointermove', 'mousedown', 'mousemove', 'touchstart', 'touchmove'];
const SCROLLERS = '.panel, .review, .move-list, .notice, .commentary, .shield';
const CONTROLS = `.button, .deal-button, .scrubber, ${SCROLLERS}`;

/** Keeps from the page every gesture that begins on a card, a control or a panel. */
export function shieldGestures(root: ShadowRoot, isOnCards: () => boolean, signal: AbortSignal): void {
  // What the page has put in a slot is its own.
  const isOn = ({ target }: Event, selector: string): boolean =>
    root.contains(target as Element) && (target as Element).closest(selector) !== null;
  const onSwipe = (event: Event): void => {
    const isHover = 'buttons' in event && !event.buttons;
    if (isOnCards() || (!isHover && isOn(event, CONTROLS))) event.stopPropagation();
  };
  const onWheel = (event: Event): void => {
    if (isOn(event, SCROLLERS)) event.stopPropagation();
  };
  for (const type of SWIPES) root.addEventListener(type, onSwipe, { signal, passive: true });
  root.addEventListener('wheel', onWheel, { signal, passive: true });
}
