// What opens over the table: a page that the learner asked for, or a question from Python.

/** @import { ComponentChildren } from "preact" */
/** @import { Controller } from "../controller.js" */
/** @import { Dialog } from "../scene" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { focus } from "../focus.js";
import { biddingCard } from "../layout.js";
import { spoken } from "../names.js";
import { Meanings } from "./auction.jsx";
import { Blocks } from "./blocks.jsx";
import { IntentButtons, Press } from "./buttons.jsx";
import { useView } from "./context.js";
import { Tools } from "./heading.jsx";
import { Note } from "./replies.jsx";
import { Scroll } from "./scroll.jsx";
import { Settings } from "./settings.jsx";
import { Steps } from "./steps.jsx";
import { Trick } from "./trick.jsx";
import { Words } from "./words.jsx";

/**
 * The title and the content of the page that is open.
 * @param {Controller} table
 * @returns {[string, ComponentChildren] | undefined}
 */
function pageOf({ page, scene: { auction, last_trick, panels, steps } }) {
  if (page === "settings") return ["Settings", <Settings />];
  if (page === "menu") return ["Menu", <Tools inMenu />];
  if (page === "auction" && auction) return ["Auction", <Meanings auction={auction} />];
  if (page === "steps" && steps) return ["Steps", <Steps steps={steps} />];
  if (page === "last-trick" && last_trick)
    return ["Last trick", <Trick trick={last_trick} named />];
  const panel = panels?.find(({ id }) => `panel:${id}` === page);
  return panel && [panel.title, <Blocks blocks={panel.blocks} />];
}

/**
 * The height, in pixels, that a page leaves free at the foot of the window. One that bears on a
 * decision opens above the hand.
 * @param {Controller} table
 * @param {HTMLElement} root
 */
function roomForHand({ page, scene }, root) {
  if (!["auction", "last-trick", `panel:${biddingCard(scene)?.id}`].includes(page)) return 0;
  const top = root.querySelector('[data-place="bottom"][data-open]')?.getBoundingClientRect().top;
  return top && top > innerHeight / 3 ? Math.max(innerHeight - top, 0) : 0;
}

/** The browser's own modal dialog, so that a ledger has the whole window to open in. */
export function Page() {
  const { table, root } = useView();
  const foot = roomForHand(table, root);
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [title, content] = pageOf(table) ?? [];
  const close = () => table.open("");
  useLayoutEffect(() => {
    if (title && !dialog.current?.open) dialog.current?.showModal();
    if (!title) dialog.current?.close();
  }, [title]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop; Escape closes too
    <dialog
      class="vint-page"
      ref={dialog}
      aria-label={title && spoken(title)}
      data-page={table.page.split(":")[0]}
      data-above-hand={foot > 0 || undefined}
      style={{ "--foot": `${foot}px` }}
      onClose={(event) => !event.currentTarget.open && table.page && close()}
      onClick={(event) => event.target === dialog.current && event.detail < 2 && close()}
    >
      {title && (
        <>
          <div class="vint-heading">
            <h2 class="vint-title">
              <b>
                <Words text={title} />
              </b>
            </h2>
            <Press onPress={close}>Close</Press>
          </div>
          <Scroll key={table.page} class="vint-content" label={spoken(title)}>
            {content}
          </Scroll>
          <Note />
        </>
      )}
    </dialog>
  );
}

/**
 * A question that holds this table, and leaves the rest of the notebook free.
 * @param {{ dialog: Dialog, fresh: boolean }} props `fresh` if it was asked while this view was shown
 */
export function Question({ dialog: { title, text, buttons }, fresh }) {
  const { root } = useView();
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const opener = useRef(document.activeElement);
  useLayoutEffect(() => {
    const elsewhere = opener.current?.closest(".vint-table") ?? root;
    if (fresh && elsewhere === root) {
      focus(box.current?.querySelector("button:last-of-type"));
      box.current?.scrollIntoView({ block: "nearest" });
    }
    return () => {
      // The table is inert until this render ends, and takes the focus back only then.
      if (box.current?.contains(document.activeElement))
        queueMicrotask(() => focus(opener.current));
    };
  }, []);

  return (
    <div class="vint-veil">
      <div
        class="vint-question"
        role="alertdialog"
        aria-label={spoken(title)}
        aria-description={spoken(text)}
        tabIndex={-1}
        data-holds-focus
        ref={box}
      >
        <h2>
          <Words text={title} />
        </h2>
        <p>
          <Words text={text} />
        </p>
        <div class="vint-actions">
          <IntentButtons buttons={buttons} />
        </div>
      </div>
    </div>
  );
}
