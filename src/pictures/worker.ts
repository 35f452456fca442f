/** The process that draws. It answers each figure in turn, and ends when the bot does. */
import type { Figure } from "../core/chat/messages.js";
import { bracketDrawing } from "./bracket.js";
import { type Drawing, INK, openCanvas, WIDTH } from "./canvas.js";
import { chartDrawing } from "./chart.js";
import { duelDrawing } from "./duel.js";
import { tableDrawing } from "./table.js";

/** `fatal` says that it cannot draw at all. */
export type Drawn = { png: Uint8Array } | { fault: string } | { fatal: string };

function tell(news: Drawn): void {
  if (process.connected) process.send?.(news);
}

process.on("uncaughtException", (error) => tell({ fatal: String(error) }));

// A stop signals the whole group of processes, and the bot may still have replies to finish.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

/** A phone's screen has this many dots to each of a message's pixels. */
const DENSITY = 3;

// One canvas serves every picture, since the garbage collector does not count a canvas's native memory.
const canvas = openCanvas(WIDTH * DENSITY, 1);
const pen = canvas.getContext("2d");

function drawingOf(figure: Figure): Drawing {
  if ("chart" in figure) return chartDrawing(figure.chart);
  if ("duel" in figure) return duelDrawing(figure.duel);
  return "table" in figure ? tableDrawing(figure.table) : bracketDrawing(figure.bracket);
}

function drawn(figure: Figure): Drawn {
  try {
    const { height, draw } = drawingOf(figure);
    if (canvas.height !== height * DENSITY) {
      // A new size resets the pen.
      canvas.height = height * DENSITY;
      pen.scale(DENSITY, DENSITY);
    }
    pen.fillStyle = INK.background;
    pen.fillRect(0, 0, WIDTH, height);
    draw(pen);
    return { png: canvas.toBuffer("image/png") };
  } catch (error) {
    return { fault: String(error) };
  }
}

process.on("message", (figure: Figure) => tell(drawn(figure)));
