import { defineConfig } from 'vite';

// Bundled as the server is, so that the benchmark measures the code that ships.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  build: { ssr: 'sudoku.ts', outDir: 'node_modules/.built' },
});
