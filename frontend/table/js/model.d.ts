// The types that Python does not give: what a table is connected to, and what its views share.

export type Pace = "slow" | "normal" | "fast" | "instant";

export interface Preferences {
  sound?: boolean;
  pace?: Pace;
  four_colours?: boolean;
  auto_play?: boolean;
  one_click?: boolean;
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
