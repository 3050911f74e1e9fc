// npm start: installs, builds and serves the demo.
import { installAndBuild } from './install.js';
import { serve } from './server.js';

await installAndBuild();
const folders = ['www', 'dist'];
const { url } = await serve(folders, Number(process.env.PORT ?? 3333)).catch(() => serve(folders));
console.log(`\nThe demo is at ${url}/`);
