import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Redis } from 'ioredis';
import type { Hall } from '../rooms/hall.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';

/** What the routes call into. */
export interface Context {
  settings: Settings;
  store: Store;
  hall: Hall;
  /** Where a cluster counts requests. */
  redis?: Redis;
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
