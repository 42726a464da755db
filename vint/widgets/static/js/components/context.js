// What every component can reach: the controller, the root element and the layout in force.

/** @import { Controller } from "../controller.js" */
import { createContext } from "preact";
import { useContext, useRef } from "preact/hooks";

/** @typedef {{ table: Controller, root: HTMLElement, size: "wide" | "medium" | "narrow" }} Shown */

export const View = createContext(/** @type {Shown} */ ({}));

export function useView() {
  return useContext(View);
}

/**
 * The largest that a count has been during this game or step. Room kept for that many stops the
 * table from jumping as the cards are played.
 * @param {number} count
 */
export function useMost(count) {
  const { title, steps } = useView().table.scene;
  const stage = `${title} ${steps?.find(({ current }) => current)?.label}`;
  const most = useRef({ stage, count });
  if (most.current.stage !== stage || most.current.count < count) most.current = { stage, count };
  return most.current.count;
}
