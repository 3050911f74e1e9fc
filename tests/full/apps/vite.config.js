import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';

const RENDERED_ON_SERVER = ['react', 'vue', 'svelte'];
const entries = (apps, file) => Object.fromEntries(apps.map((app) => [app, `${app}/${file}`]));

export default ({ isSsrBuild }) => ({
  plugins: [
    vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === 'canfield-game' } } }),
    svelte({ configFile: false }),
  ],
  build: {
    outDir: isSsrBuild ? 'dist/server' : 'dist/client',
    rolldownOptions: {
      input: isSsrBuild
        ? entries(RENDERED_ON_SERVER, 'server.js')
        : entries([...RENDERED_ON_SERVER, 'angular', 'radix'], 'index.html'),
    },
  },
});
