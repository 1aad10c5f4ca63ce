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
const noSockets = [['ws', 'fastify', '@fastify/*'], 'Rooms know no transport.'];
const noEdges = [['**/cli/**', '**/http/**'], 'The edges call in, and nothing calls out to them.'];
const noCluster = [['**/cluster/**'], 'A cluster is handed in, so that one process needs none.'];
const noRooms = [['**/rooms/**'], 'Rooms use the store, and the store knows nothing of them.'];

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
  { files: ['shared/{match,protocol}/**'], rules: forbid(noServer, noClient, noNode, noGame) },
  { files: ['server/**'], rules: forbid(noClient) },
  { files: ['server/http/**'], rules: forbid(noClient, noGame) },
  { files: ['server/cluster/**'], rules: forbid(noClient, noGame, noSockets, noEdges) },
  { files: ['server/rooms/**'], rules: forbid(noClient, noGame, noSockets, noEdges, noCluster) },
  {
    files: ['server/store/**'],
    rules: forbid(noClient, noGame, noSockets, noEdges, noCluster, noRooms),
  },
  {
    files: ['client/**'],
    // Lit calls an event listener with its element as `this`.
    rules: { ...forbid(noServer, noNode), '@typescript-eslint/unbound-method': 'off' },
  },
  { files: ['client/net/**'], rules: forbid(noServer, noNode, noGame) },
  {
    files: ['test/**', 'docs/**'],
    extends: [ts.configs.recommended],
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { varsIgnorePattern: '^_$', argsIgnorePattern: '^_$' },
      ],
    },
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
