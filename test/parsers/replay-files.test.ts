import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MODES } from '../../shared/games/registry.ts';
import { techniqueSchema } from '../../shared/games/sudoku/step.ts';
import { Match } from '../../shared/match/match.ts';
import { placingSchema } from '../../shared/match/placing.ts';
import { parseReplayJson, verifyReplay } from '../../shared/match/replay.ts';
import { MAX_MATCH_TICKS } from '../../shared/match/time.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { range } from '../../shared/range.ts';
import { finish, headerFor, playNow, randomFrom } from '../support/games/matches.ts';
import { someInput } from '../support/games/playbook.ts';
import { bytes, decoded, nearText, nearValue, runs } from './near-valid.ts';

const GHOST = { id: 'ghost-p0', name: 'Ghost', ghost: true };
const QUICK_DEALS = {
  'maze race': { width: 4, height: 4 },
  'sudoku race': { level: 'easy' },
  'sudoku coop': { level: 'easy' },
};

function shortReplay(mode, header) {
  const [match, random] = [new Match(mode.rules, header), randomFrom(mode.name)];
  for (const turn of range(12)) {
    const seat = turn % match.players.length;
    playNow(match, seat, someInput(match, seat, random));
  }
  return finish(match);
}

/** An ordinary match of a mode, and its daily and its ghost race if it has them. */
function replaysOf(mode) {
  const options = QUICK_DEALS[`${mode.game} ${mode.name}`];
  const header = headerFor(mode, { options, seats: Math.min(2, mode.rules.seats.max) });
  const [player] = header.players;
  const ghost = { matchId: 'm', finishTick: 90, inputs: [[3, mode.rules.inputs[0]]] };
  return [
    header,
    mode.daily && { ...header, players: [player], daily: '2026-01-01', practice: true },
    mode.rules.scoring === 'time' && { ...header, players: [player, GHOST], ghost },
  ].flatMap((variant) => (variant ? shortReplay(mode, variant) : []));
}

/** Anything that is thrown but a refusal fails the test. */
function verdictOn(text) {
  try {
    expect(verifyReplay(MODES, parseReplayJson(text)).tick).toBeLessThanOrEqual(MAX_MATCH_TICKS);
    return 'verified';
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.code).toMatch(/^(bad_replay|unknown_game)$/);
    return error.message;
  }
}

function expectVerdicts(texts, count) {
  fc.assert(
    fc.property(texts, (text) => void verdictOn(text)),
    runs(count),
  );
}

const few = (item) => fc.array(item, { maxLength: 2 });
const [cell, digit] = [fc.nat(80), fc.integer({ min: 1, max: 9 })];
const claim = fc.record({ cells: fc.array(cell, { minLength: 1, maxLength: 2 }), digit });
const step = fc.record({
  technique: fc.constantFrom(...techniqueSchema.options),
  rating: fc.nat(),
  ...Object.fromEntries(
    ['placed', 'eliminated', 'candidates'].map((list) => [list, few(fc.record({ cell, digit }))]),
  ),
  ...{ digits: few(digit), houses: few(fc.nat(26)), cells: few(cell) },
  links: few(fc.record({ from: claim, to: claim, strong: fc.boolean() })),
});
const advice = fc.oneof(
  fc.record({ kind: fc.constantFrom('mistake', 'stuck'), cell, digit }),
  fc.record({ kind: fc.constant('step'), step }),
);

