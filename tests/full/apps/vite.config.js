import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';

const APPS = ['react', 'vue', 'svelte'];

export default ({ isSsrBuild }) => ({
  plugins: [
    vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === 'canfield-game' } } }),
    svelte({ configFile: false }),
  ],
  build: {
    outDir: isSsrBuild ? 'dist/server' : 'dist/client',
    rolldownOptions: {
      input: Object.fromEntries(APPS.map((app) => [app, `${app}/${isSsrBuild ? 'server.js' : 'index.html'}`])),
    },
  },
});
