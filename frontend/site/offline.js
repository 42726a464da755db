// The page's side of the service worker: it takes up a new edition before anything else is loaded.

const PATIENCE_MS = 3000; // for word of a new edition. One that is found later waits for next time

export class Offline {
  /** Another tab has taken up a new edition, whose files this page cannot use. */
  onReplaced = async () => location.reload();
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;

  /**
   * Have the service worker take charge of this page. With a new edition, the page is reloaded.
   * @param {(done: number, total: number) => void} onProgress Counts a new edition's files.
   */
  static async start(onProgress) {
    const offline = new Offline();
    try {
      await offline.#register(navigator.serviceWorker, onProgress);
    } catch {} // plain http and blocked storage have no service workers, and the site needs none
    return offline;
  }

  /** Store the rest of the course. The page's `data-vint-offline` then says that it is all there. */
  async storeEverything() {
    if (!this.#registration) return;
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      document.documentElement.dataset.vintOffline = data;
    };
    const used = performance.getEntriesByType("resource").map(({ name }) => name);
    active?.postMessage({ used }, [port2]);
  }

  /**
   * @param {ServiceWorkerContainer} workers
   * @param {(done: number, total: number) => void} onProgress
   */
  async #register(workers, onProgress) {
    const registration = await workers.register("service-worker.js");
    this.#registration = registration;
    const watch = () => workers.addEventListener("controllerchange", () => this.onReplaced());
    if (!registration.active) {
      const claimed = next(workers, "controllerchange").then(watch);
      return Promise.race([claimed, pause()]);
    }
    await Promise.race([registration.update().catch(() => {}), pause()]);
    workers.onmessage = ({ data }) => onProgress(data.done, data.total);
    if (registration.installing) await next(registration.installing, "statechange");
    workers.onmessage = null;
    const { waiting } = registration;
    if (!waiting) return watch();
    waiting.postMessage({ takeOver: true });
    await next(waiting, "statechange");
    location.reload();
    await new Promise(() => {});
  }
}

/**
 * @param {EventTarget} target
 * @param {string} type
 */
function next(target, type) {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

function pause() {
  return new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
}
