/** The thread that draws. It answers each chart in turn, and dies at once if it cannot draw at all. */
import { parentPort } from "node:worker_threads";
import type { Chart } from "../chat/messages.js";
import { openCanvas } from "./canvas.js";
import { drawChart, HEIGHT, WIDTH } from "./chart.js";

export type Drawn = { png: Uint8Array } | { fault: string };

/** A phone's screen has this many dots to each of a message's pixels. */
const DENSITY = 3;

// One canvas serves every chart, since the collector does not see the memory behind one.
const canvas = openCanvas(WIDTH * DENSITY, HEIGHT * DENSITY);
const pen = canvas.getContext("2d");
pen.scale(DENSITY, DENSITY);

function drawn(chart: Chart): Drawn {
  try {
    drawChart(pen, chart);
    return { png: canvas.toBuffer("image/png") };
  } catch (error) {
    return { fault: String(error) };
  }
}

parentPort?.on("message", (chart: Chart) => parentPort?.postMessage(drawn(chart)));
