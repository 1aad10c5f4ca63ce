import { setImmediate } from 'node:timers/promises';
import { print } from './print.ts';
import { progressBar } from './progress-bar.ts';

/** A run that ends sooner shows no bar. */
const QUIET_MS = 500;
/** Lines go out in batches; between them the bar, signals and a closed pipe get their turn. */
const BATCH_MS = 100;

/** Prints `count` lines as they are made, with a progress bar if standard error is a terminal. */
export function printLines(count: number, lineAt: (index: number) => string): Promise<void> {
  return print(batches(count, lineAt));
}

async function* batches(count: number, lineAt: (index: number) => string): AsyncGenerator<string> {
  const bar = progressBar('{bar} {percentage}% ({value} of {total})');
  const startMs = performance.now();
  try {
    for (let done = 0; done < count;) {
      const endMs = performance.now() + BATCH_MS;
      let text = '';
      do text += `${lineAt(done++)}\n`;
      while (done < count && performance.now() < endMs);

      // On a shared screen the bar makes way for the lines, and comes back below them.
      if (process.stdout.isTTY) bar.stop();
      yield text;
      await setImmediate();
      if (bar.isActive) bar.update(done);
      else if (done < count && performance.now() - startMs > QUIET_MS) bar.start(count, done);
    }
  } finally {
    bar.stop();
  }
}
