import { setImmediate } from 'node:timers/promises';
import { hashToken } from '../../../server/tokens.ts';
import { ULTRA } from './cup-room.ts';
import { JsonClient } from './json-client.ts';
import { openSite } from './test-site.ts';

/** A club on a site with a fake clock, and its owner. */
export class TestClub {
  static async open({ settings, location, site, owner = 'Teacher' } = {}) {
    const club = Object.assign(new TestClub(), site ?? (await openSite(settings, '/', location)));
    club.owner = await club.account(owner);
    const { id, link } = (await club.owner.request('POST', 'api/clubs', { name: 'Class 5B' })).body
      .club;
    return Object.assign(club, { id, link, path: `api/clubs/${id}` });
  }

  /** The hash is made up, which spares the time that a real one takes. */
  async account(name) {
    const client = await this.join({ name });
    await this.world.store.setPassword(client.player.id, 'no password', hashToken(client.token));
    return client;
  }

  async signIn(code) {
    const client = new JsonClient(this.url);
    return Object.assign(
      client,
      { code },
      (await client.request('POST', 'api/session', { code })).body,
    );
  }

  /** Lists them, and signs each in. */
  async list(...names) {
    const { body } = await this.owner.request('POST', `${this.path}/roster`, {
      text: names.join('\n'),
    });
    return Promise.all(body.members.map(({ code }) => this.signIn(code)));
  }

  /** Someone who joins by the link, and is approved. */
  async admit(client) {
    await client.request('POST', `api/club-links/${this.link}`);
    await this.setRole(client, 'member');
    return client;
  }

  setRole({ player }, role) {
    return this.owner.request('PATCH', `${this.path}/members/${player.id}`, { role });
  }

  async openRoom(opener = this.owner) {
    return (await opener.request('POST', `${this.path}/room`)).body.code;
  }

  /** Moves the clock on until a socket has heard of something. */
  async passUntil(socket, type, condition) {
    const heard = socket.until(type, condition);
    while ((await Promise.race([heard, setImmediate()])) === undefined) await this.world.pass(20);
    return heard;
  }

  /** Has them play ultra, with more points for each than for the next, until the host ends it. */
  async playUltra(host, sockets) {
    const before = host.last('result')?.matchId;
    host.send({ type: 'start' });
    for (const [place, socket] of sockets.entries()) {
      await this.passUntil(socket, 'room', ({ phase }) => phase === 'playing');
      const { you } = socket.last('room');
      const drops = sockets.length - place;
      for (let drop = 0; drop < drops; drop++)
        socket.send({ type: 'input', input: { action: 'hardDrop' } });
      await this.passUntil(socket, 'view', ({ view }) => view.boards[you]?.placed === drops);
    }
    host.send({ type: 'end' });
    return (await this.passUntil(host, 'result', ({ matchId }) => matchId !== before)).matchId;
  }

  /** A cup of one round in the club's room, which they finish in this order. */
  async playCup(...clients) {
    const code = await this.openRoom();
    const host = this.owner.connect(code, '&watch=1');
    const sockets = clients.map((client) => client.connect(code));
    await this.passUntil(
      host,
      'room',
      ({ seats }) => seats.filter(({ connected }) => connected).length === clients.length,
    );
    host.send({ type: 'cup', rounds: [{ ...ULTRA, seconds: 100 }] });
    await this.passUntil(host, 'room', ({ cup }) => cup?.round === 0);
    const matchId = await this.playUltra(host, sockets);
    const { cup } = await this.passUntil(host, 'room', (room) => room.cup.finished);
    for (const socket of [...sockets, host]) socket.send({ type: 'leave' });
    await Promise.all([...sockets, host].map(({ closed }) => closed));
    return { matchId, cupId: cup.id, code };
  }

  async playAlone(client) {
    const socket = client.connect(await client.createRoom('tetris', 'ultra'));
    await socket.until('room');
    return this.playUltra(socket, [socket]);
  }
}

/** The code of a refusal, or else the status. */
export const answerOf = ({ status, body }) => body.error?.code ?? status;

/** Why a socket is turned away, if it is. */
export async function admissionOf(socket) {
  await socket.until('room').catch(() => undefined);
  return socket.last('error')?.code ?? 'admitted';
}
