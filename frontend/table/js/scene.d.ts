// The scene as the browser reads it. vint/tables/scene.py and blocks.py say what each field means.

export type Mark = "hint" | "right" | "wrong" | "winner" | "focus";
export type Tone = "plain" | "hint" | "right" | "wrong" | "warning";
export type Pace = "slow" | "normal" | "fast" | "instant";
export type Sound = "card" | "call" | "trick" | "right" | "wrong" | "win";

export interface ShownCard {
  card: string;
  seat?: string;
  pick?: boolean;
  why_not?: string;
  mark?: Mark;
  badge?: string;
  note?: string;
}

export interface ShownSeat {
  name: string;
  tags?: string[];
  cards?: ShownCard[];
  hidden?: number;
  turn?: boolean;
  says?: string;
  pick?: boolean;
  mark?: Mark;
}

export interface ShownTrick {
  cards: ShownCard[];
  winner?: string;
}

export interface ShownCall {
  call: string;
  text: string;
  seat?: string;
  meaning?: string;
  mark?: Mark;
}

export interface ShownAuction {
  calls: ShownCall[];
  open?: boolean;
  passes?: string;
}

export interface Bar {
  label: string;
  value: number;
  goal: number;
  side?: string;
  note?: string;
}

export interface Option {
  id: string;
  text: string;
  mark?: Mark;
}

export interface Ask {
  kind: "card" | "tap" | "mark" | "bid" | "choice" | "order" | "fields";
  intent: string;
  verb?: string;
  waiting?: boolean;
  suggested?: string;
  bids?: ShownCall[];
  options?: Option[];
  fields?: { id: string; label: string; options: Option[] }[];
}

export interface Button {
  intent: string;
  label: string;
  value?: string;
  key?: string;
  why_not?: string;
  primary?: boolean;
  minor?: boolean;
}

export interface Step {
  label: string;
  title: string;
  state: "done" | "open" | "locked";
  current?: boolean;
  stars?: number;
  value?: string;
}

export interface Dialog {
  title: string;
  text: string;
  buttons: Button[];
}

export interface Preferences {
  sound?: boolean;
  pace?: Pace;
  four_colours?: boolean;
  auto_play?: boolean;
  one_click?: boolean;
}

export interface SheetLine {
  column: number;
  label: string;
  sum: string;
  points: string;
  id?: string;
  mark?: Mark;
}

export interface Link {
  path: string;
  title: string;
  text: string;
  done: number;
  total: number;
  primary?: boolean;
}

export interface Blocks {
  heading: { text: string };
  text: { text: string };
  list: { items: string[] };
  grid: { head: string[]; rows: string[][] };
  sheet: { columns: string[]; above: SheetLine[]; below: SheetLine[] };
  plot: {
    text: string;
    x_label: string;
    y_label: string;
    values: (number | null)[];
    top: number;
    current: number;
    marks: Record<string, string>;
    intent: string;
  };
  copy: { label: string; text: string };
  download: { label: string; filename: string; text: string };
  upload: { label: string; intent: string; limit: number };
  form: {
    boxes: { id: string; label: string; value: string; multiline?: boolean }[];
    verb: string;
    intent: string;
  };
  links: { links: Link[] };
}

export type Block = { [Type in keyof Blocks]: { type: Type } & Blocks[Type] }[keyof Blocks];

export interface Scene {
  title: string;
  subtitle?: string;
  compact?: boolean;
  steps?: Step[];
  facts?: { label: string; value: string }[];
  bars?: Bar[];
  seats?: Record<string, ShownSeat>;
  trick?: ShownTrick;
  last_trick?: ShownTrick;
  auction?: ShownAuction;
  blocks?: Block[];
  prompt?: string;
  message?: { tone: Tone; text: string };
  ask?: Ask;
  buttons?: Button[];
  panels?: { id: string; title: string; blocks: Block[] }[];
  dialog?: Dialog;
  next?: { intent: string; pause: "none" | "short" | "move" | "trick" };
  announce?: string;
  sound?: Sound;
  revision?: number;
  learner?: string;
  notices?: string[];
  preferences?: Preferences;
}

/** The part of anywidget's model that the table uses. */
export interface Model {
  get(trait: "scene" | "mirror"): string;
  on(event: string, listener: (message?: { type?: string }) => void): void;
  off(event: string, listener: (message?: { type?: string }) => void): void;
  send(message: { revision?: number; name: string; value: unknown }): void;
}

/** What the views of one model share: the revisions that one of them has already acted on. */
export interface Shared {
  stepped?: number;
  sounded?: number;
}
