// What the site's page says.

// Loading

export const LOADING_JUPYTER = "Python has arrived. Loading the notebook…";
export const STARTING = "Starting Python. The tables will come to life in a moment…";
export const NO_WEBASSEMBLY =
  "This browser has WebAssembly turned off, or is too old, so Python cannot run. You can still " +
  "read the lessons. To play, use Safari 16.4, Chrome 111 or Firefox 121, or a later one.";
export const NO_STORAGE =
  "This browser is blocking storage for this site, so your progress will be lost when the page " +
  "closes. Allow site data, or copy your progress code from the start page before you leave.";
export const NO_DOWNLOAD =
  "The course could not be downloaded. Check your connection, then reload the page.";
export const NO_LESSON = "That page could not be downloaded. Check your connection, and try again.";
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

export const CLOSE = "Close";

// A host's faults

/**
 * @param {string} name
 * @param {number} status
 */
export const refused = (name, status) =>
  `The site's host will not give ${name} (error ${status}). Whoever published the site should ` +
  `check that it was uploaded, and that the host serves “.${name.split(".").at(-1)}” files.`;

/**
 * @param {string} name
 * @param {string} type
 */
export const wrongType = (name, type) =>
  `The site's host sends ${name} as “${type}”, which browsers will not run. Whoever published the ` +
  "site should have the host send “.js” files as text/javascript.";

/** @param {string} name */
export const wrongFile = (name) =>
  `The site's host sent ${name} cut short, or from another edition. Reload the page in a few minutes.`;

// The home page

export const HOME = "Home";
export const LIGHT = "Light mode";
export const DARK = "Dark mode";
export const CONTINUE = "Continue";
export const GAME_IN_HAND = "Your game";
export const NEW_GAME = "Play a rubber";
export const ABOUT_NEW_GAME = "A whole match against the computer";
export const DAILY = "Today's deal";
export const PUZZLES = "Puzzles";
export const LESSONS = "All lessons";
export const GAMES = "My games";
export const PROGRESS = "My progress";
export const INSTALL = "Add to Home Screen";

/** @param {string | undefined} name */
export const greeting = (name) => (name ? `Hello, ${name}` : "Vint");

/**
 * @param {number} finished
 * @param {number} total
 */
export const lessonsFinished = (finished, total) => `${finished} of ${total} lessons finished`;

/** @param {{ title: string, deal: number }} game */
export const gameAt = ({ title, deal }) => (deal > 1 ? `${title}, deal ${deal}` : title);

/** @param {{ begun: boolean, finished: boolean } | undefined} today */
export function aboutDaily(today) {
  if (today?.finished) return "Played. See your result";
  return today?.begun ? "Begun. Play it out" : "The same cards for everyone";
}

/** @param {number | undefined} rating */
export const aboutPuzzles = (rating) =>
  rating ? `Your rating is ${rating}` : "Find the best call or card";

// Installing

export const INVITATION = "Keep your progress safe";
export const WHY_INSTALL =
  "Safari deletes what a site has saved if you stay away for seven days. Add Vint to your Home " +
  "Screen, and it is kept. You also get more room for the cards.";
export const SHOW_HOW = "Show me how";
export const NOT_NOW = "Not now";
