import { think } from '../../../server/games/worker.ts';
import { newSeed } from '../../../server/random-ids.ts';

/** Lets a bot of each given strength play its seat, until the match ends or `lastTick` is reached. */
export function playWithBots(match, strengths, lastTick = Infinity) {
  const { rules, header } = match;
  const bots = strengths.map((strength, seat) => ({ strength, seat, nextTick: 0 }));
  let held = [];
  while (!match.over && match.tick < lastTick) {
    for (const bot of bots.filter(({ nextTick }) => nextTick <= match.tick)) {
      const { tick, state } = match;
      const seed = newSeed(`${header.seed} ${bot.seat} ${tick}`);
      const request = {
        ...bot,
        game: rules.game,
        mode: rules.mode,
        view: rules.view(state, bot.seat),
        tick,
        seed,
      };
      const [plan] = rules.outcome(state, bot.seat).done
        ? [{ inputs: [], nextTick: Infinity }]
        : think([request]);
      Object.assign(bot, { nextTick: plan.nextTick, memory: plan.memory });
      held.push(...plan.inputs.map(({ tick, input }) => [tick, bot.seat, input]));
    }
    const tick = Math.min(lastTick, ...bots.map((bot) => bot.nextTick));
    for (const entry of held.filter((entry) => entry[0] <= tick).sort((a, b) => a[0] - b[0]))
      match.append(entry);
    held = held.filter((entry) => entry[0] > tick);
    match.runTo(tick);
  }
  return match;
}
