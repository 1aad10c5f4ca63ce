import type { Rules } from '../../shared/match/rules.ts';
import { NEVER } from '../../shared/match/time.ts';
import { LEAD_MARGIN_MS, START_BURST, STARTS_PER_SECOND } from '../../shared/protocol/limits.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { dealChallenge } from './formats/daily.ts';
import type { Room } from './room.ts';
import { isBot, type Member } from './roster.ts';

const MAX_CREDITED_ROUND_TRIP_MS = 500;
const QUICK_PLAY_SEATS = 4;

export async function startMatch(room: Room): Promise<void> {
  const { lineup, roster, stage } = room;
  if (room.startsByItself) fillWithBots(room);
  room.startsAtMs = NEVER;
  requireEnoughPlayers(room);
  const firstId = roster.seats[0].player.id;
  const dealt = await stage.deal(async (stored) => {
    if (!lineup.challenge) return room.services.puzzles.deal(lineup.mode, lineup.options);
    // Whether this is a first attempt depends on the last one's result.
    await stored;
    return dealChallenge(room, lineup.challenge, firstId);
  });
  if (room.isClosed) return;
  // People may have come and gone while the puzzle was being made.
  room.settleRoster();
  requireEnoughPlayers(room);
  for (const member of roster.all) member.ready = false;
  const players = roster.seats.map((member) => member.player);
  stage.begin(lineup, dealt, players, leadOf(roster.seats[0], lineup.mode.rules));
}

/** Announces what the request has changed so far, since a slow puzzle or database can hold up the rest. */
export async function startOnRequest(room: Room): Promise<void> {
  const starting = startMatch(room);
  room.review();
  await starting;
}

export function spendStart({ starts, services }: Room): void {
  if (starts.spend(services.scheduler.now())) return;
  const limit = `${STARTS_PER_SECOND} matches a second, in bursts of ${START_BURST}`;
  throw new Refusal('rate_limited', `A room may start ${limit}`);
}

/** How long the bundled client needs to hear of a start and get ahead of it. */
export function leadOf({ roundTripMs }: Member, { pace }: Rules): number {
  if (roundTripMs === undefined) return 0;
  const delayMs = Math.min(roundTripMs, MAX_CREDITED_ROUND_TRIP_MS);
  return delayMs + LEAD_MARGIN_MS + (pace.extraLeadMs ?? 0);
}

function fillWithBots({ roster, lineup, services }: Room): void {
  const wanted = Math.min(QUICK_PLAY_SEATS, lineup.mode.rules.seats.max);
  while (roster.seats.length < wanted) {
    roster.addBot(roster.seats.length % 2 === 0 ? 'medium' : 'easy', services.scheduler.now());
  }
}

function requireEnoughPlayers({ roster, lineup }: Room): void {
  const { min } = lineup.mode.rules.seats;
  const lacksPlayer = lineup.challenge !== undefined && roster.seats.every(isBot);
  if (roster.seats.length >= min && !lacksPlayer) return;
  throw new Refusal('too_few_players', `This game needs at least ${min} seated`);
}
