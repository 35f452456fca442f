/** The buttons that lead from one screen to another. A reply that names a command offers its own. */

import { ComponentType } from "discord-api-types/v10";
import { CLASS_NAMES } from "../../../rules/classes/index.js";
import type { NextStep, Worded } from "../../feature.js";
import {
  type Block,
  type Button,
  type ButtonLook,
  button,
  type Message,
  menu,
  note,
  type Row,
  row,
  type View,
} from "../blocks.js";
import { type Address, customId } from "../control.js";
import type { PlainKey, Translator } from "../language.js";
import {
  attackPick,
  characterClass,
  characterClasses,
  characterList,
  characterRetrain,
  dailyOpen,
  duelPick,
  equipKit,
  gauntletOpen,
  helpOpen,
  honorOpen,
  inventoryCollection,
  inventoryPage,
  logOpen,
  meleePick,
  messageCancel,
  messageShare,
  oddsPick,
  playHome,
  playOptions,
  privacyOpen,
  replayPick,
  rulesOpen,
  settingsOpen,
  sheetOpen,
  shopEnchant,
  shopOpen,
  shopStyles,
  sparPick,
  tournamentOpen,
} from "../shared-controls.js";
import { CLASS_EMOJI, className } from "./names.js";
import { capitalized } from "./text.js";

/** Each opens in private: in place of a private message, or under a public one. */
const SCREENS = {
  play: playHome(),
  home: playHome(),
  duel: duelPick(),
  attack: attackPick(),
  spar: sparPick(),
  melee: meleePick(),
  tournament: tournamentOpen(),
  daily: dailyOpen(),
  gauntlet: gauntletOpen(),
  gear: inventoryPage({ page: 1 }),
  collection: inventoryCollection(),
  shop: shopOpen(),
  enchant: shopEnchant(),
  styles: shopStyles(),
  retrain: characterRetrain(),
  class: characterClasses(),
  kit: equipKit(),
  characters: characterList(),
  sheet: sheetOpen(),
  board: honorOpen(),
  rules: rulesOpen({ topic: "overview" }),
  help: helpOpen(),
  log: logOpen(),
  replays: replayPick(),
  odds: oddsPick(),
  options: playOptions(),
  privacy: privacyOpen(),
  settings: settingsOpen(),
} satisfies Record<string, Address>;

export type Screen = keyof typeof SCREENS;

export function go(t: Translator, screen: Screen, look?: ButtonLook): Button {
  return button(t(`common.go.${screen}`), SCREENS[screen], look);
}

/** The way to the home screen. In a message that others see, it invites them to play. */
export function homeButton(t: Translator, isPrivate: boolean): Button {
  return go(t, isPrivate ? "home" : "play");
}

/** Opens a page of the rules, by any word that `/rules` takes. */
export function rulesButton(label: string, topic: string): Button {
  return button(label, rulesOpen({ topic }));
}

export function bestiaryButton(t: Translator): Button {
  return rulesButton(t("bestiary.open"), "monsters");
}

/** Posts what the private message above it says to the channel. */
export function share(t: Translator): Button {
  return button(t("common.share"), messageShare());
}

/** Writes into a message's Share button when a name was last removed, so that a later removal shows. */
export function withShareStamp(drawn: ReturnType<View>, stamp: number): ReturnType<View> {
  if (stamp === 0 || typeof drawn === "string") return drawn;
  const stamped = (block: Block): Block => {
    if (typeof block !== "object" || !("type" in block) || block.type !== ComponentType.ActionRow)
      return block;
    const components = block.components.map((each) =>
      "custom_id" in each && each.custom_id === customId(messageShare())
        ? { ...each, custom_id: customId(messageShare({ stamp })) }
        : each,
    );
    return { ...block, components };
  };
  return { ...drawn, blocks: drawn.blocks.map(stamped) };
}

/** Previous and Next, for a list whose pages are numbered from 1. */
export function pager(
  t: Translator,
  page: number,
  more: boolean,
  addressOf: (page: number) => Address,
): (Button | false)[] {
  return [
    page > 1 && button(t("common.previous"), addressOf(page - 1)),
    more && button(t("common.next"), addressOf(page + 1)),
  ];
}

/** For a step that cannot be undone. */
export function confirmButtons(
  t: Translator,
  address: Address,
  cancel: Address = messageCancel(),
): Button[] {
  return [button(t("common.confirm"), address, "Danger"), button(t("common.cancel"), cancel)];
}

export function confirming(t: Translator, address: Address, cancel?: Address): Row | undefined {
  return row(...confirmButtons(t, address, cancel));
}

export function cancelledMessage(t: Translator): Message {
  return note(t("common.cancelled"), row(go(t, "home")));
}

/** A next step for the home screen: one sentence, and the button that takes it. */
export function advice(key: PlainKey & `play.next.${string}`, offer: Worded<Button>): NextStep {
  return { name: key, blocks: (t) => [t(key), row(offer(t))] };
}

export function classMenu(t: Translator): Row {
  const options = CLASS_NAMES.map((name) => ({
    label: capitalized(className(t, name)),
    value: name,
    description: t(`people.pitch.${name}`),
    emoji: CLASS_EMOJI[name],
  }));
  return menu(t("people.classMenu"), characterClass.picking(), options) as Row;
}
