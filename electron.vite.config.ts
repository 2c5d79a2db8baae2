import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

/** The source is all ES modules, and electron-vite's own `require` would clash with one made by createRequire. */
const withoutRequireShim: Plugin = {
  name: 'without-require-shim',
  configResolved({ plugins }) {
    delete plugins.find(({ name }) => name === 'vite:esm-shim')?.renderChunk;
  },
};

export default defineConfig({
  main: {
    plugins: [withoutRequireShim],
    build: {
      // Every process loads these at start-up, and one bundled file loads faster than their many modules.
      externalizeDeps: {
        exclude: [
          'zod',
          'commander',
          'birpc',
          'env-paths',
          'cbor-x',
          'lru-cache',
          '@stdlib/stats-base-dists-f-cdf',
          '@stdlib/stats-base-dists-t-cdf',
        ],
        include: ['onnxruntime-node'],
      },
      rollupOptions: {
        input: {
          main: 'electron/main/index.ts',
          engine: 'electron/engine/engine-process.ts',
          job: 'electron/engine/job-process.ts',
          cluster: 'electron/engine/resources/senses/cluster-thread.ts',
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
    build: {
      minify: true,
      chunkSizeWarningLimit: 1000,
      rollupOptions: { input: { index: 'renderer/index.html', help: 'renderer/help.html' } },
    },
  },
});
