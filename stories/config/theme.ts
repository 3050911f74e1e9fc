import { create } from 'storybook/theming';

const isDark = matchMedia('(prefers-color-scheme: dark)').matches;

/** For Storybook's own parts: the sidebar, the panels and the reference tables. */
export const THEME = create({
  base: isDark ? 'dark' : 'light',
  brandTitle: '← Play Canfield',
  brandUrl: '../',
  brandTarget: '_self',
  colorSecondary: isDark ? '#5fb98c' : '#17633f',
  barSelectedColor: isDark ? '#5fb98c' : '#17633f',
  appBg: isDark ? '#121815' : '#f1ebdc',
});
