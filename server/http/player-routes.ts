import * as z from 'zod/mini';
import { playerSchema } from '../../shared/match/log.ts';
import { overviewSchema, sessionSchema } from '../../shared/protocol/api.ts';
import { nameSchema } from '../../shared/protocol/text.ts';
import { guestName } from '../rooms/guest-names.ts';
import { newId } from '../rooms/secrets.ts';
import { publicUrlFor } from './addresses.ts';
import { listBoards } from './board-routes.ts';
import type { App, Context } from './context.ts';
import {
  hashToken,
  newToken,
  playerOf,
  requirePlayer,
  setTokenCookie,
  tokenOf,
} from './identity.ts';

export function playerRoutes(app: App, { settings, store, hall }: Context): void {
  const boards = listBoards(hall.services.games);

  app.get('/api/session', {
    schema: {
      summary: 'Who is asking, and what this server offers',
      response: { 200: sessionSchema },
    },
    async handler(request, reply) {
      const [token, player] = [tokenOf(request), await playerOf(request, store)];
      if (token && player) setTokenCookie(reply, token, settings);
      const publicUrl = publicUrlFor(request, settings);
      return {
        player: player ?? null,
        publicUrl,
        chat: settings.CHAT,
        publicRooms: settings.PUBLIC_ROOMS,
      };
    },
  });

  app.post('/api/players', {
    schema: {
      summary: 'Become a guest player',
      body: z.nullish(z.object({ name: z.optional(nameSchema), bot: z.optional(z.boolean()) })),
      response: { 200: z.object({ player: playerSchema, token: z.string() }) },
    },
    async handler({ body }, reply) {
      const name = body?.name ?? guestName();
      const player = { id: newId(), name, ...(body?.bot && { bot: true as const }) };
      const token = newToken();
      await store.addPlayer(player, hashToken(token), hall.services.date().getTime());
      setTokenCookie(reply, token, settings);
      return { player, token };
    },
  });

  app.patch('/api/players/me', {
    schema: {
      summary: 'Change your name',
      body: z.object({ name: nameSchema }),
      response: { 200: z.object({ player: playerSchema }) },
    },
    async handler(request) {
      const player = { ...(await requirePlayer(request, store)), name: request.body.name };
      await store.renamePlayer(player.id, player.name);
      hall.rename(player);
      return { player };
    },
  });

  app.get('/api/players/me/overview', {
    schema: {
      summary: 'Your unfinished games and your best scores',
      response: { 200: overviewSchema },
    },
    async handler(request) {
      const { id } = await requirePlayer(request, store);
      await hall.services.journal.catchUp();
      const bests = (await store.scoreRanges(id)).flatMap(({ lowest, highest, ...range }) => {
        const board = boards.find((candidate) => candidate.id === range.board);
        return board ? { board, score: board.scoring === 'time' ? lowest : highest } : [];
      });
      return { saved: await store.savedGames(id), bests };
    },
  });
}
