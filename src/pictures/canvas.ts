/**
 * The part of `@napi-rs/canvas` that is used. Its own types are not imported, since the package is
 * optional and the project must compile without it.
 */
import { createRequire } from "node:module";

export interface Pen {
  fillStyle: string;
  strokeStyle: string;
  lineWidth: number;
  lineJoin: "round";
  font: string;
  textAlign: "center" | "right";
  textBaseline: "middle";
  scale(x: number, y: number): void;
  setLineDash(lengths: number[]): void;
  beginPath(): void;
  lineTo(x: number, y: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  fill(): void;
  stroke(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number): void;
  measureText(text: string): { width: number };
}

export interface Canvas {
  getContext(kind: "2d"): Pen;
  toBuffer(type: "image/png"): Uint8Array;
}

interface CanvasPackage {
  createCanvas(width: number, height: number): Canvas;
  GlobalFonts: { registerFromPath(path: string, family: string): unknown };
}

export const FONT_FAMILY = "Digits";

/** A slim container has no fonts of its own. */
const FONT_FILE =
  "@fontsource/atkinson-hyperlegible/files/atkinson-hyperlegible-latin-700-normal.woff2";

/** Throws if the package or the font is missing, or does not load. */
export function openCanvas(width: number, height: number): Canvas {
  const require = createRequire(import.meta.url);
  const { createCanvas, GlobalFonts } = require("@napi-rs/canvas") as CanvasPackage;
  if (!GlobalFonts.registerFromPath(require.resolve(FONT_FILE), FONT_FAMILY)) {
    throw new Error("The font cannot be read");
  }
  return createCanvas(width, height);
}
