/** What a crash may cost. */
const MAX_LOSS_MS = 1000;

const atSomeone = (fault) => (world) => {
  const person = world.dice.pick(world.people);
  if (person.tab) fault(person, world);
};

const diskIs = (condition) => async (world) => {
  const { disk, dice } = world;
  if (disk.condition !== 'sound') return;
  disk.condition = condition;
  await world.sleep(dice.between(100, 6000));
  disk.condition = 'sound';
  world.note('the disk is sound');
};

/** One restart at a time. */
const restart = (bringDown) => async (world) => {
  if (world.isRestarting) return;
  world.isRestarting = true;
  await bringDown(world);
  world.note('the server is down');
  await world.sleep(world.dice.between(0, 2500));
  await world.server.start();
  world.isRestarting = false;
};

/** Each settles when it has passed. */
export const FAULTS = {
  stall: atSomeone(({ line, player }, world) => {
    const lengthMs = world.dice.between(100, world.dice.oneIn(3) ? 12_000 : 2500);
    line.stalledUntilMs = Math.max(line.stalledUntilMs, world.clock.nowMs + lengthMs);
    world.note(`${player.name}'s line stalls for ${lengthMs} ms`);
  }),
  drop: atSomeone(({ tab }) => tab.wire.cut()),
  reload: atSomeone((person) => person.visit(person.tab.code, person.tab.isWatching)),
  'second tab': atSomeone((person) => person.openTab(person.tab.code, person.tab.isWatching)),

  'slow disk': diskIs('slow'),
  'full disk': diskIs('full'),
  'disk down': diskIs('down'),
  'lying disk': diskIs('lying'),

  // A run would seldom last until the next one, which prunes the journal and ends stale dailies.
  'early sweep': ({ server: { core } }) => core?.sweeper.alarm.set(core.scheduler.now()),

  'clean restart': restart(async ({ server, ledger, disk, clock, fail }) => {
    const [rooms, sinceMs] = [server.hall.openRooms, clock.nowMs];
    const stopping = server.stop();
    const progress = ledger.progress(rooms);
    if (await stopping) ledger.owe(progress);
    else if (disk.hasWorkedSince(sinceMs)) fail('restart', 'The server did not store everything');
  }),

  crash: restart(async (world) => {
    const { server, ledger, disk, clock } = world;
    const [progress, sinceMs] = [ledger.progress(server.hall.openRooms), clock.nowMs];
    await world.sleep(MAX_LOSS_MS);
    server.kill();
    if (disk.hasWorkedSince(sinceMs)) ledger.owe(progress);
  }),
};
