/** From what was typed to a page of the rules. */

import type { Suggestion } from "../../../core/chat/command.js";
import { ENGLISH, type Translator } from "../../../core/chat/language.js";
import { ITEM_LEXICON, Lexicon } from "../../../core/chat/translations/lexicon.js";
import { dotted } from "../../../core/chat/views/text.js";
import type { Feature } from "../../../core/feature.js";
import { ITEM_WORDS } from "../../../core/gear/item-names.js";
import { isRefusal, type Refusal } from "../../../core/refusals.js";
import type { Settings } from "../../../core/settings/table.js";
import { fold, type Vocabulary, vocabulary } from "../../../core/typed/words.js";
import {
  descendingAc,
  HARNESSES,
  type Harness,
  harnessName,
  toAscending,
} from "../../../rules/armor.js";
import { ITEM_NAMES, ITEMS } from "../../../rules/items.js";
import { PIECES } from "../../../rules/loot/pieces.js";
import { RULESET_NAMES, RULESETS, type RulesetName } from "../../../rules/rulesets.js";
import { readHarness, readItem } from "../../shop/typed-items.js";
import { harnessText } from "./armor.js";
import { contentsOf, type Entry, OVERVIEW } from "./contents.js";

export interface Found extends Entry {
  /** A ruleset that was asked for by name, and is not this server's. */
  elsewhere: RulesetName | undefined;
}

/** These are read as `/equip` reads them. */
const GEAR_IDS = new Set<string>([...ITEM_NAMES, ...HARNESSES.map(harnessName)]);

/** The pages, and the words that find them. */
export interface RulesIndex {
  contents: ReadonlyMap<string, Entry>;
  /** These two leave out gear. */
  words: Vocabulary<string>;
  names: Lexicon<string>;
  /** Every page by its title, gear included. */
  lexicon: Lexicon<string>;
}

function indexed(contents: RulesIndex["contents"]): RulesIndex {
  const topics = [...contents.values()].flatMap(({ topic }) =>
    GEAR_IDS.has(topic.id) ? [] : topic,
  );
  const [topicIds, pageIds] = [topics.map(({ id }) => id), [...contents.keys()]];
  const aliases = Object.fromEntries(topics.map(({ id, aliases }) => [id, aliases]));
  const words = vocabulary(topicIds, aliases);
  const titleOf = (t: Translator, id: string): string => contents.get(id)?.topic.title(t) ?? id;
  const lexicon = new Lexicon(pageIds, vocabulary(pageIds, aliases), titleOf);
  return { contents, words, names: new Lexicon(topicIds, words, titleOf), lexicon };
}

const indexes = new WeakMap<readonly Feature[], RulesIndex>();

/** It is made once for a list of features. */
export function rulesIndex({ features }: { features: readonly Feature[] }): RulesIndex {
  const index = indexes.get(features) ?? indexed(contentsOf(features));
  indexes.set(features, index);
  return index;
}

/**
 * The page with this title, in the languages that the member may have read it in. An id comes first,
 * since that is what a picked suggestion sends.
 */
export function pageTitled(
  { contents }: RulesIndex,
  t: Translator,
  typed: string,
): string | undefined {
  if (contents.has(typed)) return typed;
  const word = fold(typed);
  return [...new Set([t.own, t, ENGLISH])]
    .map(
      (each) =>
        [...contents.values()].find(({ topic }) => fold(topic.title(each)) === word)?.topic.id,
    )
    .find((id) => id !== undefined);
}

function idOf({ words }: RulesIndex, settings: Settings, typed: string): string | undefined {
  const topic = words.match(typed);
  if ("found" in topic) return topic.found;
  const harness = readHarness(typed, settings);
  if (harness) return harnessName(harness);
  const item = readItem(typed, settings, []);
  if (!isRefusal(item)) return item.name;
  return item.refused === "piece-not-owned" ? PIECES[item.piece].relic : undefined;
}

function acNumbers({ ruleset }: Settings): Map<number, Harness> {
  const entries = HARNESSES.flatMap((harness): [number, Harness][] => [
    [descendingAc(harness, RULESETS[ruleset].armorScale), harness],
    [toAscending(descendingAc(harness, "odnd")), harness],
  ]);
  return new Map(entries.sort(([a], [b]) => a - b));
}

export function findTopic(index: RulesIndex, settings: Settings, typed: string): Found | Refusal {
  const entry = index.contents.get(idOf(index, settings, typed) ?? "");
  if (entry) {
    const named = RULESET_NAMES.find((name) => name === fold(typed));
    return { ...entry, elsewhere: named === settings.ruleset ? undefined : named };
  }
  if (/^\s*ac\s*-?\d+\s*$/i.test(typed)) {
    return { refused: "unknown-ac", typed, valid: [...acNumbers(settings).keys()] };
  }
  const misses = [index.words, ITEM_WORDS].flatMap((words) => {
    const match = words.match(typed);
    return "candidates" in match ? match : [];
  });
  const fitting = misses.filter(({ ambiguous }) => ambiguous);
  return {
    refused: "unknown-topic",
    typed,
    candidates: (fitting.length > 0 ? fitting : misses).flatMap(({ candidates }) => candidates),
    ambiguous: fitting.length > 0,
    topics: [...index.contents]
      .filter(([, { parent }]) => !parent || parent.id === OVERVIEW.id)
      .map(([id]) => id),
    lexicon: index.lexicon,
  };
}

export function suggestTopics(
  { names, lexicon }: RulesIndex,
  t: Translator,
  settings: Settings,
  typed: string,
): Suggestion[] {
  const digits = /^\s*(?:ac\s*(\d*)|(\d+))\s*$/i.exec(typed)?.slice(1).join("");
  if (digits !== undefined) {
    const classes = [...acNumbers(settings)]
      .filter(([ac]) => `${ac}`.startsWith(digits))
      .map(([ac, each]) => ({ name: dotted(`AC ${ac}`, harnessText(t, each)), value: `AC ${ac}` }));
    return digits === "" ? [{ name: "ac", value: "ac" }, ...classes] : classes;
  }
  const items = ITEM_LEXICON.suggest(t, typed).filter(
    (name) => settings.firearms || !ITEMS[name].gun,
  );
  const topics = names.suggest(t, typed);
  const leads = (name: string): number => Number(fold(name).startsWith(fold(typed)));
  return [...topics, ...items]
    .map((value) => ({ name: lexicon.shown(t, value), value }))
    .sort((a, b) => leads(b.name) - leads(a.name));
}
