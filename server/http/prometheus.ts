import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';
import type { Phase } from '../../shared/protocol/server-messages.ts';
import type { App, Context } from './context.ts';

const PHASES: Phase[] = ['lobby', 'countdown', 'playing', 'paused', 'finished'];

/** All but the count of responses are read when they are asked for, so play pays nothing for them. */
export function measure(app: App, context: Context): Registry {
  const { hall, journal, scheduler, backups, countErrors } = context;
  const registry = new Registry();
  const about = (name: string, help: string): About => ({
    name: `gridhall_${name}`,
    help,
    registers: [registry],
  });

  new Gauge({
    ...about('rooms', 'Open rooms'),
    labelNames: ['phase'],
    collect() {
      const phases = hall.openRooms.map(({ phase }) => phase);
      for (const phase of PHASES) this.set({ phase }, phases.filter((it) => it === phase).length);
    },
  });
  gauge(
    about('players', 'People connected to a room, watchers included'),
    () => hall.ownLoad.players,
  );
  gauge(
    about('tick_lateness_seconds', 'How late ticks come, as a moving average'),
    () => scheduler.latenessMs / 1000,
  );
  gauge(
    about('journal_delay_seconds', 'How far the database is behind play'),
    () => journal.delayMs / 1000,
  );
  gauge(about('journal_failing', '1 while writes fail'), () => (journal.fault ? 1 : 0));
  if (backups) {
    gauge(about('backup_failing', '1 if the latest backup failed'), () =>
      backups.failure ? 1 : 0,
    );
    gauge(
      about('backup_timestamp_seconds', 'When the newest backup was made, or 0'),
      () => (backups.lastAt?.getTime() ?? 0) / 1000,
    );
  }

  const bytes = countBytes(app.server);
  counter(about('sent_bytes_total', 'Over HTTP and sockets'), () => bytes('bytesWritten'));
  counter(about('received_bytes_total', 'Over HTTP and sockets'), () => bytes('bytesRead'));
  counter(about('errors_total', 'Errors written to the log'), countErrors);

  const responses = new Counter({
    ...about('http_responses_total', 'HTTP responses'),
    labelNames: ['status'],
  });
  app.addHook('onResponse', (_request, { statusCode }, done) => {
    responses.inc({ status: statusCode });
    done();
  });

  collectDefaultMetrics({ register: registry });
  return registry;
}

interface About {
  name: string;
  help: string;
  registers: Registry[];
}

function gauge(about: About, read: () => number): void {
  new Gauge({
    ...about,
    collect() {
      this.set(read());
    },
  });
}

function counter(about: About, readTotal: () => number): void {
  new Counter({
    ...about,
    collect() {
      this.reset();
      this.inc(readTotal());
    },
  });
}

/** Each connection counts its own bytes. Those of a closed one are added up as it goes. */
function countBytes(server: Server): (way: 'bytesRead' | 'bytesWritten') => number {
  const open = new Set<Socket>();
  const closed = { bytesRead: 0, bytesWritten: 0 };
  server.on('connection', (socket) => {
    open.add(socket);
    socket.on('close', () => {
      open.delete(socket);
      closed.bytesRead += socket.bytesRead;
      closed.bytesWritten += socket.bytesWritten;
    });
  });
  return (way) => [...open].reduce((sum, socket) => sum + socket[way], closed[way]);
}
