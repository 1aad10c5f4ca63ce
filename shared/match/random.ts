import { chacha20 } from '@noble/ciphers/chacha.js';
import { hexToBytes, utf8ToBytes } from '@noble/ciphers/utils.js';

const NONCE_BYTES = 12;
const BLOCK_BYTES = 64;
const BLOCKS_PER_REFILL = 8;
const WORD_RANGE = 0x1_0000_0000;

/**
 * A ChaCha20 key stream as random numbers. A small generator's seed could be recovered from the
 * pieces or food that a player has seen. Each purpose has its own stream, so that drawing for one
 * never shifts another.
 */
export class Random {
  private readonly key: Uint8Array;
  private readonly nonce = new Uint8Array(NONCE_BYTES);
  private words: DataView = new DataView(new ArrayBuffer(0));
  private offset = 0;
  private block = 0;
  private spareWord = 0;
  private spareBits = 0;

  /** `seed` is 64 hex digits; `purpose` is at most 12 bytes. */
  constructor(seed: string, purpose: string) {
    this.key = hexToBytes(seed);
    this.nonce.set(utf8ToBytes(purpose));
  }

  /** A whole number from 0 up to but not including `bound`, each equally likely. */
  below(bound: number): number {
    const fairRange = WORD_RANGE - (WORD_RANGE % bound);
    let word = this.nextWord();
    while (word >= fairRange) word = this.nextWord();
    return word % bound;
  }

  /** A number of up to 16 random bits. It uses up only those, so many small draws are cheap. */
  bits(count: number): number {
    if (this.spareBits < count) [this.spareWord, this.spareBits] = [this.nextWord(), 32];
    const drawn = this.spareWord & ((1 << count) - 1);
    this.spareWord >>>= count;
    this.spareBits -= count;
    return drawn;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }

  private nextWord(): number {
    if (this.offset === this.words.byteLength) this.refill();
    this.offset += 4;
    return this.words.getUint32(this.offset - 4, true);
  }

  private refill(): void {
    const bytes = new Uint8Array(BLOCK_BYTES * BLOCKS_PER_REFILL);
    chacha20(this.key, this.nonce, bytes, bytes, this.block);
    this.words = new DataView(bytes.buffer);
    this.offset = 0;
    this.block += BLOCKS_PER_REFILL;
  }
}
