import type { Player } from '../../../shared/match/log.ts';
import { isSolo } from '../../../shared/match/players.ts';
import type { Core } from '../../compose.ts';
import type { Asker } from '../../limits/fair-queue.ts';
import { roomRecordSchema } from '../../rooms/storage/room-record.ts';
import { readMatch } from '../../rooms/storage/stored-match.ts';
import type { Identity, Membership } from '../../store/players/players.ts';
import { summaryOf } from './match-summary.ts';
import { inPieces } from './long-text.ts';

type ExportNeeds = Pick<Core, 'store' | 'modes' | 'reruns'> & { asker: Asker };
type Pieces = AsyncGenerator<string>;

const MATCHES_AT_ONCE = 100;
const ENTRIES_AT_ONCE = 5000;

/** An object's JSON, left open for more fields. */
const opened = (fields: object): string => JSON.stringify(fields).slice(0, -1);

/** One JSON document in pieces, because a player's saves and replays may not fit in memory. */
export async function* exportOf(
  needs: ExportNeeds,
  { player, hasAccount, createdAt, membership }: Identity,
  today: string,
): Pieces {
  yield opened({
    format: 1,
    player,
    hasAccount,
    joinedAt: new Date(createdAt).toISOString(),
    puzzles: await needs.store.savedPuzzles(player.id),
  });
  yield ',"saves":[';
  yield* saves(needs, player);
  yield '],"unfinished":[';
  yield* unfinishedGames(needs, player);
  yield '],"clubs":[';
  yield* clubs(needs, membership);
  yield '],"cups":[';
  yield* cups(needs, player);
  yield '],"matches":[';
  yield* finishedMatches(needs, player, today);
  yield '\n]}\n';
}

/** Whole, since neither a match that was saved nor a copy of it can be ranked. */
async function* saves({ store, asker }: ExportNeeds, player: Player): Pieces {
  for (const [index, save] of (await store.namedSaves(player.id)).entries()) {
    yield `${index > 0 ? ',' : ''}\n${opened(save)},"recording":`;
    yield* inPieces((...piece) => store.savedMatchPiece(save.id, ...piece), asker);
    yield '}';
  }
}

async function* unfinishedGames(needs: ExportNeeds, player: Player): Pieces {
  for (const [index, game] of (await needs.store.savedGames(player.id)).entries()) {
    yield `${index > 0 ? ',' : ''}\n${opened(game)},"progress":`;
    yield* progressIn(needs, game.code, player);
    yield '}';
  }
}

/** The game may still be ranked, so this has only what its player has done and seen. */
async function* progressIn({ store, reruns }: ExportNeeds, code: string, player: Player): Pieces {
  const room = await store.room(code);
  const record = room && roomRecordSchema.safeParse(JSON.parse(room.record)).data;
  // A game that cannot be run again must not cost the player the rest of their data.
  const read = record && (await readMatch(record, room, reruns).catch(() => undefined));
  const isOwn = (players: readonly Player[]): boolean =>
    isSolo(players) && players[0].id === player.id;
  if (!read || !('match' in read) || !isOwn(read.match.players)) {
    yield 'null';
    return;
  }
  const { match, timeline } = read;
  match.runTo(timeline.fromTick);
  const { header, rules, state, tick } = match;
  const view = rules.toJson(rules.view(state, 0));
  yield `${opened({ startedAt: header.startedAt, tick, view })},"log":[`;
  const log = match.log.slice().filter(([, , what]) => what !== 'answer');
  for (let from = 0; from < log.length; from += ENTRIES_AT_ONCE) {
    const entries = JSON.stringify(log.slice(from, from + ENTRIES_AT_ONCE)).slice(1, -1);
    yield from > 0 ? `,${entries}` : entries;
  }
  yield ']}';
}

/** An owner gets all of a club. Anyone else gets only that they are in it. */
async function* clubs({ store }: ExportNeeds, { roles }: Membership): Pieces {
  for (const [index, [id, role = 'member']] of Object.entries(roles).entries()) {
    const club = await store.club(id, role);
    yield index > 0 ? ',\n' : '\n';
    if (!club || role !== 'owner') {
      yield JSON.stringify({ id, name: club?.name, role });
      continue;
    }
    yield `${opened({ ...club, seasons: undefined })},"seasons":[`;
    for (const [at, { number }] of club.seasons.entries())
      yield `${at > 0 ? ',' : ''}${JSON.stringify((await store.season(id, number)) ?? null)}`;
    yield ']}';
  }
}

async function* cups({ store }: ExportNeeds, player: Player): Pieces {
  for (const [index, id] of (await store.cupIdsOf(player.id)).entries())
    yield `${index > 0 ? ',' : ''}\n${JSON.stringify((await store.cup(id, player.id))?.cup ?? null)}`;
}

async function* finishedMatches(
  { store, modes, asker }: ExportNeeds,
  player: Player,
  today: string,
): Pieces {
  // A match that ends meanwhile shifts the pages, and one would then come twice.
  const written = new Set<string>();
  for (let offset = 0; ; offset += MATCHES_AT_ONCE) {
    const matches = await store.matchesOf(
      player.id,
      { limit: MATCHES_AT_ONCE, offset },
      { today, viewerId: player.id },
    );
    if (matches.length === 0) break;
    for (const match of matches.filter(({ id }) => !written.has(id))) {
      const separator = written.size > 0 ? ',' : '';
      written.add(match.id);
      yield `${separator}\n${opened(summaryOf(match, modes))},"replayFile":`;
      yield* match.replay === 'kept'
        ? inPieces((...piece) => store.replayPiece(match.id, ...piece), asker)
        : ['null'];
      yield '}';
    }
  }
}
