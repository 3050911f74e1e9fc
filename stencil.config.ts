import type { Config } from '@stencil/core';

// tools/build/ runs Stencil and bundles what it writes. The `www` target must never be listed: it deletes www/.
export const config: Config = {
  namespace: 'canfield-game',
  hydratedFlag: null,
  // The presenter batches renders itself, so that a method's promise resolves with the table up to date.
  taskQueue: 'immediate',
  sourceMap: false,
  minifyJs: false,
  validateTypes: false,
  outputTargets: [
    {
      type: 'dist-custom-elements',
      dir: '.build/element',
      customElementsExportBehavior: 'auto-define-custom-elements',
      externalRuntime: false,
      generateTypeDeclarations: false,
    },
    { type: 'docs-custom-elements-manifest', file: 'dist/custom-elements.json' },
    { type: 'docs-vscode', file: 'dist/vscode.html-custom-data.json' },
  ],
};
