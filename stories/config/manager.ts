import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

const isDark = matchMedia('(prefers-color-scheme: dark)').matches;

addons.setConfig({
  // Pages that are for reading get the whole height.
  layoutCustomisations: { showPanel: ({ storyId }, isShown) => isShown && storyId?.startsWith('the-element') },
  theme: create({
    base: isDark ? 'dark' : 'light',
    brandTitle: '← Play Canfield',
    brandUrl: '../',
    brandTarget: '_self',
    colorSecondary: isDark ? '#5fb98c' : '#17633f',
    barSelectedColor: isDark ? '#5fb98c' : '#17633f',
    appBg: isDark ? '#121815' : '#f1ebdc',
  }),
});
