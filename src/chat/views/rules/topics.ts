import { ITEM_WORDS, readHarness, readItem } from "../../../game/gear/item-names.js";
import { capitalized } from "../../../game/people/names.js";
import { isRefusal, type Refusal } from "../../../game/refusals.js";
import { idleUntil } from "../../../game/settings/change.js";
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from "../../../game/settings/table.js";
import { fold, vocabulary } from "../../../game/text/spelling.js";
import { descendingAc, HARNESSES, harnessName, toAscending } from "../../../rules/armor.js";
import { CLASS_NAMES } from "../../../rules/classes.js";
import { MONSTER_NAMES } from "../../../rules/duel/monsters.js";
import { STANCES } from "../../../rules/duel/stances.js";
import { HONOR_PER_LEVEL } from "../../../rules/honor.js";
import { INITIATIVES } from "../../../rules/initiative/index.js";
import { type ConsumableName, ITEMS, type ItemName } from "../../../rules/items.js";
import { SPELL_NAMES } from "../../../rules/magic/spells.js";
import { DEFAULT_RULES, type Rules } from "../../../rules/options.js";
import { RULESET_NAMES, RULESETS } from "../../../rules/rulesets/index.js";
import type { WeaponName } from "../../../rules/weapons.js";
import { type Button, button, row, SHARE } from "../../old/buttons.js";
import type { Message, Suggestion } from "../../old/command.js";
import { lines } from "../../old/text.js";
import { armorPage, harnessPage } from "./armor.js";
import { attackPage } from "./attack.js";
import { levelsPage, lootPage, titlesPage } from "./career.js";
import { classesPage, classPage, spellPage, spellsPage } from "./classes.js";
import { combatPage, duelsPage, honorPage, initiativePage } from "./fights.js";
import { consumablePage, firearmsPage, gearPage, weaponPage } from "./gear.js";
import { bullets, type Page, type Reader, settingText } from "./page.js";

function overviewPage({ settings }: Reader): string {
  const switches = (Object.keys(DEFAULT_RULES) as (keyof Rules)[])
    .filter((key) => key !== "ruleset" && key !== "initiative" && !idleUntil(settings, key))
    .filter((key) => settings[key] === true || settings[key] !== DEFAULT_SETTINGS[key])
    .map((key) => {
      const about = settings[key] === false ? "" : `: ${SETTINGS[key][1]}.`;
      return `${settingText(settings, key)}${about}`;
    });
  return lines(
    `### The rules here · ${settings.ruleset}`,
    RULESETS[settings.ruleset].summary,
    bullets(
      `A kill pays up to ${HONOR_PER_LEVEL} ⚜ for each of the victim's levels.`,
      `${settingText(settings, "initiative")}, in duels: ${INITIATIVES[settings.initiative].summary}`,
      ...switches,
      (["cooldownMs", "respawnMs", "riposte", "targets"] as const)
        .map((key) => settingText(settings, key))
        .join(" · "),
    ),
    "-# `/rules` also takes an item, a class, a spell or an armor class, such as `AC 3`.",
  );
}

const TOPICS: Readonly<Record<string, Page>> = {
  overview: overviewPage,
  combat: combatPage,
  attack: attackPage,
  armor: armorPage,
  gear: gearPage,
  firearms: firearmsPage,
  classes: classesPage,
  initiative: initiativePage,
  spells: spellsPage,
  duels: duelsPage,
  honor: honorPage,
  titles: titlesPage,
  levels: levelsPage,
  loot: lootPage,
};

const PAGES = new Map<string, Page>([
  ...Object.entries(TOPICS),
  ...CLASS_NAMES.map((name): [string, Page] => [name, (reader) => classPage(reader, name)]),
  ...SPELL_NAMES.map((name): [string, Page] => [
    name in ITEMS ? `${name} spell` : name,
    () => spellPage(name),
  ]),
]);

