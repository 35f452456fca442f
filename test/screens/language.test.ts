import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { CATALOGS, english } from "../../locales/index.js";
import { readCustomId } from "../../src/core/chat/control.js";
import { directoryOf } from "../../src/core/chat/dispatch/route.js";
import { languageName } from "../../src/core/settings/kinds.js";
import { features } from "../../src/features/index.js";
import { SIGNATURE_NAMES } from "../../src/rules/classes/index.js";
import { controlsOf } from "../../src/transports/terminal/discord/controls.js";
import { arena } from "../arena.js";
import { announcementTour } from "./announcement-tour.js";
import { bestiaryTour } from "./bestiary-tour.js";
import { boardTour } from "./board-tour.js";
import { chatTour } from "./chat-tour.js";
import { dailyTour } from "./daily-tour.js";
import { EveryLanguage } from "./every-language.js";
import { fairnessTour } from "./fairness-tour.js";
import { gauntletTour } from "./gauntlet-tour.js";
import { houseTour } from "./house-tour.js";
import { labelTour } from "./label-tour.js";
import { leagueTour } from "./league-tour.js";
import { lessonTour } from "./lesson-tour.js";
import { lootTour } from "./loot-tour.js";
import { MADE_UP } from "./made-up-language.js";
import { meleeTour } from "./melee-tour.js";
import { rivalTour } from "./rival-tour.js";
import { shadeTour } from "./shade-tour.js";
import { slowTour } from "./slow-tour.js";
import { Tour } from "./tour.js";
import { tournamentTour } from "./tournament-tour.js";

/** Every text in a body that someone would read. */
function shownIn(body) {
  const texts = [];
  JSON.stringify(body, (key, value) => {
    if (["content", "label", "description", "placeholder", "title"].includes(key) && value)
      texts.push(value);
    // A suggestion begins with the id that it stands for.
    if (key === "choices")
      texts.push(...value.map(({ name }) => name.split(" · ").slice(1).join(" ")));
    return value;
  });
  return texts;
}

