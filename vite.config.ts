import { readdirSync } from 'node:fs';
import { appendFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

const serverAddress = `http://127.0.0.1:${process.env.PORT ?? 8080}`;

const GAMES = readdirSync('shared/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The room's page, and what every game uses. */
const IN_EVERY_ROOM =
  /(room.room-page|board.(play-element|live-standings|pad)|client.motion|ui.modal-dialog|input.(steering|bindings)|match.(delta|medals))\.ts$/;

/** What a lobby shares with other pages, which should not have to load the rest of it. */
const FORMS = /(ui.action-form|ui.text-field|account.name-form)\.ts$/;
const WIDGETS =
  /(links.(link-copier|qr-code|address-form)|report-button|cups.teams|match.strength)\.ts$|directives.repeat\.js$/;

/** Puts a `.br` and a `.gz` beside each asset that is text, for the server to send in its place. */
const precompress: Plugin = {
  name: 'precompress',
  applyToEnvironment: ({ name }) => name === 'client',
  async writeBundle({ dir = '' }, bundle) {
    for (const file of Object.values(bundle)) {
      if (!/\.(js|css|svg)$/.test(file.fileName)) continue;
      const content = file.type === 'chunk' ? file.code : file.source;
      await writeFile(join(dir, `${file.fileName}.br`), brotliCompressSync(content));
      await writeFile(join(dir, `${file.fileName}.gz`), gzipSync(content, { level: 9 }));
    }
  },
};

/** A minifier leaves templates as they are, and nothing in these depends on how a line is indented. */
const unindent: Plugin = {
  name: 'unindent',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: (code, id) => (id.endsWith('.ts') ? code.replace(/^ +/gm, '') : undefined),
};

/** Beside the icons, so that the server gives it to whoever it gives the code. */
const CLIENT_LICENCES = 'app/licenses.txt';
const FONTS = ['@fontsource-variable/figtree', '@fontsource/fraunces'];

/** Vite lists the packages whose code is in the bundle, and not those that a style sheet names. */
const fontLicences: Plugin = {
  name: 'font-licences',
  applyToEnvironment: ({ name }) => name === 'client',
  async writeBundle({ dir = '' }) {
    for (const font of FONTS) {
      const licence = await readFile(new URL(import.meta.resolve(`${font}/LICENSE`)), 'utf8');
      await appendFile(join(dir, CLIENT_LICENCES), `\n## ${font}\n\n${licence}`);
    }
  },
};

export default defineConfig(({ mode }) => ({
  root: 'client',
  // Relative, so that one build works under any sub-path.
  base: './',
  plugins: [unindent, precompress, fontLicences],
  builder: {
    async buildApp(builder) {
      await builder.build(builder.environments.ssr);
      if (mode !== 'server-only') await builder.build(builder.environments.client);
    },
  },
  environments: {
    client: {
      build: {
        outDir: '../dist/client',
        emptyOutDir: true,
        license: { fileName: CLIENT_LICENCES },
        manifest: 'chunks.json',
        // Nothing is inlined, because the content security policy allows no data: addresses.
        assetsInlineLimit: 0,
        rolldownOptions: {
          // On a slow machine, compressing would earn a warning at every start.
          checks: { bundlerTimings: false },
          // The encoder makes an instance of itself as it loads, which would keep it in the bundle.
          treeshake: { moduleSideEffects: [{ test: /msgpackr.pack\.js$/, sideEffects: false }] },
          output: {
            // Left alone, what a room shares with other pages becomes dozens of tiny files, which
            // compress badly. A group takes in all that its modules import.
            codeSplitting: {
              groups: [
                { name: 'app', tags: ['$initial'] },
                { name: 'room', test: IN_EVERY_ROOM },
                { name: 'forms', test: FORMS },
                { name: 'widgets', test: WIDGETS },
                { name: 'company', test: /room.company\.ts$/ },
                { name: 'canvas', test: /board.(paint|tags|backdrop)\.ts$/ },
                ...GAMES.map((name) => ({ name, test: new RegExp(`games.${name}.module\\.ts$`) })),
              ],
            },
          },
        },
      },
    },
    ssr: {
      // Bundled, the libraries start sooner and take less memory than as a thousand modules.
      // Only those with native code or scripts of their own are left out.
      resolve: { noExternal: true, external: ['better-sqlite3', 'pg', 'piscina'] },
      build: {
        outDir: '../dist/server',
        emptyOutDir: mode !== 'server-only',
        license: { fileName: 'licenses.md' },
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
