import { closingInput, someInput } from './moves.ts';
import { Tab } from './tab.ts';
import { BETWEEN_MATCHES, IN_A_MATCH, WAYS_IN } from './whims.ts';

/** Someone with a browser and a connection of their own. */
export class Person {
  tabs = [];
  tabsOpened = 0;
  isAsking = false;

  constructor(world, name) {
    const { dice } = world;
    this.world = world;
    this.player = { id: `id-${name}`, name };
    this.chooseInput = dice.oneIn(3) ? closingInput : someInput;
    this.line = { delayMs: dice.between(2, 150), jitterMs: dice.below(60), stalledUntilMs: 0 };
  }

  get openTabs() {
    return this.tabs.filter((tab) => !tab.isClosed);
  }

  get tab() {
    return this.tabs.findLast((tab) => !tab.isClosed);
  }

  /** Plays, and now and then does anything else that the page offers. */
  fidget() {
    const { tab } = this;
    const { dice } = this.world;
    if (!tab) {
      if (dice.oneIn(2)) this.goSomewhere();
    } else if (tab.isHidden) {
      if (dice.oneIn(6)) tab.setHidden(false);
    } else if (['lobby', 'finished'].includes(tab.connection.room?.phase)) {
      if (dice.oneIn(3)) dice.weighted(BETWEEN_MATCHES)(this);
    } else if (tab.connection.room) {
      if (dice.oneIn(25)) dice.weighted(IN_A_MATCH)(this);
      else tab.play(this.chooseInput);
    }
  }

  send(message) {
    this.world.note(`${this.tab.name} sends ${JSON.stringify(message)}`);
    this.tab.connection.send(message);
  }

  goSomewhere() {
    const { dice, people } = this.world;
    const friends = people.filter((other) => other !== this && other.tab);
    const isFirst = people[0] === this;
    if (friends.length > 0 && !dice.oneIn(8))
      this.visit(dice.pick(friends).tab.code, dice.oneIn(6));
    else if (isFirst || dice.oneIn(4)) this.ask((core) => dice.weighted(WAYS_IN)(core, this));
  }

  /** Goes to the room that a request gives, if it gives one. */
  async ask(request) {
    if (this.isAsking) return;
    this.isAsking = true;
    const room = await this.world.server.request(request);
    this.isAsking = false;
    if (room) this.visit(room.code);
  }

  visit(code, isWatching = false) {
    this.closeTabs();
    this.openTab(code, isWatching);
  }

  openTab(code, isWatching) {
    const tab = new Tab(this.world, this, code, isWatching);
    this.tabs = [...this.openTabs, tab];
    this.world.note(`${tab.name} opens ${code}${isWatching ? ' to watch' : ''}`);
  }

  closeTabs() {
    for (const tab of this.openTabs) {
      this.world.note(`${tab.name} is closed`);
      tab.close();
    }
  }

  noteArrival(wire) {
    for (const tab of this.tabs)
      tab.hasRival ||= tab !== wire.tab && wire.peer.attempt.atMs >= tab.openedAtMs;
  }
}
