import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { roomSettingsSchema } from '../../../shared/protocol/client-messages.ts';
import { namedSaveSchema, savedPuzzleSchema } from '../../../shared/protocol/api/library.ts';
import type { NamedSave } from '../../../shared/protocol/api/library.ts';
import { parseOrRefuse, Refusal } from '../../../shared/protocol/refusal.ts';
import { saveNameSchema } from '../../../shared/protocol/save-name.ts';
import { bytesToStore, MESSAGE_COSTS } from '../../limits/costs.ts';
import { newId, newSeed } from '../../random-ids.ts';
import { loadSave } from '../../rooms/formats/named-save.ts';
import { parseMatchConfig, settingsOf, type MatchConfig } from '../../rooms/match-config.ts';
import type { PuzzleSource } from '../../rooms/match/workers.ts';
import { LIBRARY_LIMITS, type Obstacle, type LibraryTable } from '../../store/players/library.ts';
import { requireCreator } from '../auth/creator.ts';
import { requirePlayer } from '../auth/identity.ts';
import type { App, Context } from '../context.ts';
import type { FindRoom } from '../room-finder.ts';
import { askerOf } from '../route-costs.ts';
import { idParams, noContent, roomCodeResponse } from './schemas.ts';

/** The name is checked by `parseName`, so that its refusal is not taken for a player's name's. */
const naming = { name: z.string(), overwrite: z._default(z.boolean(), false) };

const NOUNS: Record<LibraryTable, string> = { saved_puzzles: 'puzzle', named_saves: 'save' };

function parseName(name: string): string {
  return parseOrRefuse(saveNameSchema, name, 'bad_save_name', 'name');
}

function refuseIf(obstacle: Obstacle | undefined, table: LibraryTable): void {
  const messages: Record<Obstacle, string> = {
    name_taken: `You have a ${NOUNS[table]} with that name; send overwrite to replace it`,
    library_full: `A player may keep ${LIBRARY_LIMITS[table]} ${NOUNS[table]}s; delete one first`,
  };
  if (obstacle) throw new Refusal(obstacle, messages[obstacle]);
}

function notFound(table: LibraryTable): Refusal {
  return new Refusal('not_found', `You have no ${NOUNS[table]} with that id`);
}

function newListing({ wallClock }: Context, name: string, config: MatchConfig): NamedSave {
  const savedAt = wallClock.date().toISOString();
  return { id: newId(), name, ...settingsOf(config), savedAt };
}

export function libraryRoutes(app: App, context: Context, findRoom: FindRoom): void {
  puzzleRoutes(app, context);
  saveRoutes(app, context, findRoom);
  deleteRoute(app, context, 'saved_puzzles');
  deleteRoute(app, context, 'named_saves');
}

function puzzleRoutes(app: App, context: Context): void {
  const { store, modes, settings, workersFor } = context;
  const puzzlesFor = (request: FastifyRequest): PuzzleSource =>
    workersFor(() => askerOf(request, settings)).puzzles;

  app.post('/api/puzzles/inspect', {
    schema: {
      summary: 'The verdict on a puzzle of your own, such as how many solutions it has',
      body: roomSettingsSchema,
      response: { 200: z.object({ verdict: z.unknown() }) },
    },
    async handler(request) {
      await requirePlayer(request, store);
      const { mode, options } = parseMatchConfig(modes, request.body);
      return { verdict: await puzzlesFor(request).inspect(mode, options) };
    },
  });

  app.get('/api/drills/:game', {
    schema: {
      summary: 'The techniques of a game that can be practised, and a new position for `topic`',
      params: z.object({ game: z.string() }),
      querystring: z.object({ topic: z.optional(z.string()) }),
      response: { 200: z.object({ topics: z.array(z.string()), drill: z.unknown() }) },
    },
    handler: (request) =>
      workersFor(() => askerOf(request, settings)).drill({
        game: request.params.game,
        topic: request.query.topic,
        seed: newSeed(),
      }),
  });

  app.get('/api/players/me/puzzles', {
    schema: {
      summary: 'Your saved puzzles, newest first',
      response: { 200: z.object({ puzzles: z.array(savedPuzzleSchema) }) },
    },
    async handler(request) {
      return { puzzles: await store.savedPuzzles((await requirePlayer(request, store)).id) };
    },
  });

  app.post('/api/players/me/puzzles', {
    schema: {
      summary: 'Save a puzzle of your own under a name',
      body: z.object({ ...roomSettingsSchema.shape, ...naming }),
      response: { 200: z.object({ puzzle: savedPuzzleSchema }) },
    },
    async handler(request) {
      const playerId = (await requirePlayer(request, store)).id;
      const name = parseName(request.body.name);
      const config = parseMatchConfig(modes, request.body);
      await puzzlesFor(request).vet(config.mode, config.options);
      const note = await puzzlesFor(request).inspect(config.mode, config.options);
      const puzzle = { ...newListing(context, name, config), note };
      const wanted = { playerId, game: puzzle.game, name, overwrite: request.body.overwrite };
      refuseIf(await store.keepPuzzle(wanted, puzzle), 'saved_puzzles');
      return { puzzle };
    },
  });
}

