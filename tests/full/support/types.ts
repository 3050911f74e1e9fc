import { CHECKOUT, type Project } from './project.js';

export const RESOLUTIONS = [
  ['bundler', 'esnext'],
  ['nodenext', 'nodenext'],
];

/** Compiles strictly, the package's own declarations included, and rejects with any errors. */
export function typeCheck(project: Project, [resolution, module]: string[], ...files: string[]) {
  const strictness = ['--strict', '--exactOptionalPropertyTypes', '--verbatimModuleSyntax', '--skipDefaultLibCheck'];
  const target = ['--target', 'es2022', '--jsx', 'react-jsx', '--module', module, '--moduleResolution', resolution];
  return project.run(
    process.execPath,
    `${CHECKOUT}/node_modules/typescript/bin/tsc`,
    '--noEmit',
    ...strictness,
    ...target,
    ...files,
  );
}
