/** Pictures, drawn by the built worker, and replies that must do without them. */
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { card } from "../../src/core/chat/blocks.js";
import type { Chart, FighterStory, HostLog } from "../../src/core/chat/messages.js";
import { answerWith } from "../../src/core/chat/responses.js";
import { FONTS, openCanvas } from "../../src/pictures/canvas.js";
import { valueTicks } from "../../src/pictures/chart.js";
import { PAINTER_LIMITS, Painter } from "../../src/pictures/painter.js";
import { installedWithout, scratchFolder } from "../hosting/host.js";
import { fightDuel } from "./duelling.js";
import { stage } from "./stage.js";
import { rig } from "./transport.js";

const CHART: Chart = { values: [9, 7, 4] };
const TRANSCRIPT = { name: "duel.json", text: "{}" };
const CHART_NAME = expect.stringMatching(/\.png$/);
const PATIENT_MS = 60_000;

function optional(name: string) {
  try {
    return createRequire(import.meta.url)(name);
  } catch {
    return undefined;
  }
}
const canvas = optional("@napi-rs/canvas");

function workerThat(source: string): string {
  const path = join(scratchFolder(), "worker.cjs");
  writeFileSync(path, source);
  return path;
}

function recording() {
  const causes: string[] = [];
  return { causes, log: { warn: ({ cause }) => causes.push(cause) } as unknown as HostLog };
}

async function replaying(painterFor: (log: HostLog) => Painter) {
  const staged = await rig({ painterFor });
  const message = card("over", "Bram won", { chart: CHART, alt: "Hit points" }, TRANSCRIPT);
  const { response, files } = answerWith({ id: "", token: "" }, "caller", message);
  Object.assign(staged.extra, { response, files });
  return staged;
}

test.each([
  [
    [18, 7, 1],
    [0, 5, 10, 15, 20],
  ],
  [
    [1480, 1523],
    [1480, 1500, 1520, 1540],
  ],
  [[1500], [1499, 1500, 1501]],
  [
    [4, -3],
    [-4, -2, 0, 2, 4],
  ],
])("the scale for %j is in round numbers", (values, ticks) => {
  expect(valueTicks(values).map(String)).toEqual(ticks.map(String));
});

/** How many of a PNG's pixels have each of these colours. */
async function pixelsOf(png: Uint8Array, ...colours: string[]): Promise<number[]> {
  const image = await canvas.loadImage(Buffer.from(png));
  const pen = canvas.createCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
  return colours.map((colour) => {
    const wanted = Buffer.from(`${colour}ff`, "hex").readUInt32LE();
    return pixels.filter((pixel) => pixel === wanted).length;
  });
}

test.runIf(canvas)(
  "a chart has its line, and one that cannot be drawn harms no other",
  async () => {
    const { log, causes } = recording();
    const painter = new Painter(log);
    const [none, png] = await Promise.all(
      [{ values: [] }, CHART].map((chart) => painter.draw({ chart }, PATIENT_MS)),
    );
    expect([none, causes]).toEqual([undefined, [expect.stringContaining("needs values")]]);
    expect(await pixelsOf(png, "4aa8ff")).not.toEqual([0]);
  },
);

test.runIf(canvas).each([1, 5, 30])(
  "a duel of %i rounds is drawn, with the edge lit, even if no font has a name's letters",
  async (length) => {
    const fighter = (name: string, edge: boolean): FighterStory => ({
      name,
      face: "wolf",
      maxHp: 40,
      rounds: Array.from({ length }, (_, round) => ({ mark: "parry", edge, hp: 40 - round })),
    });
    const key = { strike: "Strike", parry: "\u{30000}", feint: "Feint", edge: "Edge" };
    const { log, causes } = recording();
    const painter = new Painter(log);
    const blueWith = async (edge: boolean): Promise<number> => {
      const fighters = [fighter("\u{30000}", edge), fighter("W".repeat(32), !edge)] as const;
      const png = await painter.draw({ duel: { fighters, winner: 0, key } }, PATIENT_MS);
      expect(causes).toEqual([]);
      return (await pixelsOf(png, "5cb3ff"))[0];
    };
    expect((await blueWith(true)) - (await blueWith(false))).toBeGreaterThan(500 * length);
  },
);