function saveRoutes(app: App, context: Context, findRoom: FindRoom): void {
  const { store, modes, quotas } = context;

  app.get('/api/players/me/saves', {
    schema: {
      summary: 'Your named saves, newest first',
      response: { 200: z.object({ saves: z.array(namedSaveSchema) }) },
    },
    async handler(request) {
      return { saves: await store.namedSaves((await requirePlayer(request, store)).id) };
    },
  });

  app.post('/api/players/me/saves', {
    schema: {
      summary: 'Save the match that you are playing alone; it goes on, unranked',
      body: z.object({ code: z.string(), ...naming }),
      response: { 200: z.object({ save: namedSaveSchema }) },
    },
    async handler(request) {
      const { player, address } = await requireCreator(request, context);
      const [playerId, quota] = [player.id, quotas.ofPlayer(player.id, address)];
      const name = parseName(request.body.name);
      const room = await findRoom(request, request.body.code, playerId);

      const { matchId, ...settings } = await room.ask('describeSavable', playerId);
      const wanted = { playerId, game: settings.game, name, overwrite: request.body.overwrite };
      // Asked beforehand too, so that a refused save does not cost the run its rank.
      refuseIf(await store.obstacleTo('named_saves', wanted), 'named_saves');
      quota.spendStorage(bytesToStore(0, 1));
      const snapshot = await room.ask('takeCheckpoint', playerId);
      const logBytes = snapshot.log.length * MESSAGE_COSTS.input.logBytes;
      quota.charge('storedBytes', JSON.stringify(snapshot.header).length + logBytes);
      if (snapshot.header.id !== matchId) throw new Refusal('no_match', 'The match has ended');
      const save = newListing(context, name, parseMatchConfig(modes, settings));
      refuseIf(await store.keepSave(wanted, save, snapshot), 'named_saves');
      return { save };
    },
  });

  app.post('/api/players/me/saves/:id/load', {
    schema: {
      summary: 'Open a room with a copy of a named save, paused and unranked',
      params: idParams,
      response: roomCodeResponse,
    },
    async handler(request) {
      const creator = await requireCreator(request, context);
      const { player, address } = creator;
      const quota = quotas.ofPlayer(player.id, address);
      const bytes = await store.savedMatchBytes(player.id, request.params.id);
      if (bytes !== undefined) quota.spendStorage(bytesToStore(bytes, 1));
      const save = await store.savedMatch(player.id, request.params.id);
      if (!save) throw notFound('named_saves');
      return { code: (await loadSave(context, creator, save)).code };
    },
  });
}

function deleteRoute(app: App, { store }: Context, table: LibraryTable): void {
  app.delete(`/api/players/me/${NOUNS[table]}s/:id`, {
    schema: {
      summary: `Delete one of your ${NOUNS[table]}s`,
      params: idParams,
      response: noContent,
    },
    async handler(request, reply) {
      const player = await requirePlayer(request, store);
      if (!(await store.deleteKept(table, player.id, request.params.id))) throw notFound(table);
      return reply.status(204).send();
    },
  });
}
