import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { MODES } from '../../shared/games/registry.ts';
import { DIRECTIONS } from '../../shared/grid.ts';
import { Match } from '../../shared/match/match.ts';
import { verifyReplay } from '../../shared/match/replay.ts';
import { range } from '../../shared/range.ts';
import { jsonView } from '../support/games/matches.ts';
import { JsonClient } from '../support/server/json-client.ts';

const INPUT_MS = 100;

const pick = (items) => items[randomInt(items.length)];

/** Modes for one or two in which aimless play goes on for minutes. */
export const LINEUPS = [
  { game: 'snake', mode: 'arena', input: () => ({ turn: pick(DIRECTIONS) }) },
  { game: 'tetris', mode: 'sprint', input: () => ({ action: pick(['left', 'right', 'cw']) }) },
  { game: 'maze', mode: 'race', input: () => ({ move: pick(DIRECTIONS) }) },
  {
    game: 'sudoku',
    mode: 'race',
    input: () => ({ place: { cell: randomInt(81), digit: randomInt(10) } }),
  },
];

const viewsOn = (socket) => socket.messages.filter(({ type }) => type === 'view');

/** The first of these views that the replay, run to the view's tick, does not give. */
function firstUntrue(replay, views) {
  const { rules, header, log } = verifyReplay(MODES, replay);
  const [match, entries] = [new Match(rules, header), [...log]];
  return views.find(({ tick, view }) => {
    while (entries[0]?.[0] <= tick) match.append(entries.shift());
    match.runTo(tick);
    return !isDeepStrictEqual(JSON.parse(JSON.stringify(jsonView(match))), view);
  });
}

/** The players of one match, who keep all that their host was shown. */
export class Party {
  static async start(url, lineup, size) {
    const clients = await Promise.all(range(size).map(() => JsonClient.join(url)));
    const code = await clients[0].createRoom(lineup.game, lineup.mode);
    const party = Object.assign(new Party(), { lineup, clients, code });
    await party.connect();
    party.host.send({ type: 'start' });
    return party;
  }

  get host() {
    return this.sockets[0];
  }

  get lastSeenTick() {
    return this.host.last('view').tick;
  }

  async connect() {
    this.sockets = this.clients.map((client) => client.connect(this.code));
    await Promise.all(this.sockets.map((socket) => socket.until('room')));
  }

  /** Play goes on afterwards, for as long as the sockets are open. */
  async playUntilSeen(changes) {
    for (const socket of this.sockets) {
      const play = () => socket.send({ type: 'input', input: this.lineup.input() });
      const timer = setInterval(play, INPUT_MS);
      socket.closed.then(() => clearInterval(timer));
    }
    await this.host.until('view', () => viewsOn(this.host).length > changes);
  }

  cutOff() {
    return Promise.all(this.sockets.map((socket) => socket.closed));
  }

  /** Says how far the host had seen before the restart, and how much of that the replay has. */
  async finishAfterRestart() {
    const [seen, { match, seats }] = [viewsOn(this.host), this.host.last('room')];
    await this.connect();
    const [room] = this.host.messages;
    expect(room).toMatchObject({ you: 0, match: { id: match.id } });
    expect(room.seats.map(({ player }) => player)).toEqual(seats.map(({ player }) => player));

    if (this.clients.length === 1) this.host.send({ type: 'resume' });
    await this.playUntilSeen(2);
    this.host.send({ type: 'end' });
    await this.host.until('result');
    await Promise.all(this.sockets.map((socket) => socket.close()));

    const replay = await this.clients[0].get(`api/matches/${match.id}/replay`);
    expect(firstUntrue(replay, viewsOn(this.host))).toBeUndefined();
    const undoneTick = firstUntrue(replay, seen)?.tick ?? Infinity;
    return {
      seenTick: seen.at(-1).tick,
      keptTick: Math.min(room.match.fromTick, undoneTick - 1),
    };
  }
}
