import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { describe, expect, onTestFinished, test } from "vitest";
import { commands } from "../../commands/index.js";
import { localizedDefinitions } from "../../commands/localizations.js";
import { CATALOGS, catalogsIn, english, LOCALES_FOLDER } from "../../locales/index.js";
import { baseFiles, review, translationsIn } from "../../scripts/catalog-files.js";
import { ENGLISH, Languages } from "../../src/core/chat/language.js";
import { faultsOf } from "../../src/core/chat/translations/faults.js";
import { pagesOf, textHeight } from "../../src/core/chat/views/pages.js";
import { language } from "../../src/core/settings/kinds.js";
import { fold } from "../../src/core/typed/words.js";
import { compareCommands } from "../../src/transports/discord/registration.js";
import { Clock } from "../../src/transports/terminal/session.js";
import { playScript } from "../../src/transports/terminal/terminal.js";
import { arena } from "../arena.js";
import { commandFaults } from "../standin/limits.js";
import { EveryLanguage } from "./every-language.js";
import { MADE_UP } from "./made-up-language.js";

const SHIPPED = ["de", "es", "fr", "ja", "pl", "pt-BR"];

const POLISH = {
  commands: { equip: "Załóż coś" },
  common: {
    days: "{count, plural, one {# dzień} few {# dni (kilka)} many {# dni} other {# dnia}}",
    "go.shop": "Sklep z bronią",
  },
  names: {
    "item.plate": "zbroja płytowa",
    "item.long sword": "długi miecz",
    "item.short sword": "krótki miecz",
    "class.rogue": "łotrzyk",
    "spell.magic missile": "magiczny pocisk",
  },
};
const JAPANESE = { names: { "item.dagger": "ダガー", "item.long sword": "長剣" } };
const FIXTURES = { en: english, pl: POLISH, ja: JAPANESE };

function speaking(catalogs) {
  const broken = [];
  return { broken, languages: new Languages(catalogs, (key) => broken.push(key)) };
}

