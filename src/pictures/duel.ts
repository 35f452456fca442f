/**
 * Draws a duel: the two fighters face to face, and under them a column for each round. The stance
 * that had the edge is dark on light and the winner is crowned, so colour carries nothing alone.
 */
import type { DuelStory, FighterStory } from "../core/chat/messages.js";
import { type Drawing, INK, type Pen, WIDTH } from "./canvas.js";
import { drawIcon } from "./icons.js";
import { canWrite, type Style, widthOf, write } from "./lettering.js";

type Point = readonly [x: number, y: number];

/** The first fighter is on the left, and has the upper row of the rounds. */
const SIDES = [
  { seat: 0, away: -1, bright: "#5cb3ff", deep: "#25598c", ground: "#18293f" },
  { seat: 1, away: 1, bright: "#ffa94d", deep: "#8a5220", ground: "#3a2518" },
] as const;

type Side = (typeof SIDES)[number];

const MIDDLE = WIDTH / 2;
const MARGIN = 8;
const BANNER = { height: 112, slant: 12, faceY: 46, radius: 26, nameY: 84, barY: 100, room: 120 };
const KEY_HEIGHT = 20;

/** More rounds than this go on in another strip, since their icons would be too small to read. */
const MOST_COLUMNS = 15;
const WIDEST_COLUMN = 44;
const FACE_COLUMN = 22;
const NUMBERS_HEIGHT = 12;
const STRIP_GAP = 6;

/** A label that no font on this host can write is left out: the message beside it has the words. */
function label(pen: Pen, text: string, at: Point, room: number, style: Style): void {
  if (canWrite(pen, text, style)) write(pen, text, at, room, { align: "center", ...style });
}

/** A rounded box around a centre. */
function box(
  pen: Pen,
  [x, y]: Point,
  [width, height]: Point,
  radius: number,
  colour: string,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
  pen.fill();
}

function disc(pen: Pen, at: Point, radius: number, colour: string): void {
  box(pen, at, [2 * radius, 2 * radius], radius, colour);
}

function shareLeft(hp: number, { maxHp }: FighterStory): number {
  return Math.min(1, Math.max(0, hp / maxHp));
}

function drawGround(pen: Pen, { away, ground }: Side): void {
  const { height, slant } = BANNER;
  pen.fillStyle = ground;
  pen.beginPath();
  pen.lineTo(MIDDLE + away * MIDDLE, 0);
  pen.lineTo(MIDDLE + slant + away, 0);
  pen.lineTo(MIDDLE - slant + away, height);
  pen.lineTo(MIDDLE + away * MIDDLE, height);
  pen.fill();
}

function drawPortrait(pen: Pen, { fighters, winner }: DuelStory, side: Side): void {
  const { faceY, radius, nameY, barY, room } = BANNER;
  const fighter = fighters[side.seat];
  const x = MIDDLE + side.away * (MIDDLE - MARGIN - room / 2);
  const [won, lost] = [winner === side.seat, winner !== null && winner !== side.seat];
  disc(pen, [x, faceY], radius + 2, won ? INK.winner : lost ? side.deep : side.bright);
  disc(pen, [x, faceY], radius, lost ? INK.background : side.deep);
  drawIcon(
    pen,
    fighter.face,
    [x, faceY],
    radius * 1.5,
    lost ? INK.number : INK.marked,
    side.away > 0,
  );
  if (won) drawIcon(pen, "crown", [x, faceY - radius - 8], 20, INK.winner);

  const style = { size: 14, colour: won ? INK.winner : INK.text, bold: true };
  const long = canWrite(pen, fighter.name, style) && widthOf(pen, fighter.name, style) > room;
  label(pen, fighter.name, [x, nameY], room, long ? { ...style, size: 11 } : style);

  const hp = fighter.rounds.at(-1)?.hp ?? fighter.maxHp;
  const filled = room * shareLeft(hp, fighter);
  box(pen, [x, barY], [room, 13], 3, INK.background);
  box(pen, [x + (side.away * (room - filled)) / 2, barY], [filled, 13], 3, side.deep);
  const figures = { size: 10, colour: INK.marked, bold: true };
  label(pen, `${hp} / ${fighter.maxHp}`, [x, barY], room, figures);
}

function drawBanner(pen: Pen, duel: DuelStory): void {
  for (const side of SIDES) drawGround(pen, side);
  for (const side of SIDES) drawPortrait(pen, duel, side);
  const at: Point = [MIDDLE + 2, BANNER.faceY];
  disc(pen, at, 17, INK.background);
  label(pen, "VS", at, 30, { size: 15, colour: INK.text, bold: true });
}

/** The sizes of a strip of rounds. A `gauge` is the box that shows hit points beside a stance. */
interface Grid {
  strips: number;
  columns: number;
  column: number;
  tile: number;
  gauge: number;
  stripHeight: number;
}