/** A trace line begins with a name or with one of these three words, and has a verdict in capitals. */
const TRACE =
  /^(#\d+ )?(read: |order: |sides: |.*->|.* (HEAL|BURN|IMAGES|LOST|OUT|LOADED|CLEANING|shield AC|relic)\b).*/gm;
const SAME_EVERYWHERE = /`[^`\n]+`|<[^>]+>|\b\d*d\d+\b/g;
/** The menu of languages names each in itself, so that a member finds theirs from any other. */
const OWN_NAMES = Object.keys(CATALOGS).map((locale) => languageName(locale));

function englishIn(text) {
  if (OWN_NAMES.includes(text)) return null;
  return text
    .replace(TRACE, "")
    .replace(SAME_EVERYWHERE, "")
    .match(/[A-Za-z]+/g);
}

const HANDLERS = directoryOf([], features).controls;

/** A button or a menu's option whose handler would not take what the view wrote. */
function isUnreadable({ customId, values = [], picks }) {
  const [command, verb, ...texts] = readCustomId(customId);
  return !picks && !HANDLERS.get(`${command}:${verb}`)?.parse(texts, { values });
}

// The arena holds every body to Discord's limits.
test("in a made-up language with longer words, and in every real one, every screen fits and none shows English", () => {
  const others = new EveryLanguage();
  const installs = { serverUrl: "https://example.com/1", userUrl: "https://example.com/2" };
  const tour = new Tour(["Ярославна", "Всеволод"], {
    catalogs: { el: MADE_UP },
    locale: "el",
    quiet: true,
    installs,
    commands: others.commands,
    features: others.features,
    onRequests: (game) => others.outbox(game),
  });
  const { hero, rival, game } = tour;
  const random = seedrandom("tour");
  tour.browse(hero);
  rival.is({});
  tour.fights(1, random);
  tour.says(hero, "/settings preset old-school");
  tour.says(hero, "/settings set detail full");
  tour.says(hero, "/settings set firearms on");
  tour.fights(13, random, true);
  dailyTour(tour, random);
  meleeTour(tour, random);
  bestiaryTour(tour);
  boardTour(tour);
  shadeTour(tour);
  slowTour(tour);
  tournamentTour(tour, random);
  leagueTour(tour, random);
  fairnessTour(tour);
  labelTour(tour);
  lessonTour(tour);
  lootTour(tour);
  rivalTour(tour);
  gauntletTour(tour);
  announcementTour(tour, random);
  houseTour(tour, random);
  chatTour(tour);
  tour.browse(rival);
  tour.typesEverything();
  tour.finish();
  installs.userUrl = undefined;
  tour.says(game.chat(hero.member.name)[0], "/play");

  const leaks = tour.seen.flatMap(({ step, body }) =>
    shownIn(body).flatMap((text) =>
      englishIn(text) ? `${step.replace(/\d+/g, "")}: ${englishIn(text).join(" ")}` : [],
    ),
  );
  expect([...new Set(leaks)]).toEqual([]);
  expect(tour.seen.flatMap(({ body }) => controlsOf(body)).filter(isUnreadable)).toEqual([]);
  const played = tour.seen.flatMap(({ step }) => /:move:\d+:\d+:(.*) $/.exec(step)?.[1] ?? []);
  expect(played).toEqual(expect.arrayContaining([...SIGNATURE_NAMES]));
  expect(game.log.filter(({ level }) => level === "warn")).toEqual([]);
  expect(new Set(tour.seen.map(({ body }) => JSON.stringify(body))).size).toBeGreaterThan(1000);
  expect([...others.faults]).toEqual([]);
  expect(others.drawn).toBeGreaterThan(500);
  expect(others.longLabels()).toEqual([]);
  expect(others.labelLimits.size).toBeGreaterThan(500);
});

describe("the language of a message", () => {
  function speaking(catalog, locales) {
    const game = arena({ catalogs: { ...CATALOGS, el: catalog } });
    const says = (line) => game.bram.sends({ ...game.bram.interaction(line), ...locales });
    return { game, says };
  }

  test("is the member's in private, and the server's in public, edits included", () => {
    const { says } = speaking(MADE_UP, { locale: "el", guild_locale: "en-GB" });
    expect(says("/help")).not.toContain("Ways to fight");
    expect(says("/honor")).toContain("Nobody has earned");

    const greek = speaking(MADE_UP, { locale: "fi", guild_locale: "el" });
    expect(greek.says("/help")).not.toContain("Ways to fight");
    greek.says("/duel @Mira");
    greek.game.skip(6 * 60_000);
    expect(greek.game.events.at(-1).kind).toBe("edited");
    expect(englishIn(greek.game.shown())).toEqual(["Bram", "Mira"]);
  });

  test("is the one in the setting, whatever the locales", () => {
    const { game, says } = speaking(MADE_UP, { locale: "el", guild_locale: "el" });
    game.set({ language: "en" });
    expect(says("/help")).toContain("Ways to fight");
  });

  test.each(["{broken", "{unknown} ⚔️", ""])(
    "falls back to English from %j, and the move stands",
    (attacks) => {
      const { game, says } = speaking(
        { brawls: { attacks, fightOn: "Εμπρός" } },
        { guild_locale: "el" },
      );
      expect(says("/attack @Mira")).toContain("**Bram** attacks **Mira**");
      expect(game.bram.buttons).toEqual(["Attack again", "Εμπρός", "Why?"]);
      expect(game.entryNumbers()).toEqual([2, 1]);
      expect(game.log.filter(({ level }) => level === "warn")).toHaveLength(attacks ? 1 : 0);
    },
  );
});

test("no English message loses an argument to an apostrophe", () => {
  const messages = Object.values(english).flatMap(Object.values);
  expect(messages.filter((text) => /'[{}#]/.test(text))).toEqual([]);
});

test("a wrong key or argument does not compile", () => {
  const calls = [
    't("common.days", { count: 2 });',
    't("common.dyas", { count: 2 });',
    't("common.days");',
    't("common.days", { cuont: 2 });',
    't("common.days", { count: "2" });',
    't("common.share", { count: 2 });',
  ];
  const folder = mkdtempSync("test/.calls-");
  const source = ['import { ENGLISH as t } from "../../src/core/chat/language.js";', ...calls];
  writeFileSync(join(folder, "calls.mts"), source.join("\n"));
  const config = {
    extends: "../../tsconfig.json",
    compilerOptions: { noEmit: true },
    include: ["calls.mts"],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const { stdout } = spawnSync("node_modules/.bin/tsc", ["-p", folder], { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  const refused = [...stdout.matchAll(/calls\.mts\((\d+),/g)].map(([, line]) => source[line - 1]);
  expect([...new Set(refused)]).toEqual(calls.slice(1));
});
