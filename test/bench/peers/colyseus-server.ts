import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WORKLOADS } from '../../../server/games/workloads.ts';
import { snakeArena } from '../../../shared/games/snake/modes.ts';
import { Match } from '../../../shared/match/match.ts';
import { headerFor } from '../../support/games/matches.ts';

// Gridhall's own snake rules, in Colyseus rooms. It gets no validation and no journal to do.

const MOVE_MS = 100;
const { room, seats } = WORKLOADS.snake;
const isTuned = process.argv[2] === 'tuned';

const Cell = schema({ x: t.number(), y: t.number() }, 'Cell');
const cells = () => t.array(isTuned ? 'uint16' : Cell);
const Snake = schema({ body: cells(), alive: t.boolean(), score: t.number() }, 'Snake');
const Arena = schema({ snakes: t.array(Snake), food: cells() }, 'Arena');

const cellAt = ([x, y]) => (isTuned ? y * 256 + x : new Cell({ x, y }));

function replace(list, positions) {
  list.clear();
  for (const position of positions) list.push(cellAt(position));
}

class ArenaRoom extends Room {
  maxClients = seats;
  state = new Arena();

  onCreate() {
    this.match = new Match(
      snakeArena.rules,
      headerFor(snakeArena, { options: room.options, seats, seed: this.roomId }),
    );
    this.shown = { snakes: this.match.state.snakes.map(() => ({ body: [] })) };
    for (const _ of this.shown.snakes) this.state.snakes.push(new Snake());
    this.onMessage('turn', (client, turn) => {
      snakeArena.rules.apply(
        this.match.state,
        this.clients.indexOf(client),
        { turn },
        this.match.tick,
      );
    });
    this.setTimestep(() => this.move(), MOVE_MS);
    this.patchRate = isTuned ? null : MOVE_MS;
  }

  move() {
    const { state } = this.match;
    snakeArena.rules.advance(state, state.nextMoveTick);
    state.snakes.forEach((snake, seat) =>
      this.show(snake, this.shown.snakes[seat], this.state.snakes[seat]),
    );
    if (String(state.food) !== this.shown.food) replace(this.state.food, state.food);
    this.shown = { snakes: [...state.snakes], food: String(state.food) };
    if (isTuned) this.broadcastPatch();
  }

  /** Tail first, so that a move is one push and one shift. */
  show({ body, alive, score }, before, shared) {
    Object.assign(shared, { alive, score });
    if (body === before.body) return;
    if (body[1] !== before.body[0]) return replace(shared.body, body.toReversed());
    shared.body.push(cellAt(body[0]));
    if (body.length === before.body.length) shared.body.shift();
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('arena', ArenaRoom);
await server.listen(Number(process.env.PORT), '127.0.0.1');
console.log('listening');
