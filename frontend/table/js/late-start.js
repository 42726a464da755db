// anywidget gives this module two seconds to load, which a slow or busy page can miss. It then draws
// the table, but drops every message from Python, for good.

/** @import { Model } from "./model" */

/**
 * If anywidget has given up on a model, have its messages go straight to ipywidgets.
 * @param {Model} model
 */
export async function hearPythonAfterLateStart(model) {
  const whole = await model.widget_manager?.get_model(model.get("comm_id"));
  try {
    await whole?._handle_comm_msg?.({ content: { data: {} } }); // a message that means nothing
  } catch {
    const ipywidgets = Object.getPrototypeOf(Object.getPrototypeOf(whole));
    whole?.comm?.on_msg(ipywidgets._handle_comm_msg.bind(whole));
    whole?.comm?.send({ method: "request_state" }); // a scene may have been dropped already
  }
}
