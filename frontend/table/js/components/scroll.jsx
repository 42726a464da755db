// A box that may scroll. It is a tab stop only while there is something to scroll to.

/** @import { ComponentChildren } from "preact" */
import { useLayoutEffect, useRef } from "preact/hooks";

/** @param {{ class: string, label: string, children: ComponentChildren, about?: string }} props
 * A change of `about` goes back to the top. */
export function Scroll({ class: name, label, children, about }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const inner = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const [outer, content] = [box.current, inner.current];
    if (!outer || !content) return;
    const resizes = new ResizeObserver(() => {
      const spare = Math.max(
        outer.scrollHeight - outer.clientHeight,
        outer.scrollWidth - outer.clientWidth,
      );
      if (spare > 1) outer.tabIndex = 0;
      else if (document.activeElement !== outer) outer.removeAttribute("tabindex");
    });
    resizes.observe(outer);
    resizes.observe(content);
    return () => resizes.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (box.current?.hasAttribute("tabindex")) box.current.scrollTop = 0;
  }, [about]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no set of form fields
    <div class={`vint-scroll ${name}`} role="group" aria-label={label} ref={box}>
      <div ref={inner}>{children}</div>
    </div>
  );
}
