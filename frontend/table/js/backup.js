// The progress file, put together from the browser's mirror when Python cannot make it.

/** @import { Blocks } from "./scene" */
/** @import { Mirror } from "./mirror.js" */

/**
 * Give the texts of as few files as can each be uploaded: none, if the mirror has nothing.
 * @param {Blocks["backup"]} backup
 * @param {Mirror} mirror
 */
export async function backupFromMirror({ start, end, folder, limit }, mirror) {
  // In reverse, the other files come before the games, and unfinished games before finished ones.
  const stored = (await mirror.under(folder)).reverse();
  const copies = stored.filter(([key]) => !key.startsWith(`${folder}learner.json`));
  const documents = await Promise.all(copies.map(([, text]) => unpack(text)));
  /** @type {string[][]} */
  const parts = [];
  let room = 0;
  for (const text of documents.filter((each) => each !== null)) {
    if (text.length >= room) {
      parts.push([]);
      room = limit - start.length - end.length;
    }
    parts.at(-1)?.push(text);
    room -= text.length + 1;
  }
  return parts.map((part) => start + part.join() + end);
}

/**
 * Undo `pack` of vint/storage/packing.py. A damaged copy gives null.
 * @param {string} text
 */
async function unpack(text) {
  try {
    const bytes = Uint8Array.from(atob(text.split(":")[1]), (each) => each.charCodeAt(0));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(inflated).text();
  } catch {
    return null;
  }
}
