import { defineConfig } from 'vite';

// Bundled as the server is, so that the benchmark measures the code that ships.
// Each script names its own with --ssr.
export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  build: { outDir: 'node_modules/.built' },
});
