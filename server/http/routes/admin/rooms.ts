import { clubRowSchema, roomRowSchema } from '../../../../shared/protocol/api/admin.ts';
import { Refusal } from '../../../../shared/protocol/refusal.ts';
import type { App, Context } from '../../context.ts';
import { requireCode } from '../../room-finder.ts';
import { refusalOf } from '../clubs/access.ts';
import { deleteClub } from '../clubs/clubs.ts';
import { codeParams, idParams, noContent } from '../schemas.ts';
import { searchQuery, sliceResponse } from './access.ts';

const ROOM_ACTIONS = [
  ['watch', 'expectAdmin', 'Be let into a room, even a locked one or that of a club'],
  ['close', 'closeDown', 'Put everyone out of a room, and close it'],
] as const;

/** For rooms, and for the clubs that have one. */
export function adminRoomRoutes(app: App, context: Context): void {
  const { store, hall, journal } = context;

  app.get('/api/admin/rooms', {
    schema: {
      summary: 'All open rooms, fullest first, or those with the search in their code or seats',
      querystring: searchQuery,
      response: sliceResponse(roomRowSchema),
    },
    async handler({ query }) {
      await journal.flush();
      return store.listRooms(query);
    },
  });

  for (const [action, question, summary] of ROOM_ACTIONS) {
    app.post(`/api/admin/rooms/:code/${action}`, {
      schema: { summary, params: codeParams, response: noContent },
      async handler({ admin, adminId, params }, reply) {
        const code = requireCode(params.code);
        const room = await hall.reach(code);
        if (!room) throw new Refusal('no_room', `There is no room ${code}`);
        await room.ask(question, adminId);
        await admin.record(`${action}-room`, { detail: code });
        return reply.status(204).send();
      },
    });
  }

  app.get('/api/admin/clubs', {
    schema: {
      summary: "All clubs, or those with the search in their name or their owner's",
      querystring: searchQuery,
      response: sliceResponse(clubRowSchema),
    },
    handler: ({ query }) => store.listClubs(query),
  });

  app.delete('/api/admin/clubs/:id', {
    schema: {
      summary: 'Delete a club, with its seasons and its listed members',
      params: idParams,
      response: noContent,
    },
    async handler({ admin, params }, reply) {
      const club = await store.club(params.id, 'owner');
      if (!club) throw refusalOf('no_club');
      await deleteClub(context, club.id);
      await admin.record('delete-club', { detail: club.name });
      return reply.status(204).send();
    },
  });
}
