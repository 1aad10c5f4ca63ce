import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { runningAudio, wantAudio } from './audio.ts';
import { TUNES, type Tallies, type Tune } from './sounds.ts';

const LOUDEST = 0.3;
/** An exponential fade cannot end at nothing. */
const SILENT = 0.0001;

function play({ wave, hertz, noteMs, volume }: Tune): void {
  const audio = runningAudio();
  if (!audio) return;
  for (const [index, frequency] of hertz.entries()) {
    const start = audio.currentTime + (index * noteMs) / 1000;
    const end = start + (2 * noteMs) / 1000;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume * LOUDEST, start + 0.004);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    const oscillator = new OscillatorNode(audio, { type: wave, frequency });
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
}

/** Sounds a live match. What has happened before its first look, as after a reload, makes none. */
export class Speaker implements ReactiveController {
  private heard: Map<string, number> | undefined;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    wantAudio(false);
  }

  follow(tallies: Tallies): void {
    const [before, now] = [this.heard, new Map(Object.entries(tallies))];
    this.heard = now;
    if (!before) wantAudio(true);
    for (const [sound, tune] of Object.entries(TUNES)) {
      if (before && (now.get(sound) ?? 0) > (before.get(sound) ?? 0)) play(tune);
    }
  }
}
