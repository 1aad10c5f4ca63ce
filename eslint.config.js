import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbid = (...patterns) => ({
  'no-restricted-imports': [
    'error',
    { patterns: patterns.map(([group, message]) => ({ group, message })) },
  ],
});

const noServer = [['**/server/**'], 'Only the server may import its own code.'];
const noClient = [['**/client/**'], 'Only the client may import its own code.'];
const noNode = [['node:*'], 'This code runs in the browser.'];
const noGame = [['**/games/**'], 'The core knows no game; games are handed in.'];
const noSockets = [['ws', 'fastify', '@fastify/*'], 'Only the edges know the transport.'];
const noEdges = [['**/cli/**', '**/http/**'], 'The edges call in, and nothing calls out to them.'];
const noCluster = [['**/cluster/**'], 'A cluster is handed in, so that one process needs none.'];
const noRooms = [['**/rooms/**'], 'Rooms use this code, and it knows nothing of them.'];
const noStore = [['**/store/**'], 'Time is kept without a database.'];
const noRanking = [['**/ranking/**'], 'A match is played the same however it is ranked.'];
const noPage = [['*-page.ts'], 'Only the app shows a page.'];

/** The client's folders from the bottom up. Each imports only from those before it. */
const CLIENT_LAYERS = [
  ...['locales', 'net', 'ui', 'input', 'sound', 'board', 'games'],
  ...['saves', 'start', 'leaderboards', 'daily', 'replay', 'account', 'cups', 'room'],
  ...['clubs', 'admin', 'help', 'home'],
  'app',
];
const CLIENT_GAMES = readdirSync(`${import.meta.dirname}/client/games`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const forbidInClient = (...patterns) => forbid(noServer, noNode, ...patterns);
const noLayerAbove = (layer) => [
  CLIENT_LAYERS.slice(CLIENT_LAYERS.indexOf(layer) + 1).map((above) => `**/../${above}/**`),
  `That folder lies above client/${layer}: see CLIENT_LAYERS.`,
];
const noGameAmong = (games) => [
  games.map((game) => `**/${game}/**`),
  'Games are reached through the registry.',
];

export default defineConfig(
  { ignores: ['dist', 'data', 'client/locales/generated'] },
  js.configs.recommended,
  {
    files: ['{shared,server,client}/**/*.ts', '*.config.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['shared/**'],
    rules: {
      ...forbid(noServer, noClient, noNode),
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'crypto', 'fetch', 'console'],
        ...['process', 'Buffer', 'window', 'document', 'localStorage'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Rules draw from the seeded Random.' },
        { object: 'Math', property: 'pow', message: 'Engines round powers differently.' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*/]', message: 'Engines round powers differently.' },
      ],
    },
  },
  { files: ['shared/ranking/**'], rules: forbid(noServer, noClient, noNode, noGame) },
  {
    files: ['shared/{match,protocol}/**'],
    rules: forbid(noServer, noClient, noNode, noGame, noRanking),
  },
  { files: ['server/**'], rules: forbid(noClient) },
  { files: ['server/http/**'], rules: forbid(noClient, noGame) },
  { files: ['server/cluster/**'], rules: forbid(noClient, noGame, noSockets, noEdges) },
  { files: ['server/rooms/**'], rules: forbid(noClient, noGame, noSockets, noEdges, noCluster) },
  // The store has folders of these names too, so the way up tells them apart.
  ...Object.entries({ '*': '..', '*/*': '../..' }).map(([files, server]) => ({
    files: [`server/store/${files}.ts`],
    rules: forbid(
      noClient,
      noGame,
      noSockets,
      noEdges,
      [[`${server}/cluster/**`], noCluster[1]],
      [[`${server}/rooms/**`], noRooms[1]],
    ),
  })),
  {
    files: ['server/time/**'],
    rules: forbid(noClient, noGame, noSockets, noEdges, noCluster, noRooms, noStore),
  },
  {
    files: ['client/**'],
    // Lit calls an event listener with its element as `this`.
    rules: { ...forbidInClient(), '@typescript-eslint/unbound-method': 'off' },
  },
  {
    files: ['client/*.ts'],
    ignores: ['client/main.ts'],
    rules: forbidInClient([['./*/*'], 'Every folder may use this file, so it uses none of them.']),
  },
  ...CLIENT_LAYERS.slice(0, -1).map((layer) => ({
    files: [`client/${layer}/**`],
    rules: forbidInClient(noLayerAbove(layer), noPage, noGameAmong(CLIENT_GAMES)),
  })),
  { files: ['client/net/**'], rules: forbidInClient(noLayerAbove('net'), noGame) },
  { files: ['client/app/**'], rules: forbidInClient(noGameAmong(CLIENT_GAMES)) },
  { files: ['client/games/registry.ts'], rules: forbidInClient(noLayerAbove('games'), noPage) },
  // A game's own pages may also save and start matches.
  ...CLIENT_GAMES.map((game) => ({
    files: [`client/games/${game}/**`],
    rules: forbidInClient(
      noLayerAbove('start'),
      noPage,
      noGameAmong(CLIENT_GAMES.filter((other) => other !== game)),
    ),
  })),
  {
    files: ['test/**', 'docs/**'],
    extends: [ts.configs.recommended],
    rules: {
      // TypeScript does not check these files, so it cannot stand in for such rules.
      ...js.configs.recommended.rules,
      'no-unused-vars': 'off',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { varsIgnorePattern: '^_$', argsIgnorePattern: '^_$' },
      ],
    },
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
