import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: {
      // Every process loads these at start-up, and one bundled file loads faster than their many modules.
      externalizeDeps: { exclude: ['zod', 'commander', 'birpc', 'env-paths'] },
      rollupOptions: {
        input: {
          main: 'electron/main/index.ts',
          engine: 'electron/engine/process.ts',
          job: 'electron/engine/jobs/process.ts',
          cli: 'electron/cli/index.ts',
        },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload script cannot be an ES module.
      rollupOptions: { input: { preload: 'electron/preload/index.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte()],
    build: { minify: true, chunkSizeWarningLimit: 1000, rollupOptions: { input: 'renderer/index.html' } },
  },
});
