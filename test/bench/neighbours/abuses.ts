import { setTimeout } from 'node:timers/promises';
import { DIRECTIONS } from '../../../shared/grid.ts';
import { range } from '../../../shared/range.ts';
import { HIDDEN_SINGLE } from '../../support/games/sudoku-puzzles.ts';
import { LONG_MATCH } from './long-match.ts';

// Each abuse sets itself up, and gives the function that does the harm.

const HUGE = { width: 200, height: 200 };
const FOGGY = { ...HUGE, fog: true };
const [START, RESTART] = [{ type: 'start' }, { type: 'restart' }];
/** It has no solution, and a search takes long to find that out. */
const SLOW_PUZZLE =
  '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........';

const LONG_CUP = { type: 'cup', rounds: Array(20).fill({ game: 'maze', mode: 'keys' }), teams: 4 };

const all = (items, act) => Promise.all(items.map(act));
const mark = (nth) => ({
  type: 'input',
  input: { mark: { cell: nth % 81, digit: 1 + (nth % 9) } },
});
const run = (nth) => ({ type: 'input', input: { run: DIRECTIONS[(nth * 7 + (nth >> 2)) % 4] } });

async function crowd(abuser, [game, mode, options], seats, watchers) {
  const tokens = await abuser.guests(seats + watchers);
  const code = await abuser.room(tokens[0], game, mode, options);
  const lines = [];
  for (const [nth, token] of tokens.entries())
    lines.push(await abuser.connect(token, code, `format=json&watch=${nth >= seats}`));
  return lines;
}

/** A room for each of so many guests, who are all connected. */
async function rooms(abuser, count, game, mode, options) {
  const lines = [];
  for (const token of await abuser.guests(count))
    lines.push(await abuser.connect(token, await abuser.room(token, game, mode, options)));
  return lines;
}

const chat = (talkers, perSecond) => async (abuser) => {
  const lines = await crowd(abuser, ['maze', 'race'], 40, 250);
  const line = { type: 'chat', text: 'x'.repeat(280) };
  return () =>
    all(lines.slice(0, talkers), (each) => abuser.repeat(perSecond, () => each.send(line)));
};

const bots = (count) => Array(count).fill({ type: 'addBot', strength: 'hard' });

