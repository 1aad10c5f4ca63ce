import { positionOf } from '../../grid.ts';
import { defineMode } from '../../match/mode.ts';
import type { Random } from '../../match/random.ts';
import { msToTicks, NEVER, TICKS_PER_SECOND } from '../../match/time.ts';
import { range } from '../../range.ts';
import { pointMedals } from '../../match/medals.ts';
import {
  emptyHoard,
  GEM_NOTICE_TICKS,
  treasuresOf,
  valueAt,
  withCoins,
  withGemAnnounced,
  withGemLanded,
  without,
  type Ground,
  type Hoard,
} from './hoard.ts';
import { middleOf, type Maze } from './maze.ts';
import { newRace, NO_PROGRESS, raiseProgress, viewOf, type MazeView, type Race } from './race.ts';
import { newRacer, NOWHERE } from './racer.ts';
import { raceJson, walkingRules, type MazeRules } from './rules.ts';
import type { TreasureOptions } from './schemas.ts';

/** Coins come back on every beat, and a gem is announced on some. */
const BEAT_TICKS = TICKS_PER_SECOND;
const FIRST_GEM_TICK = msToTicks(6000);
const GEM_EVERY_TICKS = msToTicks(14_000);

interface TreasureView extends MazeView {
  hoard: Hoard;
  endTick: number;
}

export type AnyMazeView = MazeView | TreasureView;

interface Hunt extends Race {
  hoard: Hoard;
  random: Random;
  endTick: number;
  nextBeatTick: number;
  /** The tick of any steps whose finds are still to be handed out. */
  stepTick: number;
  hasRung: boolean;
}

function groundOf({ maze, racers, random }: Race & { random: Random }): Ground {
  return { maze, random, occupied: racers.map(({ at }) => at) };
}

/** Judged together, after all of a tick's steps, so that seat order never decides a coin. */
function collect(hunt: Hunt, tick: number): void {
  const taken: number[] = [];
  hunt.racers.forEach(({ at }, seat) => {
    const value = valueAt(hunt.hoard, at);
    if (value === 0) return;
    raiseProgress(hunt, seat, hunt.progress[seat].count + value, tick);
    taken.push(at);
  });
  if (taken.length > 0) hunt.hoard = without(hunt.hoard, taken);
  hunt.stepTick = NEVER;
}

function beat(hunt: Hunt, tick: number): void {
  const [ground, { gem }] = [groundOf(hunt), hunt.hoard];
  const isGemTime = tick % GEM_EVERY_TICKS === FIRST_GEM_TICK;
  if (gem?.dueTick === tick) hunt.hoard = withGemLanded(hunt.hoard, gem, ground);
  if (isGemTime && tick + GEM_NOTICE_TICKS < hunt.endTick)
    hunt.hoard = withGemAnnounced(hunt.hoard, ground, tick);
  hunt.hoard = withCoins(hunt.hoard, ground);
  hunt.nextBeatTick = tick + BEAT_TICKS;
}

const walking = walkingRules<Hunt, TreasureView>((hunt, _, tick) => (hunt.stepTick = tick));

const rules: MazeRules<TreasureOptions, Maze, Hunt, TreasureView> = {
  ...walking,
  mode: 'treasure',
  scoring: 'points',
  pace: { realTime: true, movesByItself: true, countsInAlone: true },

  /** Everyone starts in the middle, which is as fair to five racers or forty as it is to four. */
  start({ puzzle: maze, seats, options, ...setup }) {
    const starts = range(seats).map(() => middleOf(maze));
    const terms = { options: {}, helpAllowed: false };
    const race = newRace({ maze, keys: [], exit: NOWHERE }, starts, terms);
    const random = setup.random('treasure');
    return Object.assign(race, {
      hoard: withCoins(emptyHoard(maze), groundOf({ ...race, random })),
      random,
      endTick: options.seconds * TICKS_PER_SECOND,
      nextBeatTick: BEAT_TICKS,
      stepTick: NEVER,
      hasRung: false,
    });
  },
  /** Whoever comes back goes on from where they stood, so that leaving is no short cut. */
  join(hunt, seat, isReturning) {
    const start = middleOf(hunt.maze);
    hunt.racers[seat] = isReturning
      ? { ...hunt.racers[seat], resigned: false, running: null, orders: [] }
      : newRacer(start);
    hunt.starts = hunt.starts.toSpliced(seat, 1, start);
    if (!isReturning) hunt.progress = hunt.progress.toSpliced(seat, 1, NO_PROGRESS);
  },
  advance(hunt, tick) {
    walking.advance(hunt, tick);
    if (hunt.stepTick <= tick) collect(hunt, tick);
    hunt.hasRung = tick >= hunt.endTick;
    if (tick >= hunt.nextBeatTick && !hunt.hasRung) beat(hunt, tick);
  },
  nextDueTick: (hunt) => Math.min(walking.nextDueTick(hunt), hunt.stepTick, hunt.nextBeatTick),
  outcome: ({ racers, progress, hasRung }, seat) => ({
    done: hasRung || racers[seat].resigned,
    merit: progress[seat].count,
  }),

  view: (hunt, viewer) => ({ ...viewOf(hunt, viewer), hoard: hunt.hoard, endTick: hunt.endTick }),
  /** It stops at the bell, so that no step is shown and then undone. */
  forecast(view, seat, fromTick) {
    const forecast = walking.forecast(view, seat, fromTick);
    return {
      ...forecast,
      apply(input, tick) {
        if (tick <= view.endTick) forecast.apply(input, tick);
      },
      advance(tick) {
        if (tick <= view.endTick) forecast.advance(tick);
      },
    };
  },
  toJson(view) {
    const [{ hoard, endTick }, { length: width }] = [view, view.chart[0]];
    const { gem } = hoard;
    return {
      ...raceJson(view, (seat) => ({ score: view.progress[seat].count })),
      coins: treasuresOf(hoard).map(({ at, value }) => ({ at: positionOf(at, width), value })),
      nextGem: gem?.dueTick ? { at: positionOf(gem.at, width), tick: gem.dueTick } : null,
      endTick,
    };
  },
};

export const treasureMode = defineMode(rules, {
  leaderboards: [
    {
      id: 'maze-treasure-easy',
      options: { size: 'easy', seconds: 60 },
      medals: pointMedals(16, 42, 60),
    },
  ],
  isRated: true,
  takesBots: true,
  lengthSeconds: ({ seconds }) => seconds,
});