/** Files in which each part has the right form, though no server would have written them. */
function wellFormed(mode, replay) {
  const tick = fc.oneof(
    { arbitrary: fc.integer({ min: 1, max: 200 }), weight: 8 },
    fc.constantFrom(MAX_MATCH_TICKS, MAX_MATCH_TICKS + 1, Number.MAX_SAFE_INTEGER),
  );
  const inOrder = (item) =>
    fc.array(item, { maxLength: 30, size: 'max' }).map((all) => all.sort(([a], [b]) => a - b));
  const input = fc.constantFrom(...mode.rules.inputs.slice(0, 10), ...mode.rules.inputs.slice(-10));
  const player = fc.record(
    { id: fc.constantFrom('a', 'b'), name: fc.string(), strength: fc.constant('easy') },
    { requiredKeys: ['id', 'name'] },
  );
  const happening = fc.oneof(
    { arbitrary: input.map((one) => [[one]]), weight: 4 },
    fc.constantFrom([['resign']], [['save']], [['pause']]),
    tick.map((ms) => [['pause'], ['resume', ms]]),
    player.map((who) => [['join', who]]),
    ...(mode.rules.questions ? [advice.map((said) => [[{ hint: 'next' }], ['answer', said]])] : []),
  );
  const parts = fc.record({
    players: fc.array(player, {
      minLength: mode.rules.seats.min,
      maxLength: Math.min(mode.rules.seats.max, 4),
    }),
    ghost: fc.option(
      fc.record({ matchId: fc.string(), finishTick: tick, inputs: inOrder(fc.tuple(tick, input)) }),
      { freq: 2, nil: undefined },
    ),
    happenings: inOrder(fc.tuple(tick, fc.nat(), happening)),
    help: fc.boolean(),
    // A match that nobody ends can take the whole four hours, so only a few are left to.
    endTick: fc.option(fc.integer({ min: 1, max: 3000 }), { freq: 8, nil: Infinity }),
  });
  return parts.map(({ players, ghost, happenings, help, endTick }) => ({
    ...replay,
    ghost,
    options: 'help' in replay.options ? { ...replay.options, help } : replay.options,
    players: ghost ? players.with(-1, GHOST) : players,
    log: happenings
      .flatMap(([at, seat, entries]) =>
        entries.map((entry) => [at, seat % (mode.rules.join ? 6 : players.length), ...entry]),
      )
      .concat(endTick === Infinity ? [] : [[endTick, null, 'end']])
      .sort(([a], [b]) => a - b),
  }));
}

it('arbitrary bytes and arbitrary JSON are refused by name', () => {
  expectVerdicts(fc.oneof(decoded(bytes), fc.json()), 500);
});

describe.each(MODES)('a replay of $game $name', (mode) => {
  const replays = replaysOf(mode);
  const valid = fc.constantFrom(...replays);
  const asText = (values) => values.map((value) => JSON.stringify(value));

  it('verifies or is refused by name, whatever is changed in it', () => {
    for (const replay of replays) expect(verdictOn(JSON.stringify(replay))).toBe('verified');
    expectVerdicts(asText(nearValue(valid)), 100);
    expectVerdicts(nearText(asText(valid)), 20);
  });

  it('comes to an end whatever its players, ghost and log are', () => {
    expectVerdicts(asText(valid.chain((replay) => wellFormed(mode, replay))), 20);
  });

  it('fails if any field of any standing is other than the rules say', () => {
    const OTHER_VALUES = {
      ...{ seat: [0, 1], place: [1, 2], score: [null, 0, 10], pausedMs: [undefined, 1] },
      ...{ board: [null, 'b'], unranked: [undefined, 'why'], resigned: [undefined, true] },
    };
    for (const replay of replays) {
      for (const [index, standing] of replay.standings.entries()) {
        const player = [{ id: 'x' }, { name: 'x' }, { bot: true }].map((change) => ({
          ...standing.player,
          ...change,
        }));
        for (const field of Object.keys(placingSchema.shape)) {
          const others = { ...OTHER_VALUES, player }[field].filter((it) => it !== standing[field]);
          for (const other of others) {
            const standings = replay.standings.with(index, { ...standing, [field]: other });
            expect(verdictOn(JSON.stringify({ ...replay, standings }))).toContain(
              `standings[${index}].${field}`,
            );
          }
        }
      }
    }
  });
});
