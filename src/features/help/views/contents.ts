/** Every page of the rules, as a tree of menus under the overview. */

import type { Translator } from "../../../core/chat/language.js";
import { bestiaryButton } from "../../../core/chat/views/navigation.js";
import { bullets, code, lines, small } from "../../../core/chat/views/text.js";
import type { Feature } from "../../../core/feature.js";
import { RULESETS } from "../../../rules/rulesets.js";
import { ARMOR } from "./armor.js";
import { ATTACK } from "./attack.js";
import { HONOR, LEVELS, LOOT, SPENDING, TITLES } from "./career.js";
import { CLASSES, SPELLS } from "./classes.js";
import {
  COMBAT,
  DAILY,
  DUELS,
  GAUNTLET,
  INITIATIVE,
  SHADES,
  TEAM_FIGHTS,
  TOURNAMENTS,
} from "./fights.js";
import { FIREARMS, GEAR } from "./gear.js";
import { GLOSSARY } from "./glossary.js";
import { MONSTERS } from "./monsters.js";
import { RELICS_TOPIC } from "./relics.js";
import { RIVALS } from "./rivals.js";
import { SERVER } from "./server.js";
import { type Reader, type Topic, type TopicMenu, titled } from "./topic.js";

const FIGHTING: readonly Topic[] = [
  DUELS,
  COMBAT,
  TEAM_FIGHTS,
  TOURNAMENTS,
  DAILY,
  GAUNTLET,
  MONSTERS,
  RIVALS,
  SHADES,
  RELICS_TOPIC,
  CLASSES,
  GEAR,
  ARMOR,
  SPELLS,
  FIREARMS,
];

const THE_REST: readonly Topic[] = [
  HONOR,
  LEVELS,
  ...SPENDING,
  LOOT,
  TITLES,
  ATTACK,
  INITIATIVE,
  GLOSSARY,
  SERVER,
];

function overviewText(t: Translator, { settings: { ruleset } }: Reader): string {
  return lines(
    t("rules.overview.goal"),
    bullets(
      t(RULESETS[ruleset].soaks ? "rules.overview.swingWithSoak" : "rules.overview.swing"),
      t("rules.overview.fall"),
      t("rules.overview.duel"),
      t("rules.overview.grow"),
    ),
    small(t("rules.overview.ruleset", { ruleset: code(ruleset) })),
  );
}

export const OVERVIEW: Topic = {
  ...titled("overview"),
  text: overviewText,
  buttons: (t) => [bestiaryButton(t)],
};

/** A topic, and where it is found. */
export interface Entry {
  topic: Topic;
  parent?: Topic;
  menus: readonly TopicMenu[];
}

/** A topic that is in two menus belongs to the first. */
function indexOf(root: Topic): Map<string, Entry> {
  const entries = new Map<string, Entry>([[root.id, { topic: root, menus: root.menus ?? [] }]]);
  // A map's iterator reaches what is added on the way, so this walks the whole tree.
  for (const { topic: parent } of entries.values()) {
    for (const menu of parent.menus ?? []) {
      for (const topic of menu.topics.filter(({ id }) => !entries.has(id))) {
        entries.set(topic.id, { topic, parent, menus: topic.menus ?? [menu] });
      }
    }
  }
  return entries;
}

/** By id, with the overview first and its chapters next. */
export function contentsOf(features: readonly Feature[]): ReadonlyMap<string, Entry> {
  const added = features.flatMap(({ help }) => help ?? []);
  const withAdded = (topics: readonly Topic[]): Topic[] =>
    topics.flatMap((each) => [
      each,
      ...added.filter(({ after }) => after === each.id).map(({ topic }) => topic),
    ]);
  // They are more than one menu holds.
  const menus: TopicMenu[] = [
    { placeholder: "topic", topics: withAdded(FIGHTING) },
    { placeholder: "moreTopics", topics: withAdded(THE_REST) },
  ];
  return indexOf({ ...OVERVIEW, menus });
}
