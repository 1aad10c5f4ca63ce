/** More than a slow disk and a deal take together. */
const ANSWER_MS = 20_000;

const isOut = ({ live }, { player }) => {
  const seat = live.seatOf(player.id);
  return seat === null || !live.isPlaying(seat) || live.isOver;
};
const hasNewMatch = ({ matches }, _, __, before) =>
  matches.live !== undefined && matches.live !== before.live;

/** By command, whether it has taken effect. Each gets the room, the sender, the command and how things stood. */
const EFFECTS = {
  ready: (_, member, { ready }) => member.ready === ready,
  sit: (_, member, { seated }) => member.wantsSeat === seated,
  leave: (_, member) => !member.peer && !member.wantsSeat,
  configure: ({ next: { config } }, _, { game, mode }) =>
    config.mode.game === game && config.mode.name === mode,
  policy: ({ policy }, _, { locked }) => policy.isLocked === locked,
  addBot: ({ roster }, _, __, before) => roster.seats.length > before.seats,
  remove: ({ roster }, _, { playerId }) => !roster.get(playerId)?.wantsSeat,
  rename: ({ names }, _, { playerId, name }) => names.shown(playerId).name === name,
  handOver: ({ roster }, _, { playerId }) => roster.hostId === playerId,
  cup: ({ next }, _, { rounds }) => next.format.cup?.sheet.rounds.length === rounds.length,
  hold: ({ next }, _, { held }) => next.format.cup?.sheet.held === held,
  team: ({ next }, _, { playerId, team }) =>
    next.format.cup?.sheet.entrants.some((each) => each.id === playerId && each.team === team),
  end: (_, __, ___, { live }) => live.isOver,
  pause: (_, __, ___, { live }) => !live.isRunning,
  resume: (_, __, ___, { live }) => live.isRunning || live.isOver,
  resign: (_, member, __, before) =>
    isOut(before, member) || before.live.held.entries.some((entry) => entry[2] === 'resign'),
  start: hasNewMatch,
  restart: hasNewMatch,
};
const GIVING_UP = ['resign', 'restart', 'leave', 'sit', 'end'];

/** Hands a message to the server, and holds it to the rule that a command takes effect or is refused. */
export function deliver(wire, data) {
  const { world, room, connection } = wire;
  const command = typeof data === 'string' && JSON.parse(data);
  const effect = EFFECTS[command.type];
  const member = room?.memberOf(wire.tab.person.player.id);
  if (!effect || !wire.isAdmitted || member?.peer !== wire.peer) return connection?.receive(data);

  const { state } = room;
  const before = { live: state.matches.live, seats: state.roster.seats.length };
  const [refusals, { life }, wasDealing] = [wire.refusals, world.server, state.matches.isDealing];
  const standing = () => JSON.stringify([state.next.config.options, state.matches.current?.status]);
  const [stood, wasUnderWay] = [standing(), before.live?.isSolo && !before.live.isOver];
  const removesPlayer = command.type === 'remove' && before.live?.seatOf(command.playerId) === 0;
  if ((GIVING_UP.includes(command.type) || removesPlayer) && before.live)
    world.ledger.givenUp.add(before.live.match.header.id);
  connection.receive(data);
  world.count('commands checked');

  const isSettled = () => wire.refusals > refusals || effect(state, member, command, before);
  const isAtOnce = effect !== hasNewMatch;
  if (isAtOnce && !isSettled())
    world.fail('commands', `${data} neither took effect nor was refused`);
  // Leaving is answered by an error that is no refusal.
  if (isAtOnce && command.type !== 'leave' && wire.refusals > refusals && standing() !== stood)
    world.fail('commands', `${data} was refused, and yet changed the room`);
  // A second request during a deal is answered by that deal.
  if (isAtOnce || wasDealing) return;
  const sinceMs = world.clock.nowMs;
  life.after(0, () => {
    if (wire.refusals > refusals && wasUnderWay && before.live.match.resigned.has(0))
      world.fail('commands', `${data} was refused, and yet gave up the match`);
  });
  life.after(ANSWER_MS, () => {
    const isExcused = room.isClosed || !wire.isAdmitted || !world.disk.hasWorkedSince(sinceMs);
    if (!isExcused && !isSettled() && !world.ledger.hasStartedSince(room.code, sinceMs))
      world.fail('commands', `${data} neither took effect nor was refused`);
  });
}