function gridOf(rounds: number): Grid {
  const strips = Math.ceil(rounds / MOST_COLUMNS);
  const columns = Math.ceil(rounds / strips);
  const column = Math.min(WIDEST_COLUMN, (WIDTH - 2 * MARGIN - FACE_COLUMN) / columns);
  const [tile, gauge] = strips > 1 ? [16, 12] : [Math.min(26, Math.floor(column)), 18];
  const stripHeight = 2 * (tile + gauge + 1) + NUMBERS_HEIGHT + STRIP_GAP;
  return { strips, columns, column, tile, gauge, stripHeight };
}

/** One fighter's round, above or below its number: the stance, and beyond it the hit points left. */
function drawTurn(
  pen: Pen,
  duel: DuelStory,
  side: Side,
  index: number,
  [x, y]: Point,
  grid: Grid,
): void {
  const fighter = duel.fighters[side.seat];
  const round = fighter.rounds[index];
  if (!round) return;
  const { mark, edge, hp } = round;
  const { tile, gauge } = grid;
  const width = grid.column - (grid.column > 24 ? 3 : 1);
  const tileAt: Point = [x, y + (side.away * (NUMBERS_HEIGHT + tile)) / 2];
  box(pen, tileAt, [width, tile], 3, edge ? side.bright : INK.panel);
  if (mark) drawIcon(pen, mark, tileAt, tile * 0.8, edge ? INK.background : INK.number);

  const foot = y + side.away * (NUMBERS_HEIGHT / 2 + tile + 1);
  const gaugeAt: Point = [x, foot + (side.away * gauge) / 2];
  const filled = gauge * shareLeft(hp, fighter);
  box(pen, [x, foot + (side.away * filled) / 2], [width, filled], 1, side.deep);
  const changed = hp !== (fighter.rounds[index - 1]?.hp ?? fighter.maxHp);
  // In a long duel, the numbers that only repeat would crowd out those that matter.
  if (!changed && index % grid.columns > 0 && grid.column < 24) return;
  const size = width > 22 ? 11 : hp > 99 ? 8 : 9;
  const style = { size, colour: changed ? INK.marked : INK.number, bold: changed };
  label(pen, `${hp}`, gaugeAt, grid.column, style);
}

function drawRounds(pen: Pen, duel: DuelStory, grid: Grid): void {
  const { columns, column, tile, gauge, stripHeight } = grid;
  const left = (WIDTH - columns * column + FACE_COLUMN) / 2;
  for (const index of duel.fighters[0].rounds.keys()) {
    const x = left + ((index % columns) + 0.5) * column;
    const y = BANNER.height + STRIP_GAP / 2 + (Math.floor(index / columns) + 0.5) * stripHeight;
    const marked = index + 1 === duel.marked;
    if (marked) box(pen, [x, y], [column - 3, NUMBERS_HEIGHT - 2], 5, INK.marked);
    const style = { size: 9, colour: marked ? INK.background : INK.faint, bold: marked };
    label(pen, `${index + 1}`, [x, y], column, style);
    for (const side of SIDES) {
      drawTurn(pen, duel, side, index, [x, y], grid);
      if (index % columns > 0) continue;
      const beside = (out: number): Point => [
        left - FACE_COLUMN / 2 - 1,
        y + side.away * (NUMBERS_HEIGHT / 2 + out),
      ];
      drawIcon(
        pen,
        duel.fighters[side.seat].face,
        beside(tile / 2),
        Math.min(20, tile),
        side.bright,
      );
      drawIcon(pen, "heart", beside(tile + 1 + gauge / 2), 10, side.bright);
    }
  }
}

/** Says in one line what each icon is, and what a lit tile means. */
function drawKey(pen: Pen, { key }: DuelStory, y: number): void {
  const style: Style = { size: 10, colour: INK.faint };
  const entries = (["strike", "parry", "feint", "edge"] as const).filter((entry) =>
    canWrite(pen, key[entry], style),
  );
  const [sign, gap, room] = [15, 10, 52];
  const widths = entries.map((entry) => sign + Math.min(room, widthOf(pen, key[entry], style)));
  let x = (WIDTH + gap - widths.reduce((sum, width) => sum + width + gap, 0)) / 2;
  for (const entry of entries) {
    if (entry !== "edge") drawIcon(pen, entry, [x + 6, y], 12, INK.number);
    else
      for (const { away, bright } of SIDES) box(pen, [x + 6, y + away * 3], [11, 5], 1.5, bright);
    x += sign + write(pen, key[entry], [x + sign, y], room, style) + gap;
  }
}

export function duelDrawing(duel: DuelStory): Drawing {
  const rounds = duel.fighters[0].rounds.length;
  if (rounds === 0) throw new Error("A duel needs a round");
  const grid = gridOf(rounds);
  const height = BANNER.height + grid.strips * grid.stripHeight + KEY_HEIGHT;
  return {
    height,
    draw(pen: Pen): void {
      drawBanner(pen, duel);
      drawRounds(pen, duel, grid);
      drawKey(pen, duel, height - KEY_HEIGHT / 2);
    },
  };
}
