import { expect, test } from "vitest";
import { CATALOGS } from "../../locales/index.js";
import { arena, MINUTE } from "../arena.js";

/** Bram, who types in this language, at noon UTC on Thursday 1 January 2026. */
function organiser(locale = "en-US") {
  const game = arena({ nowMs: Date.UTC(2026, 0, 1, 12) });
  game.server.locale = locale;
  const creates = (start, more = "") =>
    game.bram.says(`/tournament create arena start:x ${more}`, { start });
  return { game, bram: game.bram, creates, made: () => game.rows("select * from tournaments") };
}

test.each([
  ["fr", "20h", "01T20:00"],
  ["pt-BR", "20h", "01T20:00"],
  ["de", "Do 20:00", "01T20:00"],
  ["en-US", "tonight 8:30", "01T20:30"],
  ["en-US", "Do 20:00", "01T20:00"],
  ["en-US", "20h", "02T08:00"],
  ["en-US", "8pm tomorrow", "02T20:00"],
  ["en-US", "Jan 29 20:00", "29T20:00"],
  ["de", "Freitag 20 Uhr", "02T20:00"],
  ["fr", "ce soir 20h", "01T20:00"],
  ["es-ES", "el viernes a las 20:00", "02T20:00"],
  ["ja", "明日の20時", "02T20:00"],
  ["pl", "w sobotę o 20:00", "03T20:00"],
  ["en-US", "<t:1767384000:F>", "02T20:00"],
])("in %s, %s is shown as January %s, and posted only once confirmed", (locale, typed, when) => {
  const { game, bram, creates, made } = organiser(locale);
  const atMs = Date.parse(`2026-01-${when}Z`);
  const question = creates(typed);
  for (const style of "FR") expect(question).toContain(`<t:${atMs / 1000}:${style}>`);
  expect([bram.wasPrivate, made(), game.latest()]).toEqual([true, [], undefined]);
  // The last two are Confirm and Cancel, in the member's language.
  bram.presses(bram.buttons.at(-2));
  expect(made()).toMatchObject([{ scheduled_at_ms: atMs }]);
  expect(game.shown()).toContain(`<t:${atMs / 1000}:F>`);
});

test.each(["2000", "08.01. 20:00", "20:00 or so", "8pm-9pm", "tonight 12:30"])(
  "%s is refused in English, since it is only partly understood",
  (typed) => {
    const { creates, made } = organiser();
    expect(creates(typed)).toContain("is not a time");
    expect(made()).toEqual([]);
  },
);

test("Confirm keeps every option, makes one tournament, and is refused once the time has passed", () => {
  const { game, bram, creates, made } = organiser();
  creates("12:05pm");
  const late = bram.finds("Confirm");
  creates("8pm", "length:1h30 level:7 repeat:weekly");
  const confirm = bram.finds("Confirm");
  game.skip(6 * MINUTE);
  expect(bram.presses(late)).toContain("still to come");
  bram.presses(confirm);
  expect(bram.presses(confirm)).toContain("has a tournament already");
  expect(made()).toMatchObject([{ length_ms: 90 * MINUTE, level: 7, weekly: 1 }]);
});

test.each(Object.keys(CATALOGS))("a refusal's examples in %s work as they stand", (locale) => {
  const examples = organiser(locale)
    .creates("?")
    .match(/(?<=`)[^`]*\d[^`]*(?=`)/g);
  const starts = examples.map((example) => {
    const { creates, made } = organiser(locale);
    creates(example);
    return made()[0]?.scheduled_at_ms;
  });
  expect(starts).toEqual(
    ["01T12:10", "01T20:00", "02T20:00"].map((at) => Date.parse(`2026-01-${at}Z`)),
  );
  expect(examples.includes("Friday 20:00")).toBe(locale === "en");
});

test("a suggestion shows the date and the wait, and its label acts as its value", () => {
  const { bram, creates, made } = organiser();
  const suggested = (typed) => bram.types("tournament create", "start", typed);
  const [{ name, value }] = suggested("Friday 20:00");
  expect([name, value]).toEqual(["Friday 20:00 · Fri 2 Jan, 20:00 · in 32 hours", "Friday 20:00"]);
  expect(suggested("")).toHaveLength(3);
  expect(suggested("2000")).toEqual([]);
  creates(name);
  expect(made()).toMatchObject([{ scheduled_at_ms: Date.UTC(2026, 0, 2, 20) }]);
});
