import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: {
      rollupOptions: {
        input: { desktop: resolve('src-main/desktop/main.ts'), cli: resolve('src-main/cli/main.ts') },
        // Chunks sit beside the entries, so that one relative path finds the renderer from any of them.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload must be one CommonJS file.
      externalizeDeps: false,
      rollupOptions: {
        input: { preload: resolve('src-main/desktop/preload.ts') },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [svelte({ configFile: false })],
    build: {
      minify: true,
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      rollupOptions: {
        input: {
          index: resolve('src-renderer/index.html'),
          players: resolve('src-renderer/players.html'),
          paper: resolve('src-main/print/paper.css'),
        },
        // Printed pages link to assets/paper.css by name.
        output: { assetFileNames: 'assets/[name][extname]' },
      },
    },
  },
});
