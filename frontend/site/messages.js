// What the site's page says.

export const NEW_EDITION = "Fetching the course's new edition. Your progress is kept.";
export const LOADING_JUPYTER = "Python has arrived. Loading the notebook…";
export const STARTING = "Starting Python. The tables will come to life in a moment…";
export const NO_WEBASSEMBLY =
  "This browser has WebAssembly turned off, or is too old for it, so Python cannot run. You can " +
  "still read the lessons. To play, turn it on or use another browser.";
export const NO_STORAGE =
  "This browser is blocking storage for this site, so your progress will be lost when the page " +
  "closes. Allow site data, or copy your progress code from the start page before you leave.";
export const NO_DOWNLOAD =
  "The course could not be downloaded. Check your connection, then reload the page.";
export const NOT_SERVED =
  "The course must come from a web server, not from a file. In its folder, run " +
  "“python3 -m http.server”, and open the address that it prints.";

/**
 * @param {number} bytes
 * @param {number} total
 */
export const downloading = (bytes, total) =>
  `Downloading Python: ${(bytes / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB. ` +
  "You can read on meanwhile.";

/** @param {string} reason */
export const failed = (reason) =>
  `Python could not start (${reason}). Close other tabs, then reload the page.`;

/** @param {string} title */
export const previous = (title) => `Previous: ${title}`;

/** @param {string} title */
export const next = (title) => `Next: ${title}`;
