import { describe, expect, it } from 'vitest';
import { Tracks } from '../../../client/games/maze/tracks.ts';
import { cue, momentQuery } from '../../../client/replay/moment.ts';
import { Playback, SPEEDS } from '../../../client/replay/playback.ts';
import { mazeRace } from '../../../shared/games/maze/modes.ts';
import { MODES } from '../../../shared/games/registry.ts';
import { snakeArena, snakeBattle } from '../../../shared/games/snake/modes.ts';
import { Match } from '../../../shared/match/match.ts';
import { findRules } from '../../../shared/match/mode.ts';
import { verifyReplay } from '../../../shared/match/replay.ts';
import { range } from '../../../shared/range.ts';
import { finish, headerFor, randomFrom, startMatch } from '../../support/games/matches.ts';
import { mazeFrom, routeThrough } from '../../support/games/mazes.ts';
import { loadSeekable, recordedReplay } from '../../support/games/replays.ts';

const playbackOf = (replay) => new Playback(loadSeekable(replay));

/** The plain twin of a seek: the log from its start, with no keyframe. */
function stateAt(mode, replay, tick) {
  const match = new Match(findRules(mode, replay.rulesVersion), replay);
  for (const entry of replay.log) if (entry[0] <= tick) match.append(entry);
  match.runTo(tick);
  return match.state;
}

function expectSeeksToAgree(mode, replay) {
  const [playback, random] = [playbackOf(replay), randomFrom('seeks')];
  const { state } = verifyReplay(MODES, replay);
  for (const speed of SPEEDS) {
    playback.speed = speed;
    for (const _ of range(3)) {
      playback.seek(random.below(replay.ticks));
      playback.isPlaying = true;
      playback.pass(random.below(500));
      expect(playback.seekable.match.state).toEqual(
        stateAt(mode, replay, Math.floor(playback.tick)),
      );
    }
    while (playback.isPlaying) playback.pass(1 + random.below(100));
    expect(playback.scene().state).toBe('over');
    expect(playback.seekable.match.state).toEqual(state);
  }
}

describe('a replay that is sought back and forth at several speeds', { timeout: 30_000 }, () => {
  it.each(MODES)('ends in the live match’s state each time: $game $name', (mode) => {
    expectSeeksToAgree(mode, recordedReplay(mode));
  });

  it('keeps a ghost in step', () => {
    const header = headerFor(mazeRace, { seats: 2, options: { size: 'easy', fog: true } });
    const inputs = routeThrough(header.puzzle).map((move, step) => [1 + 10 * step, { move }]);
    header.players[1].ghost = true;
    header.ghost = { matchId: 'earlier', finishTick: inputs.at(-1)[0], inputs };
    const match = new Match(mazeRace.rules, header);
    match.runTo(header.ghost.finishTick);
    expectSeeksToAgree(mazeRace, finish(match));
  });
});

describe('playback', () => {
  const battle = recordedReplay(snakeBattle);

  it('runs at its speed, stands still when paused, and starts over from the end', () => {
    const playback = playbackOf(battle);
    playback.toggle();
    playback.shiftSpeed(1);
    playback.pass(500);
    expect(playback.tick).toBeCloseTo(60);
    playback.toggle();
    playback.pass(500);
    expect(playback.tick).toBeCloseTo(60);
    playback.seek(Infinity);
    playback.toggle();
    expect([playback.tick, playback.isPlaying]).toEqual([0, true]);
  });

  it('shows a player who dropped in only from their arrival', () => {
    const match = startMatch(snakeArena);
    match.append([600, 1, 'join', { id: 'late', name: 'Late' }]);
    const playback = playbackOf(finish(match));
    playback.seat = 1;
    expect(playback.match.seat).toBe(null);
    playback.seek(600);
    expect(playback.match).toMatchObject({ seat: 1, players: [{}, { name: 'Late' }] });
  });

  it('refuses a replay whose result is not what its log gives', () => {
    const [first, ...rest] = battle.standings;
    const standings = [{ ...first, score: 99 }, ...rest];
    expect(() => loadSeekable({ ...battle, standings })).toThrow('standings[0].score as 99');
    for (const ticks of [-1, 0, 1e12])
      expect(() => loadSeekable({ ...battle, ticks })).toThrow('its last tick');
  });

  it('comes back to the very tick and seat of a link', () => {
    const [sender, receiver] = [playbackOf(battle), playbackOf(battle)];
    sender.shiftSeat(-1);
    for (const tick of range(70)) {
      sender.seek(tick + 0.9);
      cue(receiver, new URLSearchParams(momentQuery(sender)));
      expect([receiver.tick, receiver.seat, receiver.isPlaying]).toEqual([
        tick,
        sender.seat,
        false,
      ]);
    }
  });

  it('follows the player that a link names, and otherwise the winner', () => {
    const [winner, second] = battle.standings;
    const cued = (query) => {
      const playback = playbackOf(battle);
      cue(playback, new URLSearchParams(query));
      return [playback.seat, playback.tick, playback.isPlaying];
    };
    expect(cued(`player=${second.player.id}`)).toEqual([second.seat, 0, true]);
    expect(cued('t=soon&seat=99&player=nobody')).toEqual([winner.seat, 0, true]);
    expect(cued('t=1e9')).toEqual([winner.seat, battle.ticks, false]);
  });
});

describe('a followed racer’s trail', () => {
  it('bridges a seek forward, and forgets what a seek back undoes', () => {
    const maze = mazeFrom(`
      +-+-+-+
      |     |
      +-+-+ +
      |     |
      +-+-+-+`);
    const tracks = new Tracks();
    const trail = (at, nowMs) =>
      tracks.follow(maze, { racers: [{ at }], starts: [0] }, 0, nowMs)[0].cells;
    expect(trail(0, 0)).toEqual([0]);
    expect(trail(4, 5000)).toEqual([0, 1, 2, 5, 4]);
    expect(trail(1, 1000)).toEqual([0, 1]);
  });
});
