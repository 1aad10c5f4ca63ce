import { ABANDON_MS, RESTART_WAIT_MS } from '../../../server/rooms/people/absences.ts';
import { FAULTS } from './faults.ts';
import { closingInput, idleInput } from './moves.ts';
import { rowsOf } from './scratch-database.ts';

const STEP_MS = 200;
/** Time for the last fault to pass, for a dead socket to be noticed, and for absent players. */
const RECOVERY_MS = 25_000 + RESTART_WAIT_MS;
const FINISH_MS = 20 * 60_000;
const SWEEP_MS = 60_000;

/** Most runs spare themselves the rest of a long match. */
const ENDINGS = [
  [45, { choose: closingInput, patienceMs: 2000 }],
  [4, { choose: closingInput, patienceMs: Infinity }],
  [1, { choose: idleInput, patienceMs: Infinity }],
];

/** People do as they like among faults. A storm has only some kinds, so that none hides the others. */
export async function storm(world) {
  const { dice, clock } = world;
  const kinds = dice.shuffled(Object.keys(FAULTS)).slice(0, dice.between(1, 6));
  const [endMs, rarity] = [clock.nowMs + dice.between(4000, 10_000), dice.between(3, 12)];
  while (clock.nowMs < endMs) {
    for (const person of world.people) clock.after(dice.below(STEP_MS), () => person.fidget());
    if (dice.oneIn(rarity)) clock.after(dice.below(STEP_MS), () => strike(world, dice.pick(kinds)));
    await world.pass(STEP_MS);
  }
}

function strike(world, kind) {
  world.note(kind);
  world.count(kind);
  FAULTS[kind](world);
}

/** Everyone goes away, and comes back just as their rooms are being closed or parked. */
export async function absence(world) {
  const { dice, clock, tabs } = world;
  world.note('everyone is away');
  for (const { person, code } of tabs) {
    person.closeTabs();
    clock.after(ABANDON_MS + dice.between(-1000, 3000), () => person.visit(code));
  }
  await world.pass(ABANDON_MS - 2000);
}

/** Nobody touches anything, and yet every page comes back and every match goes on. */
export async function recover(world) {
  const { server, disk, people } = world;
  world.note('the faults stop');
  for (const tab of world.tabs) if (tab.isHidden) tab.setHidden(false);
  const recovered = new Set();
  await world.overcome('recovery', RECOVERY_MS, STEP_MS, () => {
    if (world.isRestarting) return 'The server is down';
    if (disk.condition !== 'sound' || server.core.journal.fault) return 'Writes fail';
    if (people.some(({ isAsking }) => isAsking)) return 'A request is unanswered';
    for (const tab of world.tabs) if (isBack(tab)) recovered.add(tab);
    const stuck = world.tabs.find((tab) => !recovered.has(tab));
    return stuck && `${stuck.name} is stuck, showing "${stuck.connection.scene()?.state}"`;
  });
}

function isBack({ isConnected, connection, wire }) {
  if (!isConnected) return false;
  const { current, isDealing } = wire.room.state.matches;
  if (!current) return !isDealing;
  // A lone match waits for its player: after a pause, or if this tab only watches it.
  const waits = current.timeline.stop === 'pause' || connection.match?.seat === null;
  if (current.isSolo && !current.isRunning && !current.isOver && waits) return true;
  return connection.scene()?.state === 'running' && connection.replica.pending.length === 0;
}

/** People only play. Whatever they are playing ends, and they see its result. */
export async function finish(world) {
  const { clock, dice } = world;
  const [{ choose, patienceMs }, fromMs] = [dice.weighted(ENDINGS), clock.nowMs];
  world.note('people play to the end');
  await world.overcome('finishing', FINISH_MS, STEP_MS, () => {
    const playing = world.tabs.filter(isPlaying);
    for (const tab of playing) {
      if (clock.nowMs > fromMs + patienceMs) tab.connection.send({ type: 'resign' });
      // A choice made before the last one has landed could go round in circles.
      else if (tab.connection.replica?.pending.length === 0) tab.play(choose);
    }
    return playing.length > 0 && `${playing[0].name} is still playing`;
  });
  for (const tab of world.tabs) tab.probe();
  await world.pass(300);
}

function isPlaying({ connection, wire }) {
  const match = wire.room?.state.matches.current?.match;
  const seat = connection.room?.you ?? null;
  return match && seat !== null && (match.over || match.outcomes()[seat]?.done === false);
}

/** Everyone goes, and gives up their saved games. Nothing is left but the results. */
export async function goHome(world) {
  const { people, server } = world;
  const roomsClose = async () => {
    const obstacle = () => world.rooms.length > 0 && `${world.rooms[0].code} is still open`;
    await world.overcome('leftovers', 3 * ABANDON_MS, SWEEP_MS, obstacle);
    await world.pass(1000);
  };
  world.note('people go home');
  for (const person of people) if (person.tab) person.send({ type: 'end' });
  for (const person of people) person.closeTabs();
  await roomsClose();
  await world.ledger.checkWorkedGames();
  for (const { code, lone_player_id: playerId } of rowsOf('rooms')) {
    server.request(({ hall }) => hall.discard(code, playerId));
    await world.pass(1000);
  }
  await roomsClose();
  await world.pass(SWEEP_MS);
  checkLeftovers(world);
}

function checkLeftovers(world) {
  const { scheduler, journal } = world.server.core;
  const left = {
    "alarms besides the sweeper's": scheduler.size - 1,
    'rooms in the journal': journal.rooms.size,
    'matches in the journal': journal.matches.size + journal.finished.size,
  };
  for (const table of ['rooms', 'live_matches', 'journal'])
    left[`rows in ${table}`] = rowsOf(table).length;
  for (const [what, count] of Object.entries(left))
    if (count !== 0) world.fail('leftovers', `${count} ${what}`);
}
