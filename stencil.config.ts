import type { Config } from '@stencil/core';

// tools/build/ runs Stencil and bundles what it writes. The `www` target must never be listed: it deletes www/.
export const config: Config = {
  namespace: 'canfield-game',
  hydratedFlag: null,
  sourceMap: false,
  minifyJs: false,
  validateTypes: false,
  outputTargets: [
    {
      type: 'dist-custom-elements',
      dir: '.build/element',
      // tools/build/stencil-runtime.js stands in for the runtime.
      externalRuntime: true,
      generateTypeDeclarations: false,
    },
    { type: 'docs-custom-elements-manifest', file: 'dist/custom-elements.json' },
    { type: 'docs-vscode', file: 'dist/vscode.html-custom-data.json' },
  ],
};
