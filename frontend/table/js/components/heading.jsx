// The title bar, and its tools. Where they do not fit they go behind a menu, the panels last of all.

import { IntentButtons, Press } from "./buttons.jsx";
import { useView } from "./context.js";
import { Icon } from "./icons.jsx";
import { hasPlayingArea } from "./playing-area.jsx";
import { Words } from "./words.jsx";

const MOST_TOOLS = { wide: 5, medium: 1, narrow: 0 };

export function Heading() {
  const { table, size } = useView();
  const { title, subtitle, learner, panels = [], buttons = [] } = table.scene;
  const worded = panels.length + buttons.filter(({ minor }) => minor).length + (learner ? 1 : 0);
  const folded = worded > MOST_TOOLS[size];
  return (
    <div class="vint-heading">
      <p class="vint-title">
        <b>
          <Words text={title} />
        </b>{" "}
        {subtitle && (
          <span>
            <Words text={subtitle} />
          </span>
        )}
      </p>
      <div class="vint-tools">
        {folded && (
          <Press aria-label="Menu" aria-haspopup="dialog" onPress={() => table.open("menu")}>
            <Icon name="menu" />
          </Press>
        )}
        {(!folded || size === "wide") && <Tools mainOnly={folded} />}
      </div>
    </div>
  );
}

/** @param {{ inMenu?: boolean, mainOnly?: boolean }} props */
export function Tools({ inMenu, mainOnly }) {
  const { table, root } = useView();
  const { scene } = table;
  const close = () => inMenu && table.open("");
  const enlarged = document.fullscreenElement === root;
  const playable = hasPlayingArea(scene);
  /** @type {(name: "settings" | "enlarge" | "shrink", label: string, act: () => void) => import("preact").VNode} */
  const tool = (name, label, act) => (
    <Press aria-label={label} title={label} onPress={act}>
      <Icon name={name} />
      {inMenu && label}
    </Press>
  );
  const resize = () => {
    close();
    const change = enlarged ? document.exitFullscreen() : root.requestFullscreen();
    change.catch(() => table.remark("This browser does not allow full screen here."));
  };
  return (
    <>
      {scene.learner && !mainOnly && (
        <span class="vint-learner">
          <bdi>{scene.learner}</bdi>
          <Press data-intent="who" onPress={() => table.askWho()}>
            Not you?
          </Press>
        </span>
      )}
      {!mainOnly && (
        <IntentButtons buttons={scene.buttons?.filter(({ minor }) => minor) ?? []} before={close} />
      )}
      {scene.panels?.map(({ id, title }) => (
        <Press key={id} aria-haspopup="dialog" onPress={() => table.open(`panel:${id}`)}>
          <Words text={title} />
        </Press>
      ))}
      {playable && scene.preferences && tool("settings", "Settings", () => table.open("settings"))}
      {(playable || enlarged) &&
        document.fullscreenEnabled &&
        tool(
          enlarged ? "shrink" : "enlarge",
          enlarged ? "Leave full screen" : "Full screen",
          resize,
        )}
    </>
  );
}