export const ABUSES = {
  '290 people chat once a second': chat(290, 1),
  'Ten of 290 chat 100 times a second': chat(10, 100),
  async 'One seat toggles ready before 290 watchers'(abuser) {
    const [seat] = await crowd(abuser, ['maze', 'race'], 1, 290);
    return () => abuser.repeat(100, (nth) => seat.send({ type: 'ready', ready: nth % 2 === 0 }));
  },
  async 'Grows a sudoku by reconnecting, saves it and loads it'(abuser) {
    const [token] = await abuser.guests(1);
    const code = await abuser.room(token, 'sudoku', 'race');
    (await abuser.connect(token, code)).send(START);
    return () =>
      abuser.repeat(10, async () => {
        const line = await abuser.connect(token, code);
        line.send({ type: 'resume' }, ...range(230).map(mark));
        const naming = { code, name: 'a', overwrite: true };
        const saved = await abuser.ask('POST', 'api/players/me/saves', token, naming);
        if (saved) await abuser.ask('POST', `api/players/me/saves/${saved.save.id}/load`, token);
        line.hangUp();
      });
  },
  async 'Loads an old save of 240,000 entries again and again'(abuser) {
    const load = () => abuser.ask('POST', `api/players/me/saves/${LONG_MATCH}/load`, LONG_MATCH);
    return () => abuser.repeat(10, load);
  },
  async 'Asks for a 9 MB replay 100 times and reads none'(abuser) {
    return () => all(range(100), () => abuser.open('GET', `api/matches/${LONG_MATCH}/replay`));
  },
  async 'Restarts 200×200 mazes twice a second in 50 rooms'(abuser) {
    const lines = await rooms(abuser, 50, 'maze', 'race', HUGE);
    return () => all(lines, (line) => abuser.repeat(2, (nth) => line.send(run(nth), RESTART)));
  },
  async 'Opens 200×200 mazes and closes the tab'(abuser) {
    const tokens = await abuser.guests(100);
    return () =>
      abuser.repeat(14, async (nth) => {
        const token = tokens[nth % tokens.length];
        const code = await abuser.room(token, 'maze', 'race', HUGE);
        const line = code && (await abuser.connect(token, code));
        line?.send(START);
        if (line) void setTimeout(500).then(line.hangUp);
      });
  },
  async '40 JSON racers in a foggy 200×200 maze'(abuser) {
    const lines = await crowd(abuser, ['maze', 'race', FOGGY], 40, 0);
    lines[0].send(START);
    await setTimeout(3000);
    return () => all(lines, (line, seat) => abuser.repeat(12, (nth) => line.send(run(nth + seat))));
  },
  async 'Five foggy 200×200 mazes of hard bots'(abuser) {
    const lines = await rooms(abuser, 5, 'maze', 'race', FOGGY);
    return () => lines.forEach((line) => line.send(...bots(39), START));
  },
  async 'Stands up, adds bots, starts and leaves, 300 times'(abuser) {
    const tokens = await abuser.guests(60);
    return () =>
      abuser.repeat(25, async (nth) => {
        const token = tokens[nth % tokens.length];
        const code = await abuser.room(token, 'maze', 'race');
        const line = code && (await abuser.connect(token, code));
        line?.send({ type: 'sit', seated: false }, ...bots(40), START);
        if (line) void setTimeout(200).then(() => line.send({ type: 'leave' }));
      });
  },
  async '200 guests open five rooms each, with no socket'(abuser) {
    const tokens = await abuser.guests(200);
    return () =>
      all(tokens, async (token) => {
        for (const _ of range(5)) await abuser.room(token, 'snake', 'arena');
      });
  },
  async 'Opens 200 rooms on a slow, unsolvable puzzle'(abuser) {
    const tokens = await abuser.guests(40);
    const open = (nth) => abuser.room(tokens[nth % 40], 'sudoku', 'race', { puzzle: SLOW_PUZZLE });
    return () => all(range(200), open);
  },
  async '60 people set passwords at once'(abuser) {
    const tokens = await abuser.guests(60);
    const body = { password: 'correct horse' };
    return () => all(tokens, (token) => abuser.ask('PUT', 'api/players/me/password', token, body));
  },
  async 'Runs cups of 40 in four teams before 250 watchers, at full speed'(abuser) {
    const [host] = await crowd(abuser, ['maze', 'race'], 40, 250);
    const steps = [
      LONG_CUP,
      { type: 'dealTeams' },
      ...range(20).flatMap(() => [START, { type: 'end' }]),
    ];
    return () =>
      abuser.repeat(100, (nth) => host.send(steps[nth % steps.length], { type: 'dealTeams' }));
  },
  async '40 JSON players in tetris versus'(abuser) {
    const lines = await crowd(abuser, ['tetris', 'versus', { rounds: 9 }], 40, 0);
    lines[0].send(START);
    await setTimeout(3000);
    const turn = (nth) => ({ type: 'input', input: { action: ['left', 'cw', 'right'][nth % 3] } });
    return () => all(lines, (line) => abuser.repeat(20, (nth) => line.send(turn(nth))));
  },
  async 'Fills clubs with 199 names, replaces their codes and deletes them'(abuser) {
    const tokens = await abuser.guests(10);
    await all(tokens, (token) =>
      abuser.ask('PUT', 'api/players/me/password', token, { password: 'correct horse' }),
    );
    const text = range(199)
      .map((nth) => `Pupil ${nth}`)
      .join('\n');
    async function churn(token) {
      const { club } = (await abuser.ask('POST', 'api/clubs', token, { name: 'A' })) ?? {};
      const path = `api/clubs/${club?.id}`;
      const { members = [] } = (await abuser.ask('POST', `${path}/roster`, token, { text })) ?? {};
      const playerIds = members.map(({ player }) => player.id);
      for (const _ of range(5)) await abuser.ask('POST', `${path}/codes`, token, { playerIds });
      await abuser.ask('DELETE', path, token);
    }
    return () => all(tokens, (token) => abuser.repeat(10, () => churn(token)));
  },
  async '290 sockets play 100 inputs a second'(abuser) {
    const lines = await rooms(abuser, 290, 'sudoku', 'race', { level: 'easy' });
    for (const line of lines) line.send(START);
    return () =>
      abuser.repeat(10, (nth) =>
        lines.forEach((line) => line.send(...range(10).map((more) => mark(nth + more)))),
      );
  },
};

