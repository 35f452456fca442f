/**
 * The canvas, and the width and colours that all pictures share. The types of `@napi-rs/canvas` are
 * declared here, since the package is optional and the project must compile without it.
 */
import { createRequire } from "node:module";

/** A `Path2D`. */
export type Shape = object;

export interface Pen {
  fillStyle: string;
  strokeStyle: string;
  lineWidth: number;
  lineJoin: "round";
  font: string;
  textAlign: "left" | "center" | "right";
  textBaseline: "middle";
  scale(x: number, y: number): void;
  translate(x: number, y: number): void;
  save(): void;
  restore(): void;
  beginPath(): void;
  lineTo(x: number, y: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  fill(shape?: Shape): void;
  stroke(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number): void;
  measureText(text: string): {
    width: number;
    actualBoundingBoxRight: number;
    actualBoundingBoxAscent: number;
  };
}

export interface Canvas {
  height: number;
  getContext(kind: "2d"): Pen;
  toBuffer(type: "image/png"): Uint8Array;
}

interface CanvasPackage {
  createCanvas(width: number, height: number): Canvas;
  Path2D: new (path: string) => Shape;
  GlobalFonts: { registerFromPath(path: string, family: string): unknown };
}

/** A slim container has no fonts of its own. Letters that these lack come from the host's, if any. */
const SUBSETS = [
  "latin",
  "latin-ext",
  "vietnamese",
  "greek",
  "greek-ext",
  "cyrillic",
  "cyrillic-ext",
];

/** Each font file is registered as a family of its own. */
function familiesOf(weight: number): string[] {
  return SUBSETS.map((subset) => `noto-sans-${subset}-${weight}`);
}

const [REGULAR, BOLD] = [familiesOf(400), familiesOf(700)];

export const FONTS = { regular: REGULAR.join(", "), bold: BOLD.join(", ") };

const require = createRequire(import.meta.url);

function canvasPackage(): CanvasPackage {
  return require("@napi-rs/canvas") as CanvasPackage;
}

/** The shape of an SVG path. */
export function pathOf(path: string): Shape {
  return new (canvasPackage().Path2D)(path);
}

/** Throws if the package or the font is missing, or does not load. */
export function openCanvas(width: number, height: number): Canvas {
  const { createCanvas, GlobalFonts } = canvasPackage();
  for (const family of [...REGULAR, ...BOLD]) {
    const file = `@fontsource/noto-sans/files/${family}-normal.woff2`;
    if (!GlobalFonts.registerFromPath(require.resolve(file), family)) {
      throw new Error("The font cannot be read");
    }
  }
  return createCanvas(width, height);
}

/** Pictures are measured in the pixels of a message on a phone. */
export const WIDTH = 290;

/** The background is the picture's own, so that it reads the same in a dark theme and a light one. */
export const INK = {
  background: "#1b1d22",
  panel: "#2a2d35",
  rule: "#3d414a",
  faint: "#9aa0ab",
  text: "#e4e6ea",
  winner: "#ffd45e",
  number: "#c9cdd4",
  marked: "#ffffff",
};

/** A picture that has been laid out. */
export interface Drawing {
  height: number;
  /** Draws on a background that is already there. */
  draw(pen: Pen): void;
}
