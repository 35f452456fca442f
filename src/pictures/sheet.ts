/** What all pictures share. They are measured in the pixels of a phone's message. */
import type { Pen } from "./canvas.js";

export const WIDTH = 290;

/** The background is the picture's own, so that it reads the same in a dark theme and a light one. */
export const INK = {
  background: "#1b1d22",
  panel: "#2a2d35",
  rule: "#3d414a",
  faint: "#9aa0ab",
  text: "#e4e6ea",
  winner: "#ffd45e",
};

/** A picture that has been laid out. */
export interface Sheet {
  height: number;
  /** Draws on a background that is already there. */
  draw(pen: Pen): void;
}
