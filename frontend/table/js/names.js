// What cards and marks are called aloud.

/** @import { Mark, Scene, ShownCard } from "./scene" */

/** @type {Record<string, string>} */
export const SUIT_NAMES = { S: "spades", C: "clubs", D: "diamonds", H: "hearts" };
/** @type {Record<string, string>} */
export const SUIT_OF_SIGN = { "♠": "S", "♣": "C", "♦": "D", "♥": "H" };
/** @type {Record<Mark, string>} */
export const MARK_NAMES = {
  hint: "hinted",
  right: "right",
  wrong: "wrong",
  winner: "wins the trick",
  focus: "pointed out",
};
const RANKS = "23456789TJQKA";
const RANK_NAMES = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split(" ");

/**
 * "Queen of hearts", and then whatever is shown on the card.
 * @param {ShownCard} shown
 */
export function cardName({ card, mark, badge, note }) {
  const name = `${RANK_NAMES[RANKS.indexOf(card[1])]} of ${SUIT_NAMES[card[0]]}`;
  const extras = note ? [spoken(note)] : [badge, mark && MARK_NAMES[mark]];
  return [name, ...extras].filter(Boolean).join(", ");
}

/**
 * What to say as one scene follows another. Words that merely stay on the table are not repeated.
 * @param {Scene} before
 * @param {Scene} scene
 * @param {boolean} answers the scene answers the learner, who is told even the same thing again
 */
export function news(before, scene, answers) {
  const { announce, message, prompt, next } = scene;
  const said = (answers || message?.text !== before.message?.text) && message?.text;
  const asked = !next && (before.next || prompt !== before.prompt) && prompt;
  const told = [announce, said].filter(Boolean).join(" ");
  return asked && !told.includes(asked) ? `${told} ${asked}` : told;
}

/**
 * The text with its suit signs spelt out.
 * @param {string} text
 */
export function spoken(text) {
  return text
    .replace(/\b1([♠♣♦♥])/g, (_, sign) => `1 ${SUIT_NAMES[SUIT_OF_SIGN[sign]].slice(0, -1)} `)
    .replace(/[♠♣♦♥]/g, (sign) => ` ${SUIT_NAMES[SUIT_OF_SIGN[sign]]} `)
    .replace(/ +([ ,.:;?!])/g, "$1")
    .trim();
}