describe("the files in locales", () => {
  test.each(translationsIn(LOCALES_FOLDER))(
    "%s has no faults, and is complete if it is one of the six",
    (locale) => {
      const { faults, missing } = review(LOCALES_FOLDER, locale);
      expect(faults).toEqual([]);
      if (SHIPPED.includes(locale)) expect(missing).toEqual([]);
    },
  );

  test("the English JSON is as `npm run locales` writes it", () => {
    const folder = join(LOCALES_FOLDER, "en");
    const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
    const files = new Map(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
    expect(files).toEqual(baseFiles());
  });

  test("English would pass as a translation", () => {
    const messages = Object.entries(english).flatMap(([area, each]) =>
      Object.entries(each).map(([name, text]) => [`${area}.${name}`, text]),
    );
    expect(
      messages.flatMap(([key, text]) => faultsOf("en", key, text, text).map((f) => `${key} ${f}`)),
    ).toEqual([]);
  });

  test("a new folder is a language, and a file that is not JSON costs only its own messages", () => {
    const folder = mkdtempSync(join(tmpdir(), "honorbound-locales-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const name of ["fi", "pt_BR", "xx"]) mkdirSync(join(folder, name));
    writeFileSync(join(folder, "fi/common.json"), '{ "back": "Takaisin", "bakc": "?" }');
    writeFileSync(join(folder, "fi/names.json"), '{ "forgotten": "Unohdettu", }');
    const { languages, broken } = speaking(catalogsIn(folder));
    const t = languages.of("fi");
    expect([t("common.back"), t("names.forgotten"), t("names.spark")]).toEqual([
      "Takaisin",
      "Forgotten",
      "Spark",
    ]);
    expect(broken).toEqual(["fi names.json"]);
    const { faults, missing } = review(folder, "fi");
    expect(faults).toEqual([
      "common.bakc: is not a key of the English",
      expect.stringContaining("names.json: is not valid JSON"),
    ]);
    expect(missing).toContain("common.next");
    for (const name of ["pt_BR", "xx"])
      expect(review(folder, name).faults).toEqual([expect.stringContaining("such as de or pt-BR")]);
  });
});

describe("a translation", () => {
  const values = { count: 2, gold: 5, reference: "a1" };

  test.each([
    ["common.gold", "złoto", "drops {gold}"],
    ["common.gold", "{gold} {coin}", "adds {coin}"],
    ["common.gold", "{gold", "not valid ICU"],
    ["common.gold", "d'{gold}", "before a brace"],
    ["common.gold", 7, "is not text"],
    ["common.days", "{count, plural, one {# dzień} other {# dni}}", "a branch for: many, few"],
    ["common.days", "{count} dni", "a branch for: many, one, few"],
    ["refusals.targetBot", "Spróbuj `/sparing`.", "drops `/spar`"],
    ["commands.help", "a".repeat(101), "Discord takes 100"],
  ])("of %s as %j is a fault, shown in English and logged once", (key, source, fault) => {
    const [area, name] = key.split(".");
    expect(faultsOf("pl", key, english[area][name], source).join()).toContain(fault);
    const { languages, broken } = speaking({ pl: { [area]: { [name]: source } } });
    for (const _ of [1, 2]) expect(languages.of("pl")(key, values)).toBe(ENGLISH(key, values));
    expect(broken).toEqual([`pl ${key}`]);
  });

  test("has its own plurals for 1, 2, 5 and 22", () => {
    const t = speaking(FIXTURES).languages.of("pl");
    expect([1, 2, 5, 22].map((count) => t("common.days", { count }))).toEqual([
      "1 dzień",
      "2 dni (kilka)",
      "5 dni",
      "22 dni (kilka)",
    ]);
    expect(faultsOf("ja", "common.days", english.common.days, "{count}日")).toEqual([]);
  });

  test("is chosen by its locale or its name", () => {
    const { parse } = language(["en", "es", "pt-BR"]);
    expect(["es-419", "Español", "pt", "Portuguese"].map(parse)).toEqual([
      "es",
      "es",
      "pt-BR",
      "pt-BR",
    ]);
  });

  test("in full-width letters takes twice the room", () => {
    expect(textHeight("剣".repeat(20))).toBe(textHeight("a".repeat(40)));
    expect(pagesOf(Array(20).fill("剣".repeat(20)))).toHaveLength(2);
  });
});

test("drawing in every language finds what only a whole screen shows, in replies and in edits", () => {
  const catalog = {
    gear: { equip: `${"x".repeat(74)} {item}` },
    names: { levelAndClass: "{level} {className, number}" },
    matches: { "title.ranked": "#{numer}" },
  };
  const others = new EveryLanguage({ fi: catalog });
  const game = arena({ commands: others.commands, features: others.features });
  game.carryWith((inputs) => {
    const output = game.dispatch(inputs);
    if (output.requests.length > 0) others.outbox(game);
    return output;
  });
  game.bram.says("/equip sword");
  game.duel(game.bram, game.mira);
  expect([...others.faults]).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^fi: cut short: x/),
      "fi names.levelAndClass: Error: {className} is not a number",
      "fi matches.title.ranked: Error: It drops {number}, and adds {numer}",
    ]),
  );
});

test("a label that is too long is found, and the bot shows that one in English", () => {
  const catalogs = {
    fi: {
      common: { confirm: "a".repeat(81), cancel: "Peru" },
      people: { renameTitle: "a".repeat(46) },
    },
  };
  const others = new EveryLanguage(catalogs);
  const { bram, server } = arena({
    catalogs,
    commands: others.commands,
    features: others.features,
  });
  server.locale = "fi";
  bram.says("/character create Ola mage");
  bram.says("/character list");
  bram.presses("Rename");
  expect(bram.answer.response.data.title).toBe("Rename your character");
  bram.says("/character retire Ola");
  expect(bram.buttons).toEqual(expect.arrayContaining(["Confirm", "Peru"]));
  expect(others.longLabels()).toEqual([
    "fi people.renameTitle: has 46 characters, and Discord takes 45",
    "fi common.confirm: has 81 characters, and Discord takes 80",
  ]);
});

test("so is a menu's text that is too long, and a label on a public message", () => {
  const people = {
    classMenu: "a".repeat(151),
    "pitch.mage": "a".repeat(101),
    "pitch.rogue": "Hento",
  };
  const matches = { decline: "a".repeat(81), accept: "Hyväksy" };
  const { bram, server } = arena({ catalogs: { fi: { people, matches } } });
  server.locale = "fi";
  bram.says("/duel @Mira");
  const challenge = JSON.stringify(bram.answer.response);
  for (const text of [english.people.classMenu, english.people["pitch.mage"], "Hento"])
    expect(challenge).toContain(text);
  expect(bram.buttons).toEqual(expect.arrayContaining(["Hyväksy", "Decline"]));
});

