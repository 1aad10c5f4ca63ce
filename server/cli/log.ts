import { levels, pino, type Logger } from 'pino';
import type { Settings } from '../settings.ts';

export interface Log {
  log: Logger;
  /** How many errors have been logged. */
  countErrors: () => number;
}

/** To standard error: as JSON, or as text on a terminal. */
export async function openLog({ LOG_LEVEL: level }: Settings): Promise<Log> {
  const { stderr } = process;
  const destination = stderr.isTTY
    ? (await import('pino-pretty')).default({ destination: stderr, sync: true })
    : stderr;
  let errors = 0;
  const log = pino(
    {
      level,
      hooks: {
        logMethod(args, method, severity) {
          if (severity >= levels.values.error) errors++;
          method.apply(this, args);
        },
      },
    },
    destination,
  );
  return { log, countErrors: () => errors };
}
