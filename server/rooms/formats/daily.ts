import { createHmac } from 'node:crypto';
import type { Player } from '../../../shared/match/log.ts';
import { findMode, type Mode } from '../../../shared/match/mode.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import type { RecordedRun } from '../../store/matches/ghost-runs.ts';
import type { Hall } from '../hall.ts';
import type { Challenge } from '../match-config.ts';
import type { Room } from '../room.ts';
import type { Dealt, RoomServices } from '../services.ts';

type GhostChallenge = Extract<Challenge, { kind: 'ghost' }>;

/** The room of an attempt that is under way, or else a new one. */
export async function openDaily(hall: Hall, player: Player, mode: Mode): Promise<{ code: string }> {
  const { store, today } = hall.services;
  const first = await store.firstAttempt({ playerId: player.id, game: mode.game, day: today() });
  if (first && !first.isOver && (await hall.reach(first.roomCode))) return { code: first.roomCode };
  const room = await hall.create(player, {
    game: mode.game,
    mode: mode.name,
    options: { ...mode.daily },
  });
  return reserve(room, player, { kind: 'daily' });
}

export async function openGhostRace(
  hall: Hall,
  player: Player,
  challenge: GhostChallenge,
): Promise<Room> {
  const { game, mode, options, player: ghost } = await findRun(hall.services, challenge);
  const room = await hall.create(player, { game, mode, options });
  room.roster.enrol(ghost, hall.services.scheduler.now());
  return reserve(room, player, challenge);
}

export function requireOrdinary({ lineup }: Room): void {
  if (!lineup.challenge) return;
  throw new Refusal(
    'fixed_room',
    `This room is for one player's ${lineup.challenge.kind} challenge`,
  );
}

export async function dealChallenge(
  room: Room,
  challenge: Challenge,
  playerId: string,
): Promise<Dealt> {
  if (challenge.kind === 'daily') return dealDaily(room, playerId);
  const { seed, puzzle, ghost, rulesVersion } = await findRun(room.services, challenge);
  return { seed, puzzle, ghost, rulesVersion };
}

async function dealDaily({ code, lineup, services }: Room, playerId: string): Promise<Dealt> {
  const { store, puzzles } = services;
  const [day, game] = [services.today(), lineup.mode.game];
  // The same for everyone, and without the secret no day's seed tells anything of another's.
  const secret = await store.readMeta('daily_secret');
  const seed = createHmac('sha256', secret).update(`${day} ${game}`).digest('hex');
  const dealt = await puzzles.deal(lineup.mode, { ...lineup.options, seed });
  const attempt = await store.claimDaily({ playerId, game, day }, code);
  if (attempt === 'elsewhere') {
    throw new Refusal('match_in_progress', 'Your ranked attempt is under way in another room');
  }
  return { ...dealt, daily: day, ...(attempt === 'practice' && { practice: true }) };
}

async function findRun(
  services: RoomServices,
  { matchId, playerId }: GhostChallenge,
): Promise<RecordedRun> {
  const run = await services.store.recordedRun(matchId, playerId);
  if (!run || findMode(services.modes, run).rules.scoring !== 'time') {
    throw new Refusal('no_ghost', 'A ghost needs a ranked time whose replay is still kept');
  }
  if (run.daily && run.daily >= services.today()) {
    throw new Refusal('replay_secret', "A daily's runs are secret until its day is over");
  }
  return run;
}

/** The room is stored before it is used, so that an attempt is never claimed for one that a crash forgot. */
async function reserve(room: Room, player: Player, challenge: Challenge): Promise<Room> {
  room.lineup = { ...room.lineup, challenge };
  room.policy.change({ locked: true, chat: false }, [player.id]);
  room.review();
  await room.services.journal.flush();
  return room;
}
