import { absence, finish, goHome, recover, storm } from './acts.ts';
import { Dice, standInForCrypto } from './dice.ts';
import { World } from './world.ts';

/** Runs one seed. Gives what happened, and the first check that failed if one did. */
export async function simulate(seed) {
  const dice = new Dice(seed);
  standInForCrypto(dice);
  const world = await World.open(dice);
  const onError = (error) => world.fail('no errors', error.stack);
  process.on('unhandledRejection', onError);
  await playOut(world).catch(onError);
  process.off('unhandledRejection', onError);
  const { story, counts, failure } = world;
  return { story, counts, failure };
}

export function describeFailure(seed, { check, detail }) {
  const command = `npm run simulate -- ${seed} 1`;
  return `Seed ${seed} fails the check "${check}": ${detail}\nRepeat it with: ${command}`;
}

async function playOut(world) {
  const { dice } = world;
  world.server.start();
  await world.pass(200);
  // A second round begins with results to show, to rematch and to race as ghosts.
  for (let rounds = dice.oneIn(6) ? 2 : 1; rounds > 0; rounds--) {
    await storm(world);
    if (dice.oneIn(40)) {
      await absence(world);
      await storm(world);
    }
    await recover(world);
    await finish(world);
  }
  await goHome(world);
  world.ledger.audit();
  world.cups.audit();
}