test.runIf(canvas).each([
  ["latin", "Jörg"],
  ["latin-ext", "Żłć"],
  ["vietnamese", "ễệ"],
  ["greek", "Αθηνά"],
  ["greek-ext", "Ἀᾶ"],
  ["cyrillic", "Ярослав"],
  ["cyrillic-ext", "Әң"],
])("%s letters come from the bundled font, and not from the host's", (subset, name) => {
  const pen = openCanvas(1, 1).getContext("2d");
  const widthIn = (family: string) =>
    Object.assign(pen, { font: `100px ${family}` }).measureText(name).width;
  for (const [weight, families] of Object.entries({ 400: FONTS.regular, 700: FONTS.bold })) {
    const file = `@fontsource/noto-sans/files/noto-sans-${subset}-${weight}-normal.woff2`;
    const alone = `Alone-${subset}-${weight}`;
    canvas.GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), alone);
    expect(widthIn(families)).toBe(widthIn(alone));
  }
});

test("a picture is uploaded beside a text file", async () => {
  const png = Buffer.from("89504e470d0a1a0a00ff", "hex");
  const { discord, pinged } = await replaying(() => ({ draw: async () => png }) as never);
  const message = await discord.ask(pinged());
  expect(new Set(message.files)).toEqual(new Set([{ name: CHART_NAME, bytes: png }, TRANSCRIPT]));
});

test.each([
  ["has no package", 'require("no-such-canvas");', /code 1|too long/],
  ["meets an illegal instruction", 'process.kill(process.pid, "SIGILL");', /SIGILL|too long/],
  ["dies", 'process.on("message", () => process.exit(3));', /code 3|too long/],
  ["never answers", 'process.on("message", () => {});', /too long/],
])("when the worker %s, replies go out in time without the picture", async (_, source, cause) => {
  const { discord, logged, pinged } = await replaying(
    (log) => new Painter(log, workerThat(source)),
  );
  for (const message of await Promise.all([discord.ask(pinged()), discord.ask(pinged())])) {
    expect(message).toMatchObject({ isV2: true, text: "Bram won", files: [TRANSCRIPT] });
    expect(message.body.attachments).toEqual([{ id: "0", filename: "duel.json" }]);
  }
  const lines = logged.filter((line) => line.includes("A picture was not drawn"));
  expect(lines[0]).toMatch(cause);
  expect(lines).toEqual([...new Set(lines)]);
});

test("a long queue is not joined, and a stuck worker is replaced", async () => {
  const { log, causes } = recording();
  const path = workerThat(
    'process.on("message", ({ chart }) => chart.values.length || process.send({ png: "drawn" }));',
  );
  const limits = { ...PAINTER_LIMITS, mostWaiting: 1, restMs: 0 };
  const painter = new Painter(log, path, limits);
  const stuck = painter.draw({ chart: CHART }, PATIENT_MS);
  expect(await painter.draw({ chart: CHART }, PATIENT_MS)).toBeUndefined();
  limits.stuckMs = 0;
  await painter.draw({ chart: CHART }, 0);
  expect(await stuck).toBeUndefined();
  expect(await painter.draw({ chart: { values: [] } }, PATIENT_MS)).toBe("drawn");
  expect(causes).toEqual(["too many are waiting", "the worker is stuck"]);
});

test.runIf(canvas)(
  "the built program uploads /replay's picture, shares it, and still stops at a signal",
  async () => {
    const { discord, bram, mira, say, start } = await stage();
    const bot = await start();
    await fightDuel(discord, bram, mira);
    // On a busy machine the first reply does not wait for the worker to start.
    const names = async () => (await say(bram, "/replay")).files.map(({ name }) => name);
    await expect.poll(names).toContainEqual(CHART_NAME);
    const shared = await discord.ask(bram.presses(await say(bram, "/replay"), "Share"));
    expect(shared).toMatchObject({ isPrivate: false, files: [{ name: CHART_NAME }] });
    expect(await bot.kill("SIGTERM")).toBe(0);
  },
);

test("without the canvas, /replay still has its transcript, and the log says why once", async () => {
  const { discord, bram, mira, say, spawn } = await stage();
  const bot = await spawn(
    {},
    join(installedWithout("@napi-rs"), "dist/src/cli/main.js"),
  ).connected();
  await fightDuel(discord, bram, mira);
  const missing = () => bot.log.filter(({ cause }) => `${cause}`.includes("@napi-rs/canvas"));
  for (const _ of [1, 2]) {
    expect((await say(bram, "/replay")).files).toMatchObject([{ name: "duel-1.json" }]);
    await expect.poll(missing).toHaveLength(1);
  }
});
