import { deliver } from './commands.ts';
import { checkSecrets } from './secrets.ts';

/** The longest that the server takes to give up on a silent socket. */
const WATCHDOG_MS = 45_000;

/** One direction of a connection. Nothing overtakes, as on TCP. */
class Lane {
  lastArrivalMs = 0;

  constructor(wire) {
    this.wire = wire;
  }

  carry(deliver) {
    const { wire } = this;
    const { clock, dice } = wire.world;
    const { delayMs, jitterMs, stalledUntilMs } = wire.tab.person.line;
    // Each connection finds out by itself, at its next retransmission, that a stall is over.
    const leavesAtMs =
      stalledUntilMs > clock.nowMs ? stalledUntilMs + wire.retransmitMs : clock.nowMs;
    const arrivalMs = leavesAtMs + delayMs + dice.below(jitterMs + 1);
    this.lastArrivalMs = Math.max(this.lastArrivalMs + 0.001, arrivalMs);
    clock.after(this.lastArrivalMs - clock.nowMs, () => {
      if (!wire.isCut) deliver();
    });
  }
}

/** One WebSocket: `socket` is the browser's end, and `peer` the server's. */
export class Wire {
  up = new Lane(this);
  down = new Lane(this);
  isCut = false;
  isClosedByServer = false;
  refusals = 0;

  socket = {
    send: (data) => this.up.carry(() => deliver(this, data)),
    close: () => this.up.carry(() => this.hangUp()),
  };

  peer = {
    format: 'binary',
    send: (data) => {
      if (typeof data === 'string' && data.startsWith('{"type":"error"')) this.refusals++;
      if (this.isClosedByServer) return;
      if (this.room) checkSecrets(this.world, this.room, this.tab, data);
      if (typeof data === 'string' && data.startsWith('{"type":"result"'))
        this.world.ledger.noteShown(JSON.parse(data));
      if (typeof data === 'string' && data.includes('"cup":{'))
        this.world.cups.noteShown(JSON.parse(data).cup);
      this.down.carry(() => this.events.message(data));
    },
    close: (code) => {
      if (!this.isClosedByServer) this.down.carry(() => this.events.close(code));
      this.isClosedByServer = true;
    },
  };

  constructor(world, tab, events) {
    Object.assign(this, { world, tab, events, retransmitMs: world.dice.below(1500) });
    this.peer.attempt = { browser: tab.person.player.id, atMs: world.clock.nowMs };
    this.up.carry(() => {
      if (!world.server.hall) return this.peer.close(1006);
      world.wires.add(this);
      world.server.accept(this);
    });
  }

  get isAdmitted() {
    return this.connection && !this.isCut && !this.isClosedByServer && !this.room.isClosed;
  }

  upgrade() {
    this.down.carry(() => this.events.open());
    if (this.isAbandoned) this.world.clock.after(1, () => this.hangUp());
  }

  /** Loses whatever is on its way. Each end finds out at once, or only from the silence. */
  cut() {
    const { clock, dice } = this.world;
    if (this.isCut) return;
    this.isCut = true;
    if (!dice.oneIn(3)) clock.after(dice.below(200), () => this.events.close(1006));
    clock.after(dice.below(dice.oneIn(3) ? WATCHDOG_MS : 200), () => this.hangUp());
  }

  loseServer() {
    this.connection = undefined;
    this.world.wires.delete(this);
    if (this.world.dice.oneIn(4)) this.cut();
    else this.peer.close(1006);
  }

  hangUp() {
    this.isAbandoned = true;
    if (!this.connection) return;
    this.world.wires.delete(this);
    this.connection.end();
    this.connection = undefined;
  }
}
