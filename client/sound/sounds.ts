/** Notes played one after another, each of which dies away. */
export interface Tune {
  wave: OscillatorType;
  hertz: number[];
  noteMs: number;
  /** 0 to 1. What comes often is quiet. */
  volume: number;
}

export const TUNES = {
  beat: { wave: 'sine', hertz: [440], noteMs: 120, volume: 0.5 },
  go: { wave: 'sine', hertz: [880], noteMs: 260, volume: 0.5 },
  step: { wave: 'sine', hertz: [330], noteMs: 25, volume: 0.12 },
  place: { wave: 'triangle', hertz: [196], noteMs: 70, volume: 0.5 },
  gain: { wave: 'triangle', hertz: [659, 988], noteMs: 60, volume: 0.5 },
  warning: { wave: 'square', hertz: [147, 147], noteMs: 70, volume: 0.15 },
  loss: { wave: 'sawtooth', hertz: [220, 165, 110], noteMs: 110, volume: 0.22 },
  win: { wave: 'triangle', hertz: [523, 659, 784, 1047], noteMs: 110, volume: 0.5 },
} satisfies Record<string, Tune>;

type Sound = keyof typeof TUNES;

/** Counts that a game reads off its view, such as the lines cleared. Each sounds when it goes up. */
export type Tallies = Partial<Record<Sound, number>>;
