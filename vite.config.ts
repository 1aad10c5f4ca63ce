import { defineConfig } from 'vite';

const serverAddress = `http://127.0.0.1:${process.env.PORT ?? 8080}`;

export default defineConfig(({ mode }) => ({
  root: 'client',
  // Relative, so that one build works under any sub-path.
  base: './',
  builder: {
    async buildApp(builder) {
      await builder.build(builder.environments.ssr);
      if (mode !== 'server-only') await builder.build(builder.environments.client);
    },
  },
  environments: {
    client: {
      // Nothing is inlined, because the content security policy allows no data: addresses.
      build: { outDir: '../dist/client', emptyOutDir: true, assetsInlineLimit: 0 },
    },
    ssr: {
      // Bundled, because the one function in use otherwise loads hundreds of modules.
      resolve: { noExternal: ['openskill', 'ramda', 'sort-unwind'] },
      build: {
        outDir: '../dist/server',
        emptyOutDir: mode !== 'server-only',
        rolldownOptions: {
          // V8 folds a top-level const into the code that reads it, and not a var.
          output: { topLevelVar: false },
          input: {
            main: 'server/main.ts',
            'store-worker': 'server/store/worker.ts',
            'games-worker': 'server/games/worker.ts',
          },
        },
      },
    },
  },
  server: {
    proxy: {
      '/api/': { target: serverAddress },
      '/ws/': { target: serverAddress, ws: true },
    },
  },
}));
