import { CUP_BREAK_MS } from '../../../shared/protocol/limits.ts';
import { range } from '../../../shared/range.ts';
import { TestHall } from './test-hall.ts';

/** Tetris gives points for each hard drop, so the number of drops decides the places. */
export const ULTRA = { game: 'tetris', mode: 'ultra', seconds: 10 };
export const COUNTDOWN_MS = 3001;

/** A room whose first guest has set up a cup. */
export class CupRoom {
  static async open(names, plan, world) {
    const room = Object.assign(new CupRoom(), { world: world ?? (await TestHall.open()) });
    room.code = await room.world.create(names[0], 'maze', 'race');
    for (const name of names) await room.join(name);
    await room.host.send({ type: 'cup', ...plan });
    return room;
  }

  guests = {};

  get host() {
    return Object.values(this.guests)[0];
  }

  get cup() {
    return this.host.room.cup;
  }

  /** Each row as "place name points… = total". */
  get rows() {
    return this.cup.table.map(
      ({ place, player, points, total }) =>
        `${place} ${player.name} ${points.join(' ')} = ${total}`,
    );
  }

  async join(name, how) {
    return (this.guests[name] = await this.world.join(name, this.code, how));
  }

  async start() {
    await this.host.send({ type: 'start' });
    await this.world.pass(COUNTDOWN_MS);
  }

  waitOutBreak() {
    return this.world.pass(CUP_BREAK_MS + COUNTDOWN_MS);
  }

  async drop(dropsByName) {
    for (const [name, drops] of Object.entries(dropsByName))
      await this.guests[name].input(...range(drops).map(() => ({ action: 'hardDrop' })));
    await this.world.pass(1000);
  }

  async finishRound(dropsByName = {}) {
    await this.drop(dropsByName);
    while (this.host.room.phase !== 'finished') await this.world.pass(100);
  }

  async restart(how) {
    await this.world.restart(how);
    for (const name of Object.keys(this.guests)) await this.join(name);
  }
}
