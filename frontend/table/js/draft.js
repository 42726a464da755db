// The answer that the learner is putting together. It lives in the browser until it is sent.

/** @import { Ask, Scene } from "./scene" */

/**
 * @typedef {object} Draft
 * @property {string[]} chosen the selected card, the marked cards, or the options in order
 * @property {number} bid an index into the ask's bids
 * @property {Record<string, string>} fields
 */

/** @type {Draft} */
export const BLANK = { chosen: [], bid: 0, fields: {} };

/**
 * The ask, if the learner may answer it now.
 * @param {Scene} scene
 */
export function openAsk({ ask, dialog }) {
  return ask && !ask.waiting && !dialog ? ask : undefined;
}

/**
 * Text that two scenes share if they put the same question. Marks and messages are left out,
 * so a draft outlasts a wrong try, a hint or a changed setting.
 * @param {Scene} scene
 */
export function question({ title, steps, ask, seats, trick, auction, prompt }) {
  const step = steps?.find(({ current }) => current)?.label;
  const parts = [title, step, ask, seats, trick, auction?.calls.length, prompt];
  const passing = ["mark", "note", "badge", "suggested"];
  return JSON.stringify(parts, (key, value) => (passing.includes(key) ? undefined : value));
}

/**
 * The draft to go on with when one scene follows another.
 * @param {Draft} draft
 * @param {Scene | undefined} before
 * @param {Scene} scene
 * @returns {Draft}
 */
export function carryOver(draft, before, scene) {
  const kept = before && question(before) === question(scene) ? draft : BLANK;
  const ask = openAsk(scene);
  if (!ask?.suggested) return kept;
  if (ask.kind === "card") return { ...kept, chosen: [ask.suggested] };
  const bid = ask.bids?.findIndex(({ call }) => call === ask.suggested) ?? -1;
  return bid < 0 ? kept : { ...kept, bid };
}

/**
 * Add a card or an option to those chosen, or take it out again.
 * @param {Draft} draft
 * @param {string} id
 * @returns {Draft}
 */
export function toggle(draft, id) {
  const others = draft.chosen.filter((other) => other !== id);
  return { ...draft, chosen: draft.chosen.includes(id) ? others : [...others, id] };
}

/**
 * What the ask's own button would send, or else what is still missing.
 * @param {Ask} ask
 * @param {Draft} draft
 * @returns {{ value?: unknown, missing?: string }}
 */
export function answerOf(ask, { chosen, bid, fields }) {
  if (ask.waiting) return { missing: "Wait for your turn." };
  switch (ask.kind) {
    case "card":
      return chosen.length ? { value: chosen[0] } : { missing: "Choose a card first." };
    case "mark":
      return chosen.length ? { value: chosen } : { missing: "Mark at least one card first." };
    case "bid":
      return ask.bids?.[bid] ? { value: ask.bids[bid].call } : { missing: "No bid is left." };
    case "order":
      return chosen.length === ask.options?.length
        ? { value: chosen }
        : { missing: "Put them all in order first." };
    case "fields": {
      const blank = ask.fields?.find(({ id }) => !(id in fields));
      return blank ? { missing: `Choose an answer for “${blank.label}”.` } : { value: fields };
    }
    default:
      return { missing: "Choose an answer." };
  }
}
