/** Draws a line chart. It writes nothing but numbers. */
import type { Chart } from "../core/chat/messages.js";
import { type Drawing, FONTS, INK, type Pen, WIDTH } from "./canvas.js";

const HEIGHT = 145;

const MARGIN = { top: 13, right: 16, bottom: 26, left: 8 };

/** Between the scale's numbers and the first point, and between two numbers along the bottom. */
const GAP = 10;

/** Points closer than this would hide their line, so only some are drawn. */
const POINTS_APART = 14;

const LINE = "#4aa8ff";

type Point = [x: number, y: number];

function write(pen: Pen, number: number, at: Point, align: Pen["textAlign"]): void {
  pen.fillStyle = INK.number;
  pen.textAlign = align;
  pen.fillText(`${number}`, ...at);
}

/** Throws for a chart with nothing to draw. */
function drawChart(pen: Pen, { values }: Chart): void {
  if (values.length === 0 || !values.every(Number.isFinite)) {
    throw new Error("A chart needs values, and all of them finite");
  }
  pen.font = `12px ${FONTS.bold}`;
  pen.textBaseline = "middle";
  pen.lineJoin = "round";

  const widthOf = (number: number): number => pen.measureText(`${number}`).width;
  const ticks = valueTicks(values);
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const scaleEnd = MARGIN.left + Math.max(...ticks.map(widthOf));
  const [left, right, foot] = [scaleEnd + GAP, WIDTH - MARGIN.right, HEIGHT - MARGIN.bottom];
  const gaps = values.length - 1;
  const stepWidth = (right - left) / Math.max(1, gaps);
  const xOf = (step: number): number => (gaps === 0 ? (left + right) / 2 : left + step * stepWidth);
  const yOf = (value: number): number =>
    foot - ((value - low) / (high - low)) * (foot - MARGIN.top);

  for (const value of ticks) {
    pen.fillStyle = INK.rule;
    pen.fillRect(left - GAP / 2, yOf(value) - 0.5, right - left + GAP, 1);
    write(pen, value, [scaleEnd, yOf(value)], "right");
  }

  const apart = (widthOf(gaps) + GAP) / stepWidth;
  for (const step of multiples(roundStride(apart), 0, gaps)) {
    write(pen, step, [xOf(step), foot + MARGIN.bottom / 2 + 2], "center");
  }

  const points = values.map((value, step): Point => [xOf(step), yOf(value)]);
  pen.strokeStyle = LINE;
  pen.lineWidth = stepWidth < 3 ? 1.5 : 2;
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.stroke();

  const pointEvery = Math.ceil(POINTS_APART / stepWidth);
  pen.fillStyle = LINE;
  // Counted from the end, so that the latest value always has its point.
  for (const point of points.filter((_, step) => (gaps - step) % pointEvery === 0)) {
    pen.beginPath();
    pen.arc(...point, pointEvery > 2 ? 3 : 4, 0, 2 * Math.PI);
    pen.fill();
  }
}

export function chartDrawing(chart: Chart): Drawing {
  return { height: HEIGHT, draw: (pen) => drawChart(pen, chart) };
}

const MOST_GAPS_UP = 4;

/** The smallest of 1, 2, 5, 10, 20, 50 and so on that is at least `least`. */
function roundStride(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((times) => power * times >= least) ?? 10);
}

function multiples(stride: number, from: number, to: number): number[] {
  const first = Math.ceil(from / stride);
  const length = Math.floor(to / stride) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * stride);
}

/** At least two round numbers, from the lowest up, that take in every value. */
export function valueTicks(values: readonly number[]): number[] {
  let [low, high] = [Math.min(...values), Math.max(...values)];
  // A level line runs across the middle.
  if (low === high) [low, high] = [low - 1, high + 1];
  const stride = roundStride((high - low) / MOST_GAPS_UP);
  return multiples(stride, Math.floor(low / stride) * stride, Math.ceil(high / stride) * stride);
}
