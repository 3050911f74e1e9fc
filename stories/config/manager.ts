import { addons } from 'storybook/manager-api';
import { THEME } from './theme.js';

addons.setConfig({
  // Pages that are for reading get the whole height.
  layoutCustomisations: { showPanel: ({ storyId }, isShown) => isShown && storyId?.startsWith('the-element') },
  // Below the story, the controls would hide the game's toolbar on a laptop.
  layout: { panelPosition: 'right', rightPanelWidth: 400 },
  theme: THEME,
});
