import { randomBytes } from 'node:crypto';
import { access } from 'node:fs/promises';
import { Command } from 'commander';
import { MODES } from '../../shared/games/registry.ts';
import type { Player } from '../../shared/match/log.ts';
import { dropInModes } from '../../shared/match/names.ts';
import { nameKey } from '../../shared/protocol/name-key.ts';
import { parseOrRefuse } from '../../shared/protocol/refusal.ts';
import { nameSchema } from '../../shared/protocol/text.ts';
import { hashPassword } from '../passwords.ts';
import { parseSettings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import { copyToPostgres } from './copy-to-postgres.ts';
import { explained } from './explained.ts';
import { cannotOpen, locationOf } from './location.ts';
import { printTable } from './print.ts';
import { verifyStored } from './verify-stored.ts';

const RESULTS_LISTED = 100;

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

async function findPlayer(store: Store, typed: string): Promise<Player> {
  const text = typed.trim();
  const byId = await store.identity(text.toLowerCase());
  if (byId) return byId.player;
  const named = (await store.listPlayers(text)).filter(
    ({ name }) => nameKey(name) === nameKey(text),
  );
  if (named.length === 1) return { id: named[0].id, name: named[0].name };
  const quoted = JSON.stringify(text);
  if (named.length === 0) throw new Error(`No player has the id or name ${quoted}`);
  throw new Error(`${named.length} players are named ${quoted}; use an id from "admin players"`);
}

async function listPlayers(store: Store, search = ''): Promise<void> {
  const rows = (await store.listPlayers(search.trim())).map((player) => [
    player.id,
    JSON.stringify(player.name),
    player.banned
      ? 'banned'
      : player.bot
        ? 'bot'
        : player.has_account
          ? 'account'
          : player.is_listed
            ? 'listed'
            : 'guest',
    player.matches,
    new Date(player.created_at).toISOString(),
  ]);
  await printTable(['id', 'name', 'kind', 'matches', 'joined'], rows);
}

async function listResults(store: Store, who: string): Promise<void> {
  const { id } = await findPlayer(store, who);
  const rows = (await store.resultsOf(id, RESULTS_LISTED)).map((result) => [
    result.match_id,
    `${result.game} ${result.mode}`,
    result.place,
    result.score ?? '-',
    result.cost === null ? '-' : (result.board ?? '-'),
    new Date(result.finished_at).toISOString(),
  ]);
  await printTable(['match', 'game', 'place', 'score', 'counts on', 'finished'], rows);
}

async function rename(store: Store, who: string, typedName: string): Promise<void> {
  const name = parseOrRefuse(nameSchema, typedName, 'bad_name', 'name');
  const player = await findPlayer(store, who);
  const clubId = await listedIn(store, player);
  const obstacle = await (clubId
    ? store.renameListed({ club_id: clubId, player_id: player.id }, name)
    : store.imposeName(player.id, name, dropInModes(MODES)));
  if (obstacle) throw new Error(`${clubId ? 'Another member' : 'An account'} has that name`);
  console.error(`Renamed ${describe(player)} to ${JSON.stringify(name)}`);
}

async function ban(store: Store, who: string, banned: boolean): Promise<void> {
  const player = await findPlayer(store, who);
  await store.setBanned(player.id, banned, Date.now());
  console.error(`${banned ? 'Banned' : 'Lifted the ban on'} ${describe(player)}`);
}

async function removeResult(store: Store, typedId: string, who?: string): Promise<void> {
  const match = await store.matchSummary(typedId.trim().toLowerCase(), { today: '' });
  if (!match) throw new Error(`No finished match has the id ${JSON.stringify(typedId)}`);
  const players =
    who === undefined
      ? match.standings.map(({ player }) => player)
      : [await findPlayer(store, who)];
  const removed: Player[] = [];
  for (const player of players) {
    if (await store.removeResult(match.id, player.id, Date.now())) removed.push(player);
  }
  if (removed.length === 0) throw new Error('Nothing of that counts on a board');
  console.error(`Removed the result of ${removed.map(describe).join(', ')}`);
}

async function resetPassword(store: Store, who: string): Promise<void> {
  const player = await findPlayer(store, who);
  if (await listedIn(store, player))
    throw new Error("A listed member has no password; their club's owner can replace their code");
  const password = randomBytes(12).toString('base64url');
  if (await store.setPassword(player.id, await hashPassword(password))) {
    throw new Error("Another player's account has that name; rename this one first");
  }
  console.error(`The new password of ${describe(player)}:`);
  console.log(password);
}

async function listedIn(store: Store, { id }: Player): Promise<string | undefined> {
  return (await store.identity(id))?.membership.listedIn;
}

/** Names are quoted, so that none can pass for a column or for a terminal's control sequence. */
function describe({ id, name }: Player): string {
  return `${JSON.stringify(name)} (${id})`;
}
