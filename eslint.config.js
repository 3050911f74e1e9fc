import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import compat from 'eslint-plugin-compat';
import esx from 'eslint-plugin-es-x';
import { importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of src/ may import only from those before it. */
const layers = [
  'base',
  'engine',
  'solver',
  'saves',
  'notation',
  'settings',
  'journal',
  'coach',
  'game',
  'lang',
  'table',
  'components',
  'command',
];
const DOM_GLOBALS = ['window', 'document', 'navigator', 'localStorage', 'HTMLElement', 'Worker'];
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
            regex: `^(\\.\\./)+((${layers.slice(index + 1).join('|')})/|(engine|solver|lang)\\.js$)${layer === 'components' ? '' : '|^@stencil/'}`,
            message: `The layers of src/ are ${layers.join(', ')}: import only from earlier ones.`,
          },
        ],
      },
    ],
    'no-restricted-globals': layer === 'components' ? 'off' : ['error', ...DOM_GLOBALS],
  },
}));

export default defineConfig(
  { ignores: ['**/dist', '**/.build', '.stencil', 'storybook-static', 'src/components.d.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.js', '.ts', '.tsx'],
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      eqeqeq: 'error',
      'no-multi-assign': 'error',
      'no-nested-ternary': 'error',
      'no-return-assign': 'error',
      'no-sequences': ['error', { allowInParentheses: false }],
    },
  },
  {
    files: ['src/**'],
    ignores: tests,
    // The last two hold the source to the oldest browsers in package.json, which have ES2022 and findLast.
    extends: [
      ts.configs.recommendedTypeChecked,
      compat.configs['flat/recommended'],
      esx.configs['flat/restrict-to-es2022'],
    ],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'es-x/no-array-prototype-findlast-findlastindex': 'off',
      curly: ['error', 'multi-line'],
      'no-cond-assign': ['error', 'always'],
      'no-implicit-coercion': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { varsIgnorePattern: '^h$' }],
    },
  },
  {
    // Stencil declares no type for a JSX expression, so each one is `any`.
    files: ['src/**/*.tsx'],
    rules: { '@typescript-eslint/no-unsafe-return': 'off' },
  },
  { files: ['www/**'], extends: [compat.configs['flat/recommended']] },
  importBoundaries,
);
