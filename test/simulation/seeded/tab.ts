import { RoomConnection } from '../../../client/net/room-connection.ts';
import { MODES } from '../../../shared/games/registry.ts';
import { findMode } from '../../../shared/match/mode.ts';
import { differenceFrom, truthFor } from './convergence.ts';
import { Wire } from './wire.ts';

/** A page that shows a room: the real client connection, and the checks on what it believes. */
export class Tab {
  isHidden = false;
  /** Another tab of the same person has asked for the seat since this one was opened. */
  hasRival = false;

  constructor(world, person, code, isWatching) {
    Object.assign(this, { world, person, code, isWatching });
    this.name = `${person.player.name}'s tab ${++person.tabsOpened}`;
    const { clock } = world;
    this.openedAtMs = clock.nowMs;
    this.connection = new RoomConnection({
      clock: { now: () => clock.nowMs - this.openedAtMs, after: clock.after },
      openSocket: (events) => (this.wire = new Wire(world, this, events)).socket,
      loadMode: async (names) => findMode(MODES, names),
      isHidden: () => this.isHidden,
      onChange: () => this.checkError(),
    });
  }

  get isClosed() {
    return this.connection.link.state === 'closed';
  }

  /** The server's copy of what the tab shows. */
  get live() {
    return this.wire.room?.state.matches.live;
  }

  /** Both ends agree that it is. */
  get isConnected() {
    return this.wire.isAdmitted && this.connection.link.state === 'open';
  }

  /** Chooses by the server's state, which spares each game a player that reads views. */
  play(choose) {
    const { connection, live } = this;
    const { dice } = this.world;
    const seat = connection.match?.seat ?? null;
    if (!connection.scene() || seat === null) return;
    if (connection.status?.stop === 'pause' && dice.oneIn(3)) connection.send({ type: 'resume' });
    if (connection.status?.stop !== null || live?.match.header.id !== connection.status.id) return;
    const input = seat < live.match.players.length && choose(live.match, seat, dice);
    if (input) connection.play(input);
  }

  setHidden(isHidden) {
    this.isHidden = isHidden;
    this.connection.mindLoneMatch();
    if (!isHidden) this.connection.link.check();
  }

  close() {
    this.connection.pause();
    this.connection.link.close();
  }

  checkError() {
    const { error } = this.connection;
    if (!this.isClosed) return;
    if (error?.code === 'internal' || (error?.code === 'replaced' && !this.hasRival))
      this.world.fail('recovery', `${this.name} gave up: ${error.message}`);
  }

  /** Sends the truth down the wire behind all that the server has said, and compares on arrival. */
  probe() {
    const { wire, connection, world } = this;
    if (!wire.isAdmitted) return;
    const truth = truthFor(wire.room, this.person.player.id);
    wire.down.carry(() => {
      if (wire !== this.wire || connection.link.state !== 'open') return;
      world.count('views compared');
      const difference = differenceFrom(truth, connection);
      if (difference) world.fail('convergence', `${this.name} has ${difference}`);
    });
  }
}
