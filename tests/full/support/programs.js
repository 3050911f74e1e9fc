import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { findOnPath, installDebianPackages } from '../../../tools/browser.js';

/** The names that each program goes by, and the Debian packages that bring it. */
const PROGRAMS = {
  firefox: { names: ['firefox-esr', 'firefox'], packages: ['firefox-esr'] },
  webKitDriver: { names: ['WebKitWebDriver'], packages: ['webkit2gtk-driver'] },
  display: { names: ['Xvfb'], packages: ['xvfb'] },
  php: { names: ['php'], packages: ['php-cli'] },
  // The tests load its library; the command only shows that the package is installed.
  minifier: { names: ['minifyjs'], packages: ['php-matthiasmullie-minify'] },
  python: { names: ['python3'], packages: ['python3'] },
  git: { names: ['git'], packages: ['git'] },
};

export const pathTo = (program) => findOnPath(PROGRAMS[program].names);

/** Installs the programs that are missing, or stops and says which to install. */
function ensurePrograms() {
  const missing = () => Object.values(PROGRAMS).filter(({ names }) => !findOnPath(names));
  const packages = () => missing().flatMap((program) => program.packages);
  if (missing().length) installDebianPackages(packages());
  if (!missing().length) return;
  const names = missing().map(({ names }) => names.join(' or '));
  console.error(`These checks need Linux, and on PATH: ${names.join(', ')}.`);
  console.error(`On Debian: sudo apt-get install ${packages().join(' ')}`);
  process.exit(1);
}

const UNPACKED = '.build/wordpress';
export const WORDPRESS = `${UNPACKED}/usr/share/wordpress/wp-includes`;

/** Debian's package is only unpacked, since installing it would bring a web server. */
function ensureWordPress() {
  if (existsSync(WORDPRESS)) return;
  mkdirSync(UNPACKED, { recursive: true });
  const download = 'apt-get download wordpress || (apt-get update -qq && apt-get download wordpress)';
  execSync(`(${download}) && dpkg-deb --extract wordpress_*.deb .`, { cwd: UNPACKED, stdio: 'inherit' });
}

if (process.argv[1] === import.meta.filename) {
  ensurePrograms();
  ensureWordPress();
}
