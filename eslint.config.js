import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of src/ may import only from those before it. */
const layers = ['engine', 'solver', 'game', 'lang', 'table', 'components'];
const tests = ['**/*.test.ts', '**/testing/**'];

const importBoundaries = layers.slice(0, -1).map((layer, index) => ({
  files: [`src/${layer}/**`],
  ignores: tests,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+((${layers.slice(index + 1).join('|')})/|[^/]+$)|^@stencil/`,
            message: `The layers of src/ are ${layers.join(', ')}: import only from earlier ones.`,
          },
        ],
      },
    ],
    'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'localStorage', 'HTMLElement', 'Worker'],
  },
}));

export default defineConfig(
  { ignores: ['**/dist', '**/.build', '.stencil', 'storybook-static', 'src/components.d.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { varsIgnorePattern: '^tag$' }],
    },
  },
  importBoundaries,
);
