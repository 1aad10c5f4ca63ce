import { MODES } from '../../../../shared/games/maze/modes.ts';
import type { Race } from '../../../../shared/games/maze/race.ts';
import type { Course } from '../../../../shared/games/maze/racer.ts';
import { shortestTour, stopAt } from '../../../../shared/games/maze/tour.ts';
import { logSchema } from '../../../../shared/match/log.ts';
import { Match } from '../../../../shared/match/match.ts';
import { findMode, findRules, type Mode } from '../../../../shared/match/mode.ts';
import { replaySchema } from '../../../../shared/match/replay.ts';

/** Every cell that a racer stood in, its start first, and the tick at which it got there. */
export interface Route {
  seat: number;
  cells: number[];
  ticks: number[];
}

/** A finished match, with nothing hidden. */
export interface Routes {
  course: Course;
  routes: Route[];
}

export interface WrongTurn {
  /** From the cell in which the racer went wrong, to where it was as near the end again. */
  cells: number[];
  farthest: number;
  lostTicks: number;
}

function isRace(state: unknown): state is Race {
  return state instanceof Object && 'racers' in state;
}

/** Runs a replay, and notes each step. */
export function routesIn(file: unknown): Routes {
  const replay = replaySchema.parse(file);
  const rules = findRules(findMode<Mode>(MODES, replay), replay.rulesVersion);
  const match = new Match(rules, replay);
  const { state } = match;
  if (!isRace(state)) throw new Error('Expected the replay of a maze');
  const routes: Route[] = [];
  const look = (tick: number): void =>
    state.racers.forEach(({ at, steps }, seat) => {
      // Someone who drops in starts a route, also in a seat that was another's.
      if (steps + 1 < (routes.at(seat)?.cells.length ?? Infinity))
        routes[seat] = { seat, cells: [at], ticks: [tick] };
      if (routes[seat].cells.at(-1) === at) return;
      routes[seat].cells.push(at);
      routes[seat].ticks.push(tick);
    });
  const runTo = (tick: number): void => {
    while (!match.over && match.nextDueTick() <= tick) {
      match.runTo(match.nextDueTick());
      look(match.tick);
    }
  };
  look(0);
  for (const entry of logSchema(rules, replay.players.length).parse(replay.log)) {
    runTo(entry[0] - 1);
    match.append(entry);
  }
  runTo(replay.ticks);
  return { course: state, routes };
}

/** A wrong turn is a step that leaves more to do. It costs the time until the racer sets off as near again. */
export function wrongTurnsOf({ maze, keys, exit }: Course, { cells, ticks }: Route): WrongTurn[] {
  const end = stopAt(maze, exit);
  let needed = keys.map((key) => stopAt(maze, key));
  const stepsLeft = cells.map((cell) => {
    needed = needed.filter(({ at }) => at !== cell);
    return shortestTour(cell, needed, end).steps;
  });

  const turns: WrongTurn[] = [];
  const last = cells.length - 1;
  for (let from = 0; from < last; from++) {
    if (stepsLeft[from + 1] < stepsLeft[from]) continue;
    let [back, farthest] = [from + 1, from + 1];
    for (; back < last && stepsLeft[back] > stepsLeft[from]; back++)
      if (stepsLeft[back + 1] > stepsLeft[farthest]) farthest = back + 1;
    turns.push({
      cells: cells.slice(from, back + 1),
      farthest: cells[farthest],
      lostTicks: ticks[Math.min(back + 1, last)] - ticks[from + 1],
    });
    from = back - 1;
  }
  // A last step, on which the race ended, has cost nothing.
  return turns.filter(({ lostTicks }) => lostTicks > 0);
}
