import { Packr } from 'msgpackr/pack';
import { Unpackr } from 'msgpackr/unpack';
import type { Player } from '../match/log.ts';
import type { MatchOptions } from '../match/options.ts';
import type { Viewer } from '../match/rules.ts';
import { Refusal } from './refusal.ts';

// The binary frames are private to the bundled client, which reloads when its build differs from
// the server's. They can change in any release.

// Marked as pure, so that the browser, which only unpacks, gets no encoder.
const packer = /* @__PURE__ */ new Packr({ useRecords: false, variableMapSize: true });
const unpacker = new Unpackr({ useRecords: false });

/** A whole view, with what a client needs to know about the match that it shows. */
export interface Snapshot {
  matchId: string;
  game: string;
  mode: string;
  rulesVersion: number;
  options: MatchOptions;
  players: readonly Player[];
  seat: Viewer;
  /** How many of that seat's inputs the server has, so that a client knows which were lost. */
  inputCount: number;
  tick: number;
  view: unknown;
}

/** `included` alternates a seat and the number of its newest input in this update. */
export type Update = [
  ticksPassed: number,
  included: number[],
  delta?: unknown,
  players?: readonly Player[],
];

export function packFrame(frame: Snapshot | Update): Uint8Array {
  return packer.pack(frame);
}

export function unpackFrame(bytes: Uint8Array): Snapshot | Update {
  return unpacker.unpack(bytes) as Snapshot | Update;
}

/** Input numbers wrap around here, which keeps them to one byte in an update. */
export const INPUT_NUMBERS = 128;

export interface InputFrame {
  number: number;
  tick: number;
  /** The input's index in its game's list of inputs. */
  index: number;
}

/** All that a heartbeat says is that its page is still there. */
export const HEARTBEAT = Uint8Array.of(0);

/** One byte of number, three of tick and two of index. */
const INPUT_BYTES = 6;

export function packInput({ number, tick, index }: InputFrame): Uint8Array {
  return Uint8Array.of(number, tick >> 16, tick >> 8, tick, index >> 8, index);
}

export function parseInput(bytes: Uint8Array): InputFrame {
  if (bytes.length !== INPUT_BYTES) {
    throw new Refusal('bad_message', 'A binary message must be an input frame; send JSON as text');
  }
  return {
    number: bytes[0],
    tick: (bytes[1] << 16) | (bytes[2] << 8) | bytes[3],
    index: (bytes[4] << 8) | bytes[5],
  };
}
