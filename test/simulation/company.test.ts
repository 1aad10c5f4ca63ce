import { describe, expect, it } from 'vitest';
import { DIRECTIONS, samePosition, step } from '../../shared/grid.ts';
import { randomFrom } from '../support/games/matches.ts';
import { chooseTurn } from '../support/games/playbook.ts';
import { TestHall } from '../support/server/test-hall.ts';
import { historyOf, SimulatedClient } from './simulated-client.ts';

async function startTogether(game, mode, options) {
  const world = await TestHall.open();
  const code = await world.create('Ann', game, mode, { seed: 'company', ...options });
  const clients = [];
  for (const name of ['Ann', 'Bob', 'Cat'])
    clients.push(await SimulatedClient.join(world, name, code));
  clients[0].connection.send({ type: 'start' });
  return { world, code, clients };
}

describe('at 150 ms round trip with 30 ms of jitter each way', () => {
  it.each([
    ['battle', { rounds: 10 }],
    ['arena', { minutes: 3 }],
  ])(
    'lands at least 99% of turns in snake %s on the cell where the player saw the head',
    async (mode, options) => {
      const { world, clients } = await startTogether('snake', mode, { ...options, speed: 'fast' });
      const seen = [];
      clients.forEach((client, seat) => {
        const random = randomFrom(seat);
        client.everyFrame(({ view, tick, state }) => {
          const snake = view.snakes[seat];
          const isMoving =
            state === 'running' && snake.alive && !snake.crash && tick > view.stillUntilTick;
          const turn = chooseTurn(view, seat);
          if (!isMoving || snake.turns.length > 0 || turn === snake.heading || random.below(3) > 0)
            return;
          client.connection.play({ turn });
          seen.push({
            seat,
            move: Math.floor(tick / view.moveTicks) + 1,
            target: step(snake.body[0], turn),
          });
        });
      });
      await world.pass(120_000);

      // A turn for a snake that had died unseen, or for a round that had ended, lands nowhere.
      const moves = [];
      let couldMove = [];
      for (const { tick, state } of historyOf(await clients[0].match())) {
        if (tick % state.moveTicks !== 0) continue;
        moves[tick / state.moveTicks] = state.snakes.map(
          (snake, seat) => couldMove[seat] && (snake.crash ?? snake.body[0]),
        );
        couldMove = state.snakes.map(({ alive }) => alive && !state.roundEnd);
      }
      const played = seen.filter(({ seat, move }) => moves[move]?.[seat]);
      const asSeen = played.filter(({ seat, move, target }) =>
        samePosition(moves[move][seat], target),
      );
      expect(played.length).toBeGreaterThan(300);
      expect(asSeen.length / played.length).toBeGreaterThanOrEqual(0.99);
    },
  );

  it.each([
    ['snake', 'battle', { rounds: 10, wrap: true }, (turn) => ({ turn })],
    ['snake', 'arena', {}, (turn) => ({ turn })],
    ['maze', 'race', { fog: true }, (run) => ({ run })],
  ])(
    'every client of %s %s converges on the server’s state after a 2 s stall',
    async (game, mode, options, inputFor) => {
      const { world, clients } = await startTogether(game, mode, options);
      let isPlaying = true;
      clients.forEach((client, seat) => {
        const random = randomFrom(seat);
        client.everyFrame(
          () =>
            isPlaying &&
            random.below(15) === 0 &&
            client.connection.play(inputFor(random.pick(DIRECTIONS))),
        );
      });
      await world.pass(6000);
      clients[1].stall(2000);
      await world.pass(2300);
      isPlaying = false;
      expect(clients[0].connection.room.seats.map(({ lagging }) => lagging)).toEqual([
        false,
        true,
        false,
      ]);
      await world.pass(8000);

      const live = await clients[0].match();
      clients.forEach(({ connection: { replica, room } }, seat) => {
        const history = historyOf(live);
        let then = history.next().value;
        while (then.tick < replica.tick) then = history.next().value;
        expect(replica.confirmed).toEqual(live.rules.view(then.state, seat));
        expect([replica.pending, room.seats[1].lagging]).toEqual([[], false]);
        // Snakes never stop, so their newest move may still be on its way.
        if (game === 'snake') expect(live.tick - replica.tick).toBeLessThan(20);
        else expect(replica.confirmed).toEqual(live.rules.view(live.state, seat));
      });
    },
  );
});

it('shows someone who drops into an arena to everyone, and lets them play', async () => {
  const { world, code, clients } = await startTogether('snake', 'arena');
  await world.pass(5000);
  const dan = await SimulatedClient.join(world, 'Dan', code);
  await world.pass(1000);
  expect(clients[0].connection.replica.match.players.at(-1).name).toBe('Dan');
  const { heading } = dan.connection.scene().view.snakes[3];
  const turn = ['up', 'down'].includes(heading) ? 'left' : 'up';
  dan.connection.play({ turn });
  await world.pass(600);
  expect(clients[0].connection.scene().view.snakes[3].heading).toBe(turn);
});

it('shows a player whose link has gone silent as lagging, until it speaks again', async () => {
  const { world, clients } = await startTogether('maze', 'race');
  const isLagging = () => clients[0].connection.room.seats[2].lagging;
  await world.pass(30_000);
  expect(isLagging()).toBe(false);
  clients[2].isOffline = true;
  await world.pass(8000);
  expect(isLagging()).toBe(true);
  clients[2].isOffline = false;
  await world.pass(10_000);
  expect(isLagging()).toBe(false);
});
