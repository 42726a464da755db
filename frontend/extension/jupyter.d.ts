// The part of JupyterLab 4 and Notebook 7 that the extension uses. Their own declarations would
// bring in several hundred packages.

export interface Signal<Value = void> {
  connect(slot: (sender: unknown, value: Value) => void): void;
}

export interface Widget {
  readonly id: string;
  readonly node: HTMLElement;
  readonly isAttached: boolean;
  readonly isDisposed: boolean;
  readonly disposed: Signal;
  parent: Widget | null;
  children(): Iterable<Widget>;
  setFlag(flag: number): void;
  clearFlag(flag: number): void;
  fit(): void;
  dispose(): void;
}

export interface Output {
  output_type: string;
  text?: string;
  evalue?: string;
  data?: Record<string, unknown>;
}

export interface CellModel {
  readonly type: string;
  readonly sharedModel: { getSource(): string };
  readonly outputs: { toJSON(): Output[]; fromJSON(outputs: Output[]): void };
  executionCount: number | null;
  trusted: boolean;
}

export interface Cell extends Widget {
  readonly model: CellModel;
}

export interface Kernel {
  readonly info: Promise<unknown>;
  readonly status: string;
  readonly connectionStatus: string;
  commsOverSubshells?: string;
  requestExecute(request: { code: string; store_history: boolean; stop_on_error: boolean }): {
    onIOPub: (message: { header: { msg_type: string }; content: object }) => void;
    done: Promise<{ content: { status: string; execution_count: number } }>;
  };
}

export interface SessionContext {
  readonly session: { readonly kernel: Kernel | null } | null;
  readonly kernelChanged: Signal<{ newValue: Kernel | null }>;
  readonly sessionChanged: Signal;
  readonly statusChanged: Signal<string>;
  readonly connectionStatusChanged: Signal<string>;
  kernelPreference: object;
  initialize(): Promise<boolean>;
  changeKernel(kernel: { id: string } | { name: string }): Promise<unknown>;
}

export interface File {
  readonly path: string;
  readonly last_modified: string;
}

export interface Context {
  readonly path: string;
  readonly contentsModel: File | null;
  readonly isDisposed: boolean;
  readonly isReady: boolean;
  readonly ready: Promise<void>;
  readonly sessionContext: SessionContext;
  readonly saveState: Signal<string>;
  readonly model: {
    readonly cells: Iterable<CellModel>;
    readonly contentChanged: Signal;
    readonly stateChanged: Signal;
    dirty: boolean;
  };
  revert(): Promise<void>;
  save(): Promise<void>;
}

export interface Panel extends Widget {
  readonly context: Context;
  readonly layout: { insertWidget(index: number, widget: Widget): void };
  readonly toolbar: Widget;
  readonly content: Widget & {
    readonly widgets: readonly Cell[];
    readonly outerNode: HTMLElement;
    readonly viewportNode: HTMLElement;
    notebookConfig: { windowingMode: string };
  };
}

export interface Services {
  readonly contents: { get(path: string, options: { content: false }): Promise<File> };
  readonly ready: Promise<void>;
  readonly kernelspecs: { specs: { default: string; kernelspecs: object } | null };
  readonly sessions: {
    running(): Iterable<{ path: string; kernel: { id: string } | null }>;
    readonly connectionFailure: Signal;
    refreshRunning(): Promise<void>;
    startNew(model: object, options: object): Promise<{ dispose(): void }>;
  };
}

export interface App {
  readonly started: Promise<void>;
  readonly restored: Promise<unknown>;
  readonly serviceManager: Services;
  readonly docRegistry: {
    addWidgetExtension(factory: string, extension: { createNew(panel: Panel): void }): void;
  };
  readonly shell: Widget & {
    readonly currentWidget: Widget | null;
    readonly currentChanged: Signal;
    readonly layoutModified?: Signal;
    widgets(area: string): Iterable<Widget>;
    activateById(id: string): void;
    collapseLeft(): void;
    collapseRight(): void;
    expandLeft(): void;
  };
}

export interface Documents {
  openOrReveal(path: string, factory: string, kernel: undefined, options: { ref?: string }): Panel;
  findWidget(path: string, factory: null): Widget | undefined;
}

/** What JupyterLab keeps, so as to open the same documents again. */
export interface Workspace {
  fetch(key: string): Promise<unknown>;
  save(key: string, value: unknown): Promise<void>;
  remove(key: string): Promise<void>;
}

/** What the extension takes from the packages that Jupyter shares with it. */
export interface Library {
  Widget: { Flag: { IsAttached: number } };
  NotebookActions: { executionScheduled: Signal<{ notebook: Widget; cell: Cell }> };
  Dialog: { flush(): void; tracker: { widgetAdded: Signal } };
  PageConfig: { getOption(name: string): string };
  IDocumentManager: unknown;
  IStateDB: unknown;
}

/** Those packages, by name and then by version. */
export type SharedScope = Record<string, Record<string, { get(): Promise<() => object> }>>;