describe("the commands that Discord is given", () => {
  const partsOf = (part) => [part, ...(part.options ?? []).flatMap(partsOf)];

  test("have every description and every worded choice translated", () => {
    const definitions = localizedDefinitions(commands, speaking({ es: MADE_UP }).languages);
    const parts = definitions.flatMap(partsOf);
    const described = parts.filter(({ description }) => description);
    const choices = parts
      .flatMap(({ choices = [] }) => choices)
      .filter(({ name }) => /\D/.test(name));
    const locales = [
      ...described.map((each) => each.description_localizations),
      ...choices.map((each) => each.name_localizations),
    ].map((each) =>
      Object.keys(each ?? {})
        .sort()
        .join(),
    );
    expect(new Set(locales)).toEqual(new Set(["es-419,es-ES"]));
    expect(parts.filter((each) => each.name_localizations)).toEqual([]);
    expect(commandFaults(definitions)).toEqual([]);
  });

  test("fit in every language, with nothing left in English by a fault", () => {
    const { languages, broken } = speaking(CATALOGS);
    expect(commandFaults(localizedDefinitions(commands, languages))).toEqual([]);
    expect(broken).toEqual([]);
  });

  test("are registered again only when a translation has changed", async () => {
    const inPolish = (pl) => localizedDefinitions(commands, speaking({ pl }).languages);
    const get = async (_, { query }) =>
      JSON.parse(JSON.stringify(inPolish(query.has("with_localizations") ? POLISH : {})));
    const scope = { rest: { get }, applicationId: "1", guildId: undefined };
    expect(await compareCommands(scope, inPolish(POLISH))).toBe("current");
    const corrected = { ...POLISH, commands: { equip: "Załóż" } };
    expect(await compareCommands(scope, inPolish(corrected))).toBe("stale");
  });
});

describe("typing", () => {
  function playing(locale) {
    const game = arena({ catalogs: FIXTURES });
    game.server.locale = locale;
    return game;
  }

  test("forgives case, accents, and the kind and width of kana", () => {
    expect(["Zbroja PŁYTOWA", "Großaxt", "ﾀﾞｶﾞｰ", "だがー"].map(fold)).toEqual(
      ["zbroja plytowa", "grossaxt", "ダガー", "ダガー"].map(fold),
    );
  });

  test.each(["auto", "en"])("takes the member's words or English, with language %s", (setting) => {
    const game = playing("pl");
    const { bram } = game;
    game.set({ language: setting });
    bram.says("/equip Zbroja plytowa");
    bram.says("/equip shield");
    const worn = game.rows("select name from items where equipped").map(({ name }) => name);
    expect(worn).toEqual(expect.arrayContaining(["plate", "shield"]));
    for (const command of ["equip", "sell"]) {
      for (const typed of ["płyt", "plate"]) {
        expect(bram.types(command, "item", typed)).toEqual([
          { name: expect.stringMatching(/^zbroja płytowa · /), value: "plate" },
        ]);
      }
    }
    expect(bram.says("/equip dlugi miecs")).toContain("Did you mean `długi miecz`?");
    expect(bram.says("/equip miecz")).toMatch(/`krótki miecz` (lub|or) `długi miecz`/);
    expect(bram.says("/rules łotrzyk")).toBe(bram.says("/rules rogue"));
    bram.says("/character create Ola mage");
    expect(bram.types("attack", "spell", "pocisk")[0].value).toBe("magic missile");
    expect(bram.says("/attack @Mira spell:magiczny pocisk")).toContain("Ola->Mira");
  });

  test("takes one ideograph as a word", () => {
    const { bram } = playing("ja");
    expect(bram.says("/equip 剣")).toContain("`長剣`");
    expect(bram.says("/equip ﾀﾞｶﾞｰ")).toContain("ダガー");
  });

  test("in the terminal, presses a button and picks a choice by its translated name", async () => {
    const game = arena({ catalogs: FIXTURES });
    const definitions = localizedDefinitions(commands, speaking(FIXTURES).languages);
    const clock = new Clock(() => game.nowMs);
    const script = Readable.from(["/character create Ola lotrzyk", "/inventory", "sklep z bronia"]);
    let shown = "";
    const output = new Writable({
      write(chunk, _, done) {
        shown += chunk;
        done();
      },
    });
    const terminal = { dispatch: game.dispatch, definitions, clock, colour: false, locale: "pl" };
    expect(await playScript(terminal, script, output)).toEqual([]);
    expect(shown).toContain("łotrzyk");
    expect(shown).toContain("Sklep z bronią");
  });
});
