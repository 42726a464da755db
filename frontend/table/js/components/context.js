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
 * table from jumping as the cards are played. With nothing to count, it starts afresh.
 * @param {number | undefined} count
 */
export function useMost(count) {
  const { title, steps } = useView().table.scene;
  const stage = `${title} ${steps?.find(({ current }) => current)?.label}`;
  const most = useRef({ stage, count: 0 });
  if (count === undefined || most.current.stage !== stage || most.current.count < count) {
    most.current = { stage, count: count ?? 0 };
  }
  return most.current.count;
}
