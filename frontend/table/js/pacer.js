// The pace: how long the table pauses before it asks for the next move.

/** @import { Pace, Shared } from "./model" */
/** @import { Scene } from "./scene" */

/** @type {Record<Pace, number>} */
export const SLOWNESS = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const PAUSE_MS = { none: 0, short: 320, move: 700, trick: 1400 };

export class Pacer {
  #timer = 0;
  /** The scene whose `next` is being timed. @type {Scene | null} */
  #scene = null;
  #shared;
  #step;

  /**
   * @param {Shared} shared
   * @param {(intent: string) => boolean} step sends the intent, unless this view may not
   */
  constructor(shared, step) {
    this.#shared = shared;
    this.#step = step;
  }

  /**
   * Time this scene's `next`, unless that is under way or done.
   * @param {Scene} scene
   * @param {number} slowness
   */
  follow(scene, slowness) {
    if (scene === this.#scene) return;
    this.stop();
    if (!scene.next) return;
    this.#scene = scene;
    this.#timer = setTimeout(() => this.skip(), PAUSE_MS[scene.next.pause] * slowness);
  }

  /** End the pause now. Of several views, only the first to get here sends the intent. */
  skip() {
    const scene = this.#scene;
    this.stop();
    if (!scene?.next || this.#shared.stepped === scene.revision) return;
    if (this.#step(scene.next.intent)) this.#shared.stepped = scene.revision;
  }

  stop() {
    clearTimeout(this.#timer);
    this.#scene = null;
  }
}
