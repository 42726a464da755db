// Written by scripts/scene_types.py from vint/table/scene.py and blocks.py.

export interface Text {
  type: "heading" | "text";
  text: string;
}

export interface Items {
  type: "list";
  items: Array<string>;
}

export interface Grid {
  type: "grid";
  head: Array<string>;
  rows: Array<Array<string>>;
}

export interface RowButton {
  label: string;
  value: string;
  primary?: boolean;
}

export interface Row {
  title: string;
  text: string;
  buttons: Array<RowButton>;
}

export interface Rows {
  type: "rows";
  intent: string;
  rows: Array<Row>;
}

export interface SheetLine {
  column: number;
  label: string;
  sum: string;
  points: string;
  id?: string;
  mark?: "right" | "wrong";
}

export interface Sheet {
  type: "sheet";
  columns: Array<string>;
  above: Array<SheetLine>;
  below: Array<SheetLine>;
}

export interface Point {
  x: number;
  y: number;
  text?: string;
  gap?: boolean;
}

export type SideColour = "ours" | "theirs";

export type Colour = "ours" | "theirs" | "blue" | "gold" | "grey";

export interface Series {
  kind: "line" | "bars" | "dots" | "stars";
  colour: Colour;
  points: Array<Point>;
  label?: string;
}

export interface Guide {
  axis: "x" | "y";
  at: number;
  label: string;
}

export interface Tick {
  at: number;
  label: string;
}

export interface Cursor {
  intent: string;
  at: number;
  last: number;
  marks: Record<string, string>;
}

export interface Plot {
  type: "plot";
  text: string;
  x_label: string;
  y_label: string;
  series: Array<Series>;
  guides?: Array<Guide>;
  ticks?: Array<Tick>;
  cursor?: Cursor;
  sideways?: boolean;
}

export interface QrCode {
  type: "qr";
  text: string;
  rows: Array<string>;
}

export interface Copy {
  type: "copy";
  label: string;
  text: string;
}

export interface Download {
  type: "download";
  label: string;
  filename: string;
  text: string;
}

export interface BackupButton {
  type: "backup";
  label: string;
  intent: string;
  filename: string;
  start: string;
  end: string;
  folder: string;
  limit: number;
}

export interface Upload {
  type: "upload";
  label: string;
  intent: string;
  limit: number;
}

export interface Box {
  id: string;
  label: string;
  value: string;
  multiline?: boolean;
}

export interface Form {
  type: "form";
  boxes: Array<Box>;
  verb: string;
  intent: string;
}

export interface Link {
  path: string;
  title: string;
  text: string;
  done: number;
  total: number;
  primary?: boolean;
}

export interface Links {
  type: "links";
  links: Array<Link>;
}

export type Block = Text | Items | Grid | Rows | Sheet | Plot | QrCode | Copy | Download | BackupButton | Upload | Form | Links;

export type Mark = "hint" | "right" | "wrong" | "winner" | "focus";

export type Tone = "plain" | "hint" | "right" | "wrong" | "warning";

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
  tags?: Array<string>;
  cards?: Array<ShownCard>;
  hidden?: number;
  turn?: boolean;
  says?: string;
  pick?: boolean;
  mark?: Mark;
}

export interface ShownTrick {
  cards: Array<ShownCard>;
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
  calls: Array<ShownCall>;
  open?: boolean;
  passes?: string;
}

export interface SceneFact {
  label: string;
  value: string;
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
  colour?: SideColour;
}

export interface Field {
  id: string;
  label: string;
  options: Array<Option>;
}

export interface Ask {
  kind: "card" | "tap" | "mark" | "bid" | "choice" | "order" | "fields";
  intent: string;
  verb?: string;
  waiting?: boolean;
  suggested?: string;
  bids?: Array<ShownCall>;
  options?: Array<Option>;
  fields?: Array<Field>;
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

export interface Message {
  tone: Tone;
  text: string;
  beside?: string;
}

export interface Dialog {
  title: string;
  text: string;
  buttons: Array<Button>;
}

export interface Panel {
  id: string;
  title: string;
  blocks: Array<Block>;
}

export interface Next {
  intent: string;
  pause: "none" | "short" | "move" | "trick";
}

export interface File {
  filename: string;
  text: string;
}

export interface Reply {
  message?: Message;
  announce?: string;
  sound?: Sound;
  download?: File;
}

export interface SessionPart {
  learner?: string;
  notices?: Array<string>;
  rescue?: Button;
  preferences?: Record<string, boolean | string>;
}

export interface ScenePart {
  message?: Message;
  announce?: string;
  sound?: Sound;
  download?: File;
  learner?: string;
  notices?: Array<string>;
  rescue?: Button;
  preferences?: Record<string, boolean | string>;
  subtitle?: string;
  viewer?: string;
  compact?: boolean;
  steps?: Array<Step>;
  facts?: Array<SceneFact>;
  bars?: Array<Bar>;
  seats?: Record<string, ShownSeat>;
  trick?: ShownTrick;
  last_trick?: ShownTrick;
  auction?: ShownAuction;
  blocks?: Array<Block>;
  prompt?: string;
  ask?: Ask;
  buttons?: Array<Button>;
  panels?: Array<Panel>;
  dialog?: Dialog;
  next?: Next;
  revision?: number;
}

export interface Scene {
  message?: Message;
  announce?: string;
  sound?: Sound;
  download?: File;
  learner?: string;
  notices?: Array<string>;
  rescue?: Button;
  preferences?: Record<string, boolean | string>;
  subtitle?: string;
  viewer?: string;
  compact?: boolean;
  steps?: Array<Step>;
  facts?: Array<SceneFact>;
  bars?: Array<Bar>;
  seats?: Record<string, ShownSeat>;
  trick?: ShownTrick;
  last_trick?: ShownTrick;
  auction?: ShownAuction;
  blocks?: Array<Block>;
  prompt?: string;
  ask?: Ask;
  buttons?: Array<Button>;
  panels?: Array<Panel>;
  dialog?: Dialog;
  next?: Next;
  revision?: number;
  title: string;
}

export type Blocks = { [Each in Block as Each["type"]]: Each };
