import { MODES } from '../../../shared/games/registry.ts';
import { FakeClock } from '../../support/fake-clock.ts';
import { CupLedger } from './cups.ts';
import { Disk } from './disk.ts';
import { Ledger } from './ledger.ts';
import { Person } from './person.ts';
import { emptyDatabase, store } from './scratch-database.ts';
import { Server } from './server.ts';

const NAMES = ['Ann', 'Bob', 'Cat', 'Dan'];
const MIDNIGHT_MS = Date.UTC(2026, 0, 2);

/** Everything in one run, and the record of what happened in it. */
export class World {
  clock = new FakeClock();
  disk = new Disk(this);
  server = new Server(this);
  ledger = new Ledger(this);
  cups = new CupLedger(this);
  /** The connections that the running server knows of. */
  wires = new Set();
  isRestarting = false;

  story = [];
  counts = {};
  /** The first check that failed, and how. */
  failure;

  static async open(dice) {
    const world = new World();
    world.dice = dice;
    world.mode = dice.pick(MODES);
    world.epochMs = MIDNIGHT_MS - (dice.oneIn(4) ? dice.below(20_000) : 12 * 3_600_000);
    emptyDatabase();
    const { min, max } = world.mode.rules.seats;
    const names = NAMES.slice(0, dice.between(min, Math.min(max + 1, NAMES.length)));
    world.people = names.map((name) => new Person(world, name));
    for (const { player } of world.people)
      await store.addPlayer(player, player.name, world.epochMs);
    return world;
  }

  get tabs() {
    return this.people.flatMap((person) => person.openTabs);
  }

  get rooms() {
    return this.server.hall?.openRooms ?? [];
  }

  /** Lets time pass, with spot checks of what pages believe. Throws once any check has failed. */
  async pass(ms) {
    if (!this.failure) await this.clock.pass(ms);
    if (this.failure) throw new Error('The run is over');
    for (const tab of this.tabs) if (this.dice.oneIn(4)) tab.probe();
  }

  /** Lets time pass until `obstacle` names none, and fails the check if that takes too long. */
  async overcome(check, withinMs, stepMs, obstacle) {
    const deadlineMs = this.clock.nowMs + withinMs;
    for (let left = obstacle(); left; left = obstacle()) {
      if (this.clock.nowMs > deadlineMs) this.fail(check, left);
      await this.pass(stepMs);
    }
  }

  /** For what goes on in the background. */
  sleep(ms) {
    return new Promise((resolve) => this.clock.after(ms, resolve));
  }

  note(text) {
    this.story.push(`${(this.clock.nowMs / 1000).toFixed(3).padStart(8)}  ${text}`);
  }

  count(what, by = 1) {
    this.counts[what] = (this.counts[what] ?? 0) + by;
  }

  /** Does not throw, because the server would catch that. */
  fail = (check, detail) => {
    if (this.failure) return;
    this.failure = { check, detail };
    this.note(`the check "${check}" fails`);
  };
}
