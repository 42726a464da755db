// One view of a table: it joins the controller to the page, and leaves nothing behind.

/** @import { Model, Shared } from "./model" */
import { render } from "preact";
import { View } from "./components/context.js";
import { Notice } from "./components/replies.jsx";
import { Table } from "./components/table.jsx";
import { Controller } from "./controller.js";
import { bequeathFocus, inheritFocus, keepingFocus } from "./focus.js";
import { onKey } from "./keys.js";
import { formOf, isFitted, sizeFor } from "./layout.js";
import { Motion } from "./motion.js";
import { news, spoken } from "./names.js";
import { captureKeys, isDark, showNextSection, watchTheme } from "./notebook.js";
import { Speaker } from "./sound.js";

const SPOKEN_LINES = 4;
const NO_SCENE_YET = "Waiting for the table…";
const CANNOT_DRAW = "This table could not be drawn. Reload the page. Your progress is saved.";

/**
 * Show a table in `el`, and return the function that takes it away again.
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {Shared} shared
 */
export function mount(model, el, shared) {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const root = el.appendChild(document.createElement("div"));
  const motion = new Motion(root);
  const speaker = new Speaker();
  const screen = {
    draw,
    speak,
    attached: () => root.isConnected,
    settle: () => motion.settle(),
    showNextSection: () => showNextSection(root),
  };
  const table = new Controller(model, shared, screen, signal);
  let drawn = table.scene;
  let width = innerWidth;

  /** The frame in which to draw a scene whose card has gone ahead of it. */
  let awaited = 0;

  function draw() {
    if (awaited) return;
    if (table.scene === drawn || !motion.showPlayedCard(table.scene, table.slowness))
      return drawScene();
    awaited = requestAnimationFrame(() => {
      awaited = requestAnimationFrame(() => {
        awaited = 0;
        drawScene();
      });
    });
  }

  function drawScene() {
    const { scene, preferences } = table;
    const before = drawn;
    drawn = scene;
    if (scene === before) return paint();
    motion.between(before, scene, table.slowness, () => {
      paint();
      speak(spoken(news(before, scene, scene === table.link.answer)));
    });
    if (scene === table.link.answer && scene.title !== before.title) showTop();
    if (preferences.sound && scene.sound && shared.sounded !== scene.revision) {
      shared.sounded = scene.revision;
      speaker.play(scene.sound);
    }
  }

  /** A long page begins at its top, though the button that led to it was far down the last. */
  function showTop() {
    if (isFitted(table.scene, sizeFor(width, innerHeight))) return;
    root.querySelector(".vint-heading")?.scrollIntoView({ block: "nearest" });
  }

  /** Draw the scene, or say why there is none. The next scene gets a fresh try. */
  function paint() {
    try {
      if (table.scene.title === undefined) render(<Notice text={NO_SCENE_YET} />, root);
      else paintScene();
    } catch (error) {
      console.error(error);
      render(null, root);
      root.replaceChildren();
      render(<Notice text={`${CANNOT_DRAW} (${error})`} />, root);
    }
  }

  function paintScene() {
    const { scene, preferences } = table;
    const size = sizeFor(width, innerHeight);
    root.classList.toggle("vint-dark", isDark());
    root.classList.toggle("vint-four-colours", Boolean(preferences.four_colours));
    root.dataset.form = formOf(scene);
    root.setAttribute("aria-label", spoken(scene.title));
    Object.assign(root.dataset, { revision: scene.revision, busy: table.busy, size });
    root.dataset.pace = preferences.pace ?? "normal";
    if (table.ask) root.dataset.ask = table.ask.kind;
    else delete root.dataset.ask;
    keepingFocus(root, () =>
      render(
        <View.Provider value={{ table, root, size, width }}>
          <Table />
        </View.Provider>,
        root,
      ),
    );
  }

  /**
   * Add a line to the live region. A new line is spoken even if it repeats the last.
   * @param {string} text
   */
  function speak(text) {
    const region = root.querySelector(".vint-live");
    if (!text || !region) return;
    region.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (region.childElementCount > SPOKEN_LINES) region.firstElementChild?.remove();
  }

  function measure() {
    width = (document.fullscreenElement === root ? root : el).clientWidth || width; // 0 out of view
    table.refresh();
  }

  root.className = "vint-table";
  root.tabIndex = 0;
  root.setAttribute("role", "group");
  root.addEventListener("fullscreenchange", measure, { signal });
  window.addEventListener("resize", measure, { signal });
  root.addEventListener("focusin", () => bequeathFocus(root), { signal });
  captureKeys(root, (event) => onKey(table, root, event), signal);
  watchTheme(draw, signal);
  // A new layout changes the height, which must not happen inside the observer's own turn.
  let frame = 0;
  const resizes = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      measure();
      inheritFocus(root);
    });
  });
  resizes.observe(el);
  table.link.follow(root);
  measure();

  return () => {
    lifetime.abort();
    resizes.disconnect();
    cancelAnimationFrame(frame);
    cancelAnimationFrame(awaited);
    motion.settle();
    speaker.close();
    render(null, root);
    root.remove();
  };
}
