import { getHeapStatistics } from 'node:v8';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MODES } from '../../shared/games/registry.ts';
import { clientMessageSchema } from '../../shared/protocol/client-messages.ts';
import { packInput, parseInput } from '../../shared/protocol/frames.ts';
import { TestHall } from '../support/server/test-hall.ts';
import { bytes, decoded, nearText, nearValue, runs } from './near-valid.ts';

const modes = MODES.filter(({ rules }) => rules.seats.max > 1);
const oneOfEachGame = [...new Map(modes.map((mode) => [mode.game, mode])).values()];

function examplesFor(mode) {
  const options = mode.rules.optionsSchema.parse({ seed: 'a' });
  return [
    ...['start', 'end', 'resume', 'resign', 'leave', 'dealTeams', 'endCup'].map((type) => ({
      type,
    })),
    ...mode.rules.inputs.slice(-8).map((input) => ({ type: 'input', input, tick: 5 })),
    { type: 'ready', ready: true },
    { type: 'sit', seated: false },
    { type: 'configure', game: mode.game, mode: mode.name, options },
    { type: 'restart', mode: mode.name, options },
    { type: 'policy', listed: true, locked: true, chat: true },
    { type: 'addBot', strength: 'easy' },
    ...['remove', 'mute', 'handOver'].map((type) => ({ type, playerId: 'id-Ann' })),
    { type: 'rename', playerId: 'id-Ann', name: 'Anna' },
    { type: 'deleteLine', id: 'a' },
    { type: 'cup', rounds: [{ game: mode.game, mode: mode.name, seconds: 5 }], teams: 2 },
    { type: 'team', playerId: 'id-Ann', team: 1 },
    { type: 'hold', held: true },
    { type: 'skip', round: 1 },
    { type: 'pause', tick: 5 },
    { type: 'chat', text: 'Hello' },
    { type: 'ping', sentAt: 1, roundTripMs: 50 },
  ];
}

const frame = fc.record({ number: fc.nat(127), tick: fc.nat(2 ** 24 - 1), index: fc.nat(65_535) });

/** Whatever can come down a socket: text, bytes, and messages or frames that are right or nearly. */
function anyData(mode) {
  const valid = fc.constantFrom(...examplesFor(mode));
  const posingAsAnn = valid.map((message) => ({ playerId: 'id-Ann', seat: 0, you: 0, ...message }));
  const asText = (values) => values.map((value) => JSON.stringify(value));
  return fc.oneof(
    { arbitrary: asText(nearValue(valid)), weight: 4 },
    { arbitrary: asText(posingAsAnn), weight: 2 },
    asText(fc.jsonValue()),
    nearText(asText(valid)),
    fc
      .nat(2500)
      .map((depth) => `{"type":"input","input":${'['.repeat(depth)}${']'.repeat(depth)}}`),
    decoded(bytes),
    bytes,
    frame.map(packInput),
    fc.record({ number: fc.nat(255), tick: fc.nat(150), index: fc.nat(12) }).map(packInput),
  );
}

it('these tests have a heap of 256 MB, and V8’s nursery', () => {
  expect(getHeapStatistics().heap_size_limit).toBeLessThanOrEqual((256 + 192) * 2 ** 20);
});

it('there is an example of each type of message', () => {
  const types = clientMessageSchema.def.options.map(({ shape }) => shape.type.def.values[0]);
  expect(new Set(examplesFor(MODES[0]).map(({ type }) => type))).toEqual(new Set(types));
});

it('an input frame is read as it was packed', () => {
  fc.assert(
    fc.property(frame, (sent) => void expect(parseInput(packInput(sent))).toEqual(sent)),
    runs(500),
  );
});

describe.each(oneOfEachGame)('in $game $name', (mode) => {
  /** Sends each burst to a new room, and expects no fault of the server's own. */
  async function sendBursts(prepare, check = () => {}) {
    const burst = fc.array(anyData(mode), { minLength: 20, maxLength: 20 });
    const survives = async (messages) => {
      const world = await TestHall.open();
      const { sender, ...rest } = await prepare(world);
      for (const data of messages) {
        sender.connection.receive(data);
        await world.pass(20);
      }
      await world.pass(2000);
      expect(world.logs.filter(({ level }) => level >= 40)).toEqual([]);
      for (const { code, message } of sender.all('error')) {
        expect(`${code}: ${message}`).toMatch(/^(?!internal)[a-z_]+: \S/);
      }
      check(rest);
      await world.core.close();
      await world.store.close();
    };
    await fc.assert(fc.asyncProperty(burst, survives), runs(15));
  }

  const options = mode.game === 'sudoku' ? { level: 'easy' } : {};

  it('whatever a host sends in the lobby is obeyed or refused by name', () =>
    sendBursts(async (world) => {
      const code = await world.create('Bob', mode.game, mode.name, options);
      await world.join('Ann', code);
      return { sender: await world.join('Bob', code) };
    }));

  it.each([
    ['a rival', [1]],
    ['a watcher', []],
  ])('nothing that %s sends in play acts for another seat', (who, ownSeats) =>
    sendBursts(
      async (world) => {
        const [code, ann, bob] = await world.play(['Ann', 'Bob'], mode.game, mode.name, options);
        const { log } = (await world.hall.find(code)).state.matches.live.match;
        const sender = who === 'a rival' ? bob : await world.join('Cat', code, { watch: true });
        return { sender, ann, log };
      },
      ({ ann, log }) => {
        // A watcher may drop into an arena, and then has the third seat.
        const isOwn = (seat) => ownSeats.includes(seat) || (mode.rules.join && seat === 2);
        expect([...log].filter(([, seat]) => !isOwn(seat))).toEqual([]);
        expect([ann.error, ann.closeCode]).toEqual([undefined, undefined]);
        expect(ann.room).toMatchObject({ you: 0, hostId: 'id-Ann', locked: false, listed: false });
      },
    ),
  );
});
