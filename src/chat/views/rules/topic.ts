/** What a page of the rules is made of. */
import type { English } from "../../../../locales/index.js";
import type { Bestiary } from "../../../game/matches/bestiary.js";
import type { Hero } from "../../../game/people/hero.js";
import type { Settings } from "../../../game/settings/table.js";
import type { Button } from "../../controls.js";
import type { Translator } from "../../language.js";

/** Whom a page is written for. */
export interface Reader {
  settings: Settings;
  hero: Hero;
  bestiary: Bestiary;
  /** From 1, for a topic that takes several pages. */
  page: number;
}

/** The ids that have a message of this kind in the catalog. */
export type IdsWith<
  Kind extends string,
  Key = keyof English["rules"],
> = Key extends `${Kind}.${infer Id}` ? Id : never;

export interface Topic {
  /** What `/rules` takes, in every language. */
  id: string;
  /** Other words that find it. */
  aliases?: readonly string[];
  title(t: Translator): string;
  /** The line under its title in a menu. */
  about?(t: Translator): string;
  /** Stands beside its title in a menu. */
  emoji?(reader: Reader): string | undefined;
  text(t: Translator, reader: Reader): string;
  buttons?(t: Translator, reader: Reader): (Button | false)[];
  /** A topic without any shows the menu that it is in. */
  menus?: readonly TopicMenu[];
}

export interface TopicMenu {
  placeholder: IdsWith<"pick">;
  topics: readonly Topic[];
}

type Heading = Pick<Topic, "id" | "title" | "about">;

export function titled(id: IdsWith<"title">): Heading {
  return { id, title: (t) => t(`rules.title.${id}`) };
}

export function described(id: IdsWith<"about">): Heading {
  return { ...titled(id), about: (t) => t(`rules.about.${id}`) };
}