const TOPIC_WORDS = vocabulary([...PAGES.keys()], {
  combat: ["open combat", "pvp", "healing", "respawn", "cooldown"],
  attack: ["attack table", "to hit", "ruleset", "ranks", ...RULESET_NAMES],
  armor: ["ac", "armor class", "armor table", "soak", "wear"],
  gear: ["weapons", "weapon", "items", "prices"],
  firearms: ["firearm", "guns", "gun"],
  classes: ["class", "builds"],
  spells: ["spell", "magic"],
  duels: ["duel", "stances", "spar", "monsters", ...STANCES, ...MONSTER_NAMES],
  honor: ["honour"],
  levels: ["level", "xp", "experience", "gold"],
  loot: ["drops", "magic items"],
});

function itemPage(reader: Reader, name: ItemName): string {
  const { slot } = ITEMS[name];
  if (slot === "weapon") return weaponPage(reader, name as WeaponName);
  const harness = readHarness(name, reader.settings);
  return harness ? harnessPage(reader, harness) : consumablePage(name as ConsumableName);
}

const BUTTONS_IN_ROW = 4;

function navigation(topic: string | undefined): Message["rows"] {
  const to = (name: string): Button => button(capitalized(name), ["rules", "topic", name]);
  if (topic !== "overview") return row(to("overview"), SHARE);
  const buttons = [...Object.keys(TOPICS).slice(1).map(to), SHARE];
  return buttons.flatMap((_, index) =>
    index % BUTTONS_IN_ROW === 0 ? row(...buttons.slice(index, index + BUTTONS_IN_ROW)) : [],
  );
}

function acNumbers({ ruleset }: Settings): Map<number, string> {
  const descending = HARNESSES.map((each) => descendingAc(each, RULESETS[ruleset].armorScale));
  const ascending = HARNESSES.map((each) => toAscending(descendingAc(each, "odnd")));
  const names = HARNESSES.map(harnessName);
  const entries = [descending, ascending].flatMap((column) =>
    column.map((ac, index): [number, string] => [ac, names[index] ?? ""]),
  );
  return new Map(entries.sort(([a], [b]) => a - b));
}

export function rulesMessage(reader: Reader, typed: string): Message | Refusal {
  const { settings } = reader;
  const topic = TOPIC_WORDS.match(typed);
  const item = readItem(typed, settings);
  const harness = readHarness(typed, settings);
  const found = "found" in topic ? topic.found : undefined;
  const content =
    PAGES.get(found ?? "")?.(reader) ??
    (harness && harnessPage(reader, harness)) ??
    (isRefusal(item) ? undefined : itemPage(reader, item.name));
  const other = RULESET_NAMES.find((name) => name === fold(typed) && name !== settings.ruleset);
  const notHere = other && `**${other}** is not in force here. ${RULESETS[other].summary}`;
  if (content) return { content: lines(notHere, content), rows: navigation(found) };

  if (/^\s*ac\s*-?\d+\s*$/i.test(typed)) {
    return { refused: "unknown-ac", typed, valid: [...acNumbers(settings).keys()] };
  }
  const misses = [topic, ITEM_WORDS.match(typed)].filter((match) => "candidates" in match);
  return {
    refused: "unknown-topic",
    typed,
    candidates: misses.flatMap(({ candidates }) => candidates),
    ambiguous: misses.some(({ ambiguous }) => ambiguous),
    topics: Object.keys(TOPICS),
  };
}

export function suggestTopics(settings: Settings, typed: string): Suggestion[] {
  const digits = /^\s*(?:ac\s*(\d*)|(\d+))\s*$/i.exec(typed)?.slice(1).join("");
  if (digits !== undefined) {
    return [...acNumbers(settings)]
      .filter(([ac]) => `${ac}`.startsWith(digits))
      .map(([ac, name]) => ({ name: `AC ${ac} · ${name}`, value: `AC ${ac}` }));
  }
  const items = ITEM_WORDS.suggest(typed).filter((name) => settings.firearms || !ITEMS[name].gun);
  const leads = (name: string): number => Number(fold(name).startsWith(fold(typed)));
  return [...TOPIC_WORDS.suggest(typed), ...items]
    .sort((a, b) => leads(b) - leads(a))
    .map((value) => ({ name: value, value }));
}
