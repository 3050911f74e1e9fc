import { SELECT_STORY, STORY_RENDERED } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

const PAGE_LINK = /^\.\/\?path=\/story\/([^#]+)(?:#(.*))?$/;

export const addressOf = (storyId: string): string => `./?path=/story/${storyId}`;

export function scrollToAnchor(anchor: string): void {
  document.getElementById(decodeURIComponent(anchor))?.scrollIntoView();
}

/** Follows links between pages without loading Storybook again. Gives the way to stop. */
export function followPageLinks(): () => void {
  const channel = addons.getChannel();
  let shown: string | undefined;
  let wanted: { storyId?: string; anchor: string } | undefined = { anchor: location.hash.slice(1) };

  const onRendered = (storyId: string): void => {
    shown = storyId;
    // The page with the link may report its own rendering after the click.
    if (!wanted || (wanted.storyId ?? storyId) !== storyId) return;
    scrollToAnchor(wanted.anchor);
    wanted = undefined;
  };
  const onClick = (event: MouseEvent): void => {
    const link = PAGE_LINK.exec((event.target as Element).closest('a')?.getAttribute('href') ?? '');
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || window.parent === window;
    if (!link || opensElsewhere) return;
    event.preventDefault();
    const [, storyId, anchor = ''] = link;
    if (storyId === shown) return scrollToAnchor(anchor);
    wanted = { storyId, anchor };
    channel.emit(SELECT_STORY, { storyId });
  };

  channel.on(STORY_RENDERED, onRendered);
  document.addEventListener('click', onClick);
  return () => {
    channel.off(STORY_RENDERED, onRendered);
    document.removeEventListener('click', onClick);
  };
}
