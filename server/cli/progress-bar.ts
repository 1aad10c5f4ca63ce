import progress from 'cli-progress';

/** Shows on standard error, if that is a terminal, and leaves no trace. */
export function progressBar(format: string): progress.SingleBar {
  return new progress.SingleBar({
    stream: process.stderr,
    format,
    barsize: 30,
    clearOnComplete: true,
    // Otherwise it turns the terminal's wrapping off, and an interrupt would leave it so.
    linewrap: true,
  });
}