/** By type, what one flooder sends, in turn. */
export const MESSAGES = {
  ready: [true, false].map((ready) => ({ ready })),
  configure: [HUGE, FOGGY].map((options) => ({ game: 'maze', mode: 'race', options })),
  sit: [false, true].map((seated) => ({ seated })),
  policy: [true, false].map((listed) => ({ listed })),
  addBot: [{}],
  remove: [{ playerId: 'nobody' }],
  rename: ['A', 'B'].map((name) => ({ playerId: 'nobody', name })),
  mute: [{ playerId: 'nobody' }],
  deleteLine: [{ id: 'none' }],
  handOver: [{ playerId: 'nobody' }],
  start: [{}],
  end: [{}],
  restart: [{}],
  input: [0, 1].map((nth) => run(nth)),
  pause: [{}],
  resume: [{}],
  resign: [{}],
  cup: [LONG_CUP, { ...LONG_CUP, teams: 3 }],
  team: [{ playerId: 'nobody', team: 0 }],
  dealTeams: [{}],
  hold: [true, false].map((held) => ({ held })),
  skip: [{}],
  endCup: [{}],
  leave: [{}],
  chat: [{ text: 'x'.repeat(280) }],
  ping: [true, false].map((hidden) => ({ sentAt: 0, hidden })),
};
/** What makes a message do something each time. */
const UNDOING = { start: 'end', end: 'start', pause: 'resume', resume: 'pause', resign: 'start' };

/** A lone host before 280 watchers and ten of those watchers each send one kind of message 100 times a second. */
export async function floodWithMessages(abuser, seconds) {
  const lines = await crowd(abuser, ['maze', 'race', HUGE], 1, 280);
  // Leaving ends a socket for good, so it comes last.
  const types = [...Object.keys(MESSAGES).filter((type) => type !== 'leave'), 'leave'];
  return () => {
    const fromMs = performance.now();
    return abuser.repeat(100, (nth) => {
      const share = (performance.now() - fromMs) / 1000 / seconds;
      const type = types[Math.min(types.length - 1, Math.floor(share * types.length))];
      const fields = MESSAGES[type][nth % MESSAGES[type].length];
      const message =
        nth % 2 === 1 && UNDOING[type] ? { type: UNDOING[type] } : { ...fields, type };
      for (const line of lines.slice(0, 11)) line.send(message);
    });
  };
}

const SUDOKU = { game: 'sudoku', mode: 'race', options: { puzzle: HIDDEN_SINGLE.givens } };
const BODIES = {
  '/api/session': { name: 'Long', password: 'wrong horse' },
  '/api/players/me': { name: 'Renamed' },
  '/api/players/me/password': { password: 'correct horse', current: 'correct horse' },
  '/api/quick-play': { game: 'maze', mode: 'race' },
  '/api/cups': LONG_CUP,
  '/api/ghosts': { matchId: LONG_MATCH, playerId: LONG_MATCH },
  '/api/players/me/saves': { code: 'ABCDEF', name: 'a' },
  '/api/players/me/puzzles': { ...SUDOKU, name: 'a', overwrite: true },
};
const PARAMETERS = { number: 1, game: 'sudoku', board: 'sudoku-race-easy', code: 'ABCDEF' };

/** Every route of the OpenAPI document in turn, 30 requests at once, by the owner of the long match. */
export async function floodWithRequests(abuser, seconds) {
  const { paths } = await (await fetch(new URL('api/openapi.json', abuser.url))).json();
  const guests = await abuser.guests(30);
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { tags, requestBody }]) =>
      tags?.includes('pages') && path !== '/'
        ? []
        : { path, method: method.toUpperCase(), requestBody },
    ),
  );
  const inOrder = routes.toSorted(
    (a, b) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'),
  );
  return async () => {
    for (const { path, method, requestBody } of inOrder) {
      const fill = (_, name) =>
        PARAMETERS[name] ?? (path.includes('leaderboards') ? PARAMETERS.board : LONG_MATCH);
      const body = requestBody && (BODIES[path] ?? SUDOKU);
      const isOwn = method === 'GET';
      const target = path.slice(1).replace(/\{(\w+)\}/g, fill);
      for (const token of guests) void abuser.ask(method, target, isOwn ? LONG_MATCH : token, body);
      await setTimeout((seconds * 1000) / routes.length);
    }
  };
}
