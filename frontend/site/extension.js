// A Jupyter extension that does nothing but hand the application to the site's page.

const NAME = "vint-site";
const plugin = {
  id: `${NAME}:plugin`,
  description: "Tells the site's page that Jupyter has started.",
  autoStart: true,
  /** @param {unknown} app */
  activate: (app) => void dispatchEvent(new CustomEvent(NAME, { detail: app })),
};

const page = /** @type {{ _JUPYTERLAB?: Record<string, object> }} */ (window);
page._JUPYTERLAB ??= {};
page._JUPYTERLAB[NAME] = {
  init() {},
  get: async () => () => ({ __esModule: true, default: plugin }),
};
