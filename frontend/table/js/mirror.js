// The copy of a learner's progress that is kept in localStorage. Only Python reads what is in it.

const PREFIX = "vint:";

/** Everything that is mirrored, or null if the browser blocks localStorage. */
export function readMirror() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(
      keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]),
    );
  } catch {
    return null;
  }
}

/**
 * Store each entry, and tell whether the browser took them all.
 * @param {Record<string, string>} entries
 */
export function writeMirror(entries) {
  let whole = true;
  for (const [key, text] of Object.entries(entries)) {
    try {
      localStorage.setItem(PREFIX + key, text);
    } catch {
      whole = false;
    }
  }
  return whole;
}
