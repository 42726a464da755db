// The copy of the learners' files that is kept in localStorage. Only Python merges what is in it.
// A key names one content for ever, so that no tab can write over what another has stored.

/** @import { Orders } from "./model" */

/** Version 1 kept its keys here, for every account and site alike. */
const OLD_PREFIX = "vint:";
const GAME = /\/games\/\d+\/(.+)$/;

export class Mirror {
  /** Some game, or worse, did not fit. */
  full = false;
  #prefix;
  #stampKey;
  #readsOld;
  /** The stamp when Python last knew every key. Each writer changes it. @type {string | null} */
  #stamp = null;

  /** @param {string} scope which part of the storage is this server's, as Python names it */
  constructor(scope) {
    const part = encodeURIComponent(scope === "site" ? `site${siteAddress()}` : scope);
    this.#prefix = `vint2:${part}:`;
    this.#stampKey = `vint2-stamp:${part}`;
    this.#readsOld = scope === "";
  }

  /** Whether another table has written since this one last greeted. Null if storage is blocked. */
  get changed() {
    try {
      return localStorage.getItem(this.#stampKey) !== this.#stamp;
    } catch {
      return null;
    }
  }

  /**
   * Every key, with the texts that Python has asked for; or null if storage is blocked.
   * @param {Set<string>} wanted
   */
  offer(wanted) {
    try {
      this.#stamp = localStorage.getItem(this.#stampKey);
      const prefixes = this.#readsOld ? [this.#prefix, OLD_PREFIX] : [this.#prefix];
      const entries = prefixes.flatMap((prefix) =>
        keysUnder(prefix).map((key) => [
          key,
          wanted.has(key) ? localStorage.getItem(prefix + key) : null,
        ]),
      );
      this.full = false; // Python now sends again whatever is missing
      return Object.fromEntries(entries);
    } catch {
      return null;
    }
  }

  /**
   * A folder's keys with their texts, those that matter most first. None if storage is blocked.
   * @param {string} folder
   */
  under(folder) {
    try {
      const keys = keysUnder(this.#prefix).filter((key) => key.startsWith(folder));
      keys.sort(byRank).reverse();
      return keys.map((key) => [key, localStorage.getItem(this.#prefix + key) ?? ""]);
    } catch {
      return [];
    }
  }

  /** @param {Orders} orders */
  obey({ put = {}, drop = {} }) {
    const changed = this.changed;
    if (changed === null) return;
    /** @param {string} key */
    const has = (key) => localStorage.getItem(this.#prefix + key) !== null;
    let wrote = false;
    for (const [key, text] of Object.entries(put)) {
      if (!has(key) && this.#store(key, text)) wrote = true;
    }
    for (const [key, heir] of Object.entries(drop)) {
      if (has(heir)) localStorage.removeItem(this.#prefix + key);
    }
    const stamp = Math.random().toFixed(12);
    if (wrote && trySet(this.#stampKey, stamp) && !changed) this.#stamp = stamp;
  }

  /**
   * Store a text. If there is no room, give up games that matter less: their names sort first.
   * @param {string} key
   * @param {string} text
   */
  #store(key, text) {
    if (trySet(this.#prefix + key, text)) return true;
    this.full = true;
    const lesser = keysUnder(this.#prefix)
      .filter((other) => rank(other) < rank(key))
      .sort(byRank);
    for (const other of lesser) {
      localStorage.removeItem(this.#prefix + other);
      if (trySet(this.#prefix + key, text)) return true;
    }
    return false;
  }
}

/** @param {string} key */
function rank(key) {
  return GAME.exec(key)?.[1] ?? "~";
}

/**
 * @param {string} one
 * @param {string} other
 */
function byRank(one, other) {
  return rank(one) < rank(other) ? -1 : 1;
}

/** @param {string} prefix */
function keysUnder(prefix) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return keys.map((key) => key.slice(prefix.length));
}

/**
 * @param {string} key
 * @param {string} text
 */
function trySet(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** The path of a static site's root, which is the same on all its pages. */
function siteAddress() {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent || "{}");
  return new URL(config.baseUrl ?? ".", location.href).pathname;
}
