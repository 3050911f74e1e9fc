import type { Config } from '@stencil/core';

// tools/build/ runs Stencil and bundles what it writes. The `www` target must never be listed: it deletes www/.
export const config: Config = {
  namespace: 'canfield-game',
  // The element never writes on its own tag.
  hydratedFlag: null,
  // Methods resolve with the cards in the DOM, also in a hidden tab, where no frame ever comes.
  taskQueue: 'immediate',
  sourceMap: false,
  minifyJs: false,
  outputTargets: [
    {
      type: 'dist-custom-elements',
      dir: '.build/element',
      externalRuntime: false,
      generateTypeDeclarations: true,
    },
    { type: 'docs-custom-elements-manifest', file: 'dist/custom-elements.json' },
    { type: 'docs-vscode', file: 'dist/vscode.html-custom-data.json' },
  ],
};
