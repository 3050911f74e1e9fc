import { pageIndexer, pagePlugin } from './pages.js';
import { PARTS } from './parts.js';

export default {
  framework: '@storybook/web-components-vite',
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  stories: [
    ...Object.keys(PARTS).map((folder) => `../../features/${folder}/*.feature`),
    '../element/*.stories.ts',
    '../../{README,docs/*}.md',
    '../../{CHANGELOG,CONTRIBUTING}.md',
  ],
  // The stories load the built element as any page would, so that nothing recompiles it.
  staticDirs: [
    { from: '../../dist', to: '/package' },
    { from: '../daily-page', to: '/daily-page' },
    { from: '../element/poster-deck.svg', to: '/poster-deck.svg' },
    { from: '../../www/favicon.svg', to: '/favicon.svg' },
  ],
  experimental_indexers: (indexers) => [pageIndexer, ...indexers],
  viteFinal: (config) => ({
    ...config,
    plugins: [pagePlugin, ...config.plugins],
    logLevel: 'warn',
    // Otherwise the dev server finds these files' dependencies late, and reloads the page for them.
    optimizeDeps: { ...config.optimizeDeps, entries: ['**/*.ts'] },
    // Storybook's own chunks are over the usual limit.
    build: { ...config.build, chunkSizeWarningLimit: 2000, reportCompressedSize: false },
  }),
  previewHead: (head) => `${head}<link rel="icon" href="favicon.svg" />`,
  docs: { defaultName: 'Reference tables' },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    actions: false,
    backgrounds: false,
    interactions: false,
    sidebarOnboardingChecklist: false,
    menuOnboardingChecklist: false,
  },
};
