import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Redis } from 'ioredis';
import type { BackupSchedule } from '../backups/schedule.ts';
import type { Core } from '../compose.ts';
import type { Settings } from '../settings.ts';

/** What the routes call into. */
export interface Context extends Core {
  settings: Settings;
  /** Where a cluster counts requests. */
  redis?: Redis;
  /** Only with `BACKUP_DIR`, on SQLite. */
  backups?: BackupSchedule;
  /** The folder of the built client. */
  clientDir: string;
  /** How many errors have been logged. */
  countErrors: () => number;
}

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;
