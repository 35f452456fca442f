/** Draws icons from game-icons.net, which are under CC BY 3.0. `scripts/icons.ts` chooses them. */
import type { Face, RoundMark } from "../core/chat/messages.js";
import { type Pen, pathOf, type Shape } from "./canvas.js";
import paths from "./icons.json" with { type: "json" };

export type Icon = Face | RoundMark | "crown" | "heart";

const PATHS: Readonly<Record<Icon, string>> = paths;

/** The side of the square that each path is drawn in. */
const SIDE = 512;

/** Each is made once, since the garbage collector does not count a shape's native memory. */
const shapes = new Map<Icon, Shape>();

/** Draws it `size` wide and high, around a centre. Most icons look to the right, unless `mirrored`. */
export function drawIcon(
  pen: Pen,
  icon: Icon,
  [x, y]: readonly [number, number],
  size: number,
  colour: string,
  mirrored = false,
): void {
  const shape = shapes.get(icon) ?? pathOf(PATHS[icon]);
  shapes.set(icon, shape);
  pen.save();
  pen.translate(x, y);
  pen.scale((mirrored ? -size : size) / SIDE, size / SIDE);
  pen.translate(-SIDE / 2, -SIDE / 2);
  pen.fillStyle = colour;
  pen.fill(shape);
  pen.restore();
}
