import { NEVER } from '../../../../shared/match/time.ts';
import { CUP_BREAK_MS } from '../../../../shared/protocol/limits.ts';
import { Refusal } from '../../../../shared/protocol/refusal.ts';
import { timeOf } from '../../../../shared/protocol/timeline.ts';
import type { Format, FormatEvent } from '../format.ts';
import { STANDARD } from '../standard.ts';
import { finished, withPlayers, withRound, type CupSheet } from './sheet.ts';
import { withPlayerInTeam, withTeamsDealt } from './teams.ts';

/** A lone player can pause a round, but not keep the others waiting for longer than this. */
const MAX_PAUSE_MS = 60_000;

const IN_CUP = { code: 'cup_in_progress', message: 'The cup decides what is played' } as const;
const NO_TEAMS = { code: 'no_cup', message: 'This cup has no teams' } as const;

/**
 * A list of rounds that follow each other by themselves. `startsAtMs` is the end of the break before
 * the next. It is not stored: a break begins whenever a round could start and none is planned, be
 * that after a result, a hold, a restart or a deal that failed.
 */
export function cupFormat(sheet: CupSheet, startsAtMs: number | null = null): Format {
  if (sheet.stage === 'finished') return finishedCup(sheet);
  const round = sheet.rounds[sheet.played.length];
  const isRunning = sheet.stage === 'running';
  const format: Format = {
    ...STANDARD,
    record: sheet,
    cup: { sheet, startsAtMs },
    nextMatch: round,
    keepsSeats: true,
    forbids: {
      ...(isRunning ? { configure: IN_CUP, cup: IN_CUP } : STANDARD.forbids),
      team: sheet.teams > 0 ? undefined : NO_TEAMS,
      restart: IN_CUP,
      save: IN_CUP,
    },

    async deal(request, needs) {
      return { ...(await STANDARD.deal(request, needs)), round: { seconds: round.seconds } };
    },

    deadlines(room) {
      const { live, nowMs, become } = room;
      if (live) {
        const isPaused = live.isSolo && !live.isRunning;
        const pausedAtMs = isPaused ? timeOf(live.timeline, live.timeline.fromTick) : NEVER;
        return [{ atMs: pausedAtMs + MAX_PAUSE_MS, act: () => live.end() }];
      }
      if (startsAtMs !== null) return [{ atMs: startsAtMs, act: () => room.start() }];
      if (!isRunning || sheet.held || !room.canStart) return [];
      // A round that is still current has lost its match, and is played again.
      const between = { ...sheet, current: undefined };
      return [{ atMs: nowMs, act: () => become(cupFormat(between, nowMs + CUP_BREAK_MS)) }];
    },

    after(event) {
      if (event.type === 'configure') return STANDARD;
      const next = sheetAfter(sheet, event);
      if (next === sheet) return format;
      const endsBreak = next.held || event.type === 'start' || event.type === 'skip';
      return cupFormat(next, endsBreak ? null : startsAtMs);
    },
  };
  return format;
}

function sheetAfter(sheet: CupSheet, event: Exclude<FormatEvent, { type: 'configure' }>): CupSheet {
  const { current } = sheet;
  switch (event.type) {
    case 'start':
      return { ...sheet, held: false };
    case 'begin':
      return { ...sheet, stage: 'running', current: 'counts' };
    case 'result':
      if (!current) return sheet;
      return withRound(sheet, current === 'skipped' ? undefined : event.result);
    case 'roster':
      return withPlayers(sheet, event.players);
    case 'removed':
      return { ...sheet, entrants: sheet.entrants.filter(({ id }) => id !== event.playerId) };
    case 'team':
      return withPlayerInTeam(sheet, event.playerId, event.team);
    case 'dealTeams':
      return withTeamsDealt(sheet, event.ratings);
    case 'hold':
      return { ...sheet, held: event.held };
    case 'skip':
      if (event.round !== undefined && event.round !== sheet.played.length + 1)
        throw new Refusal('no_match', `Round ${event.round} is neither under way nor next`);
      if (current) return current === 'counts' ? { ...sheet, current: 'skipped' } : sheet;
      return withRound(sheet);
    case 'endCup':
      if (current === 'skipped') return finished(withRound(sheet));
      return current ? { ...sheet, current: 'last' } : finished(sheet);
    case 'close':
      return sheet.stage === 'running' ? finished(sheet) : sheet;
  }
}

/** A standard room that shows its cup's table until something else is played. */
function finishedCup(sheet: CupSheet): Format {
  const format: Format = {
    ...STANDARD,
    record: sheet,
    cup: { sheet, startsAtMs: null },
    after(event) {
      if (event.type === 'removed') return finishedCup(sheetAfter(sheet, event));
      return event.type === 'start' || event.type === 'configure' ? STANDARD : format;
    },
  };
  return format;
}
