/** Once could be a server that came back just after the socket failed. */
const SUSPICIOUS_FAILURES = 3;

/** Tells a server that is down from one whose sockets are stopped on the way. A browser never says. */
export class SocketProbe {
  /** In a row, of sockets that did not open while plain requests were answered. */
  private failures = 0;
  private opened = 0;

  constructor(private readonly isServerReady: () => Promise<boolean>) {}

  get isBlocked(): boolean {
    return this.failures >= SUSPICIOUS_FAILURES;
  }

  noteOpen(): void {
    this.opened++;
    this.failures = 0;
  }

  async noteFailure(): Promise<void> {
    const { opened } = this;
    const isReady = await this.isServerReady();
    this.failures = isReady && opened === this.opened ? this.failures + 1 : 0;
  }
}
