/** Time, handed in from outside so that tests can step it. */
export interface Clock {
  /** Milliseconds from an arbitrary start. Never jumps, whatever the system clock does. */
  now(): number;
  /** Calls back once, and returns a function that cancels the call. */
  after(delayMs: number, callback: () => void): () => void;
}
