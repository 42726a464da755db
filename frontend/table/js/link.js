// One view's line to the kernel: scenes come in, and intents go out one at a time.

/** @import { Model } from "./model" */
/** @import { Scene } from "./scene" */
import { readMirror, writeMirror } from "./mirror.js";

const PATIENCE_MS = 3000;

/** @typedef {{ name: string, value: unknown, stands: (scene: Scene) => boolean }} Intent */

export class Link {
  /** Who sent the intent that awaits its reply. @type {"learner" | "table" | null} */
  pending = null;
  /** The scene that answered the learner's last intent from this view. @type {Scene | null} */
  answer = null;
  /** The kernel has kept the learner waiting, or is gone. */
  silent = false;
  /** The browser has localStorage, but would not take the mirror. */
  mirrorFull = false;
  /** Intents that wait for the line to be free. @type {Intent[]} */
  #held = [];
  #mirroring = false;
  #greeting = false;
  #timer = 0;
  #model;
  #onChange;

  /**
   * @param {Model} model
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(model, onChange, signal) {
    this.#model = model;
    this.#onChange = onChange;
    /** @type {Scene} */
    this.scene = JSON.parse(model.get("scene"));

    /** @type {Record<string, (message?: { type?: string }) => void>} */
    const listeners = {
      "change:scene": () => {
        this.scene = JSON.parse(model.get("scene"));
        if (this.pending === "learner") this.answer = this.scene;
        this.#replied();
      },
      "change:mirror": () => this.#mirror(),
      "msg:custom": (message) => message?.type === "ack" && this.#replied(),
    };
    for (const [event, listener] of Object.entries(listeners)) model.on(event, listener);
    signal.addEventListener("abort", () => {
      for (const [event, listener] of Object.entries(listeners)) model.off(event, listener);
      clearTimeout(this.#timer);
    });
  }

  /** Hand Python the mirror. A kernel busy with Run All is no news until the learner acts. */
  greet() {
    const mirror = readMirror();
    this.#greeting = mirror !== null;
    try {
      this.#model.send({ name: "hello", value: mirror });
      this.pending = "table";
    } catch {
      this.#greeting = false;
    }
  }

  /**
   * Send what the learner did. If the line is busy it waits, and goes only if it still `stands`.
   * @param {Intent} intent
   */
  send(intent) {
    if (this.pending) {
      if (!this.silent) this.#held.push(intent);
      this.#watch();
    } else {
      this.#post(intent.name, intent.value, "learner");
    }
    this.#onChange();
  }

  /**
   * Send an intent that the scene itself asked for.
   * @param {string} name
   */
  step(name) {
    this.#post(name, null, "table");
    if (this.silent) this.#onChange();
  }

  /**
   * @param {string} name
   * @param {unknown} value
   * @param {"learner" | "table"} sender
   */
  #post(name, value, sender) {
    try {
      this.#model.send({ revision: this.scene.revision, name, value });
      this.pending = sender;
      this.#watch();
    } catch {
      this.silent = true; // after a restart the widget looks alive, but cannot send
    }
  }

  #watch() {
    this.#timer ||= setTimeout(() => {
      this.silent = true;
      this.#onChange();
    }, PATIENCE_MS);
  }

  #replied() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.pending = null;
    this.silent = false;
    if (this.#greeting) {
      this.#greeting = false;
      this.#mirroring = true;
      this.#mirror();
    }
    this.#held = this.#held.filter((intent) => intent.stands(this.scene));
    const intent = this.#held.shift();
    if (intent) this.#post(intent.name, intent.value, "learner");
    this.#onChange();
  }

  #mirror() {
    if (!this.#mirroring) return;
    this.mirrorFull = !writeMirror(JSON.parse(this.#model.get("mirror") || "{}"));
  }
}
