import type { SoundName } from '../../../game/screen.js';

/** A plucked note. A low and short one is heard as the tap of a card. */
type Note = [hertz: number, startSeconds: number, seconds: number];

const TAP: Note[] = [[260, 0, 0.06]];
const SOUNDS: Record<SoundName, Note[]> = {
  move: TAP,
  redo: TAP,
  undo: [[200, 0, 0.06]],
  deal: [0, 1, 2, 3, 4, 5].map((index) => [240 + 12 * index, index * 0.06, 0.05]),
  finish: [],
  refuse: [
    [170, 0, 0.09],
    [135, 0.09, 0.12],
  ],
  win: [523, 659, 784, 1047].map((hertz, index) => [hertz, 0.1 + index * 0.13, 0.5]),
};
const LOUDNESS = 0.09;
const SILENCE = 0.0001;
/** Longer than any sound. A context that is left running keeps the device's audio awake. */
const SLEEP_AFTER_MS = 2500;

/** Quiet sounds, made on the spot so that there is nothing to fetch. */
export class Sounds {
  #audio?: AudioContext;
  #sleep?: ReturnType<typeof setTimeout>;

  play(name: SoundName): void {
    // Browsers keep a page silent until the visitor has pressed something.
    if (navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return;
    this.#audio ??= new AudioContext();
    const audio = this.#audio;
    // This wakes it from any state, such as iOS's `interrupted` after a phone call.
    audio.resume().catch(() => undefined);
    clearTimeout(this.#sleep);
    this.#sleep = setTimeout(() => void audio.suspend(), SLEEP_AFTER_MS);
    for (const [frequency, startSeconds, seconds] of SOUNDS[name]) {
      const start = audio.currentTime + startSeconds;
      const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(SILENCE, start + seconds);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + seconds);
    }
  }

  close(): void {
    clearTimeout(this.#sleep);
    void this.#audio?.close();
    this.#audio = undefined;
  }
}
