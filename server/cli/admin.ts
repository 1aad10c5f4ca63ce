import { access } from 'node:fs/promises';
import { Command } from 'commander';
import { MODES } from '../../shared/games/registry.ts';
import type { Player } from '../../shared/match/log.ts';
import { nameKey } from '../../shared/protocol/name-key.ts';
import { parseOrRefuse } from '../../shared/protocol/refusal.ts';
import { nameSchema } from '../../shared/protocol/text.ts';
import { AdminActions } from '../admin/admin-actions.ts';
import { parseSettings } from '../settings.ts';
import type { Identity } from '../store/players/players.ts';
import type { Store } from '../store/store.ts';
import { copyToPostgres } from './copy-to-postgres.ts';
import { explained } from './explained.ts';
import { cannotOpen, locationOf } from './location.ts';
import { printTable } from './print.ts';
import { verifyStored } from './verify-stored.ts';

const RESULTS_LISTED = 100;
const ALL = { limit: Infinity, offset: 0 };

export function adminCommand(): Command {
  // A suggestion would put a second line under an error.
  const admin = new Command('admin')
    .showSuggestionAfterError(false)
    .description(
      "moderate players and results; it takes the server's settings, and may run beside it",
    )
    .addHelpText('after', '\nA <player> is an id, or a name that only one player has.');
  const add = (
    usage: string,
    description: string,
    act: (store: Store, ...words: string[]) => Promise<void>,
  ): void => {
    const command = admin.command(usage).description(description);
    command.action(() => withStore((store) => act(store, ...command.args)));
  };
  add(
    'players [search]',
    'list the players, newest first, or those with this in their name',
    listPlayers,
  );
  add('results <player>', `list a player's last ${RESULTS_LISTED} results`, listResults);
  add('rename <player> <name>', 'rename a player, in stored matches too', rename);
  add('ban <player>', 'take a player off the boards and keep them out', (store, who) =>
    ban(store, who, true),
  );
  add('unban <player>', 'lift a ban', (store, who) => ban(store, who, false));
  add(
    'remove-result <match> [player]',
    "take a match's scores and ratings off the boards, or one player's",
    removeResult,
  );
  add(
    'reset-password <player>',
    'print a new password for a player, and sign them out everywhere',
    resetPassword,
  );
  add('grant <player>', 'let an account use the admin page', (store, who) =>
    grant(store, who, true),
  );
  add('revoke <player>', 'take that right away', (store, who) => grant(store, who, false));
  add(
    'verify',
    're-run every stored replay; fail unless all give their stored results',
    verifyStored,
  );
  admin
    .command('copy-to-postgres')
    .description('copy the SQLite database in DATA_DIR into the unused one at DATABASE_URL')
    .action(copyToPostgres);
  return admin;
}

async function withStore(work: (store: Store) => Promise<void>): Promise<void> {
  const settings = parseSettings(process.env);
  const location = locationOf(settings);
  const store = await explained(cannotOpen(settings), async () => {
    // A mistyped folder must not get a new, empty database.
    if ('file' in location) await access(location.file);
    // Loaded only now, so that other commands do without the database drivers.
    const { openStore } = await import('../store/store.ts');
    return openStore(location);
  });
  await work(store).finally(() => store.close());
}

const actionsOn = (store: Store): AdminActions =>
  new AdminActions({ store, modes: MODES, wallClock: { nowMs: Date.now } }, null);

async function findPlayer(store: Store, typed: string): Promise<Identity> {
  const text = typed.trim();
  const byId = await store.identity(text.toLowerCase());
  if (byId) return byId;
  const named = (await store.listPlayers({ search: text, ...ALL })).rows.filter(
    ({ player }) => nameKey(player.name) === nameKey(text),
  );
  const quoted = JSON.stringify(text);
  if (named.length > 1)
    throw new Error(`${named.length} players are named ${quoted}; use an id from "admin players"`);
  const byName = await store.identity(named.at(0)?.player.id ?? '');
  if (!byName) throw new Error(`No player has the id or name ${quoted}`);
  return byName;
}

async function listPlayers(store: Store, search = ''): Promise<void> {
  const rows = (await store.listPlayers({ search, ...ALL })).rows.map(({ player, ...row }) => [
    player.id,
    JSON.stringify(player.name),
    row.kind,
    row.matches,
    row.joinedAt,
  ]);
  await printTable(['id', 'name', 'kind', 'matches', 'joined'], rows);
}

async function listResults(store: Store, who: string): Promise<void> {
  const { player } = await findPlayer(store, who);
  const latest = await store.listResults(player.id, { limit: RESULTS_LISTED, offset: 0 });
  const rows = latest.rows.map((result) => [
    result.matchId,
    `${result.game} ${result.mode}`,
    result.place,
    result.score ?? '-',
    result.board ?? '-',
    result.finishedAt,
  ]);
  await printTable(['match', 'game', 'place', 'score', 'counts on', 'finished'], rows);
}

async function rename(store: Store, who: string, typedName: string): Promise<void> {
  const name = parseOrRefuse(nameSchema, typedName, 'bad_name', 'name');
  const identity = await findPlayer(store, who);
  await actionsOn(store).rename(identity, name);
  console.error(`Renamed ${describe(identity.player)} to ${JSON.stringify(name)}`);
}

async function ban(store: Store, who: string, isBanned: boolean): Promise<void> {
  const identity = await findPlayer(store, who);
  await actionsOn(store).setBanned(identity, isBanned);
  console.error(`${isBanned ? 'Banned' : 'Lifted the ban on'} ${describe(identity.player)}`);
}

async function grant(store: Store, who: string, isAdmin: boolean): Promise<void> {
  const identity = await findPlayer(store, who);
  await actionsOn(store).setAdmin(identity, isAdmin);
  console.error(`${describe(identity.player)} is ${isAdmin ? 'an' : 'no'} admin now`);
}

async function removeResult(store: Store, typedId: string, who?: string): Promise<void> {
  const only = who === undefined ? undefined : (await findPlayer(store, who)).player;
  const removed = await actionsOn(store).removeResult(typedId.trim().toLowerCase(), only);
  console.error(`Removed the result of ${removed.map(describe).join(', ')}`);
}

async function resetPassword(store: Store, who: string): Promise<void> {
  const identity = await findPlayer(store, who);
  const password = await actionsOn(store).resetPassword(identity);
  console.error(`The new password of ${describe(identity.player)}:`);
  console.log(password);
}

/** Names are quoted, so that none can pass for a column or for a terminal's control sequence. */
function describe({ id, name }: Player): string {
  return `${JSON.stringify(name)} (${id})`;
}
