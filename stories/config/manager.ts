import { addons } from 'storybook/manager-api';
import { THEME } from './theme.js';

addons.setConfig({
  // Pages that are for reading get the whole height.
  layoutCustomisations: { showPanel: ({ storyId }, isShown) => isShown && storyId?.startsWith('the-element') },
  theme: THEME,
});
