// Soft sounds, synthesized on the spot.

/** @import { Sound } from "./scene" */

/** Each tone is a pitch in hertz, then its start and its length in seconds. */
const TUNES = {
  card: [[190, 0, 0.06]],
  call: [[523, 0, 0.12]],
  trick: [
    [294, 0, 0.1],
    [392, 0.07, 0.18],
  ],
  right: [
    [659, 0, 0.2],
    [880, 0.1, 0.35],
  ],
  wrong: [
    [262, 0, 0.18],
    [220, 0.13, 0.3],
  ],
  win: [523, 659, 784, 1047].map((pitch, index) => [pitch, index * 0.11, 0.55]),
};
const LOUDNESS = 0.09;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;

  /** @param {Sound} sound */
  play(sound) {
    this.#context ??= new AudioContext();
    const context = this.#context;
    context.resume();
    for (const [pitch, delay, length] of TUNES[sound]) {
      const start = context.currentTime + delay;
      const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.006);
      volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  }

  close() {
    this.#context?.close();
  }
}
