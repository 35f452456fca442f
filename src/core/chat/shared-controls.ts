/** The controls that the core's views link to, or that a feature links to without importing their owner. */

import { CLASS_NAMES } from "../../rules/classes/index.js";
import { MONSTER_NAMES } from "../../rules/duel/monsters.js";
import { isMove, isOwnMove, type Move, type OwnMove } from "../../rules/duel/moves.js";
import { SLOTS } from "../../rules/items.js";
import { SPELL_NAMES } from "../../rules/magic/spells.js";
import { MELEE_SIZES } from "../../rules/melee/setup.js";
import { RIVAL_NAMES } from "../../rules/rivals/policy.js";
import {
  anyText,
  control,
  flag,
  int,
  intFromZero,
  oneOf,
  optional,
  part,
  picked,
  someone,
} from "./control.js";

export const messageShare = control("message", "share", { stamp: optional(intFromZero) });
export const messageCancel = control("message", "cancel");

// The screens that `go` leads to.
export const playHome = control("play", "home");
export const playOptions = control("play", "options");
export const duelPick = control("duel", "pick", { format: optional(anyText) });
export const attackPick = control("attack", "pick", {
  spell: picked(optional(oneOf([...SPELL_NAMES, "weapon"]))),
});
export const sparPick = control("spar", "pick");
export const meleePick = control("melee", "pick", { size: optional(oneOf<number>(MELEE_SIZES)) });
export const tournamentOpen = control("tournament", "here");
/** `tag` only keeps two buttons of one message apart. */
export const dailyOpen = control("daily", "open", { tag: optional(oneOf(["next"])) });
/** Shows the caller's run, or begins one. `tag` is as for the daily. */
export const gauntletOpen = control("gauntlet", "open", {
  tier: optional(int),
  tag: optional(oneOf(["next"])),
});
export const inventoryPage = control("inventory", "page", { page: picked(int) });
/** It lists the named gear that is still to find, or else what has been `found`. */
export const inventoryCollection = control("inventory", "collection", {
  found: optional(flag("found", "missing")),
  page: optional(int),
});
export const shopOpen = control("shop", "open");
export const shopEnchant = control("shop", "enchant");
export const shopStyles = control("shop", "styles");
export const equipKit = control("equip", "kit");
export const characterRetrain = control("character", "retrain");
export const characterClasses = control("character", "classes");
export const characterList = control("character", "list");
export const sheetOpen = control("sheet", "open", { player: picked(optional(someone)) });
export const BOARDS = ["season", "all-time", "rating", "champions"] as const;
export const honorOpen = control("honor", "open", { board: optional(oneOf(BOARDS)) });
export const rulesOpen = control("rules", "open", { topic: anyText, page: optional(int) });
export const helpOpen = control("help", "open");
export const logOpen = control("log", "open");
export const replayPick = control("replay", "pick");
export const oddsPick = control("odds", "pick");
export const privacyOpen = control("privacy", "open");
export const settingsOpen = control("settings", "open");

// On a match's message.
type ChosenMove = Exclude<Move, "missed" | "yield">;
function chosenMove(text: string): ChosenMove | undefined {
  return isMove(text) && text !== "missed" && text !== "yield" ? text : undefined;
}
export const CHOSEN_MOVE = part<ChosenMove, Move>(chosenMove);
const PAD_MOVE = part<ChosenMove | OwnMove, Move | OwnMove>((text) =>
  isOwnMove(text) ? text : chosenMove(text),
);
export const duelMove = control("duel", "move", { number: int, round: int, move: PAD_MOVE });
export const duelMenu = control("duel", "menu", { number: int });
export const duelYield = control("duel", "yield", { number: int });
export const duelYielded = control("duel", "yielded", { number: int });
export const duelRematch = control("duel", "rematch", { number: int });
export const sparRematch = control("spar", "rematch", { owner: int });
export const whyRound = control("why", "round", {
  number: int,
  round: intFromZero,
  page: optional(int),
});
export const whyReplayed = control("why", "replayed", { number: int, round: intFromZero });
export const replayOpen = control("replay", "open", { number: picked(int) });
export const replayPage = control("replay", "page", { number: int, page: int });
export const replayShare = control("replay", "share", { number: int });
export const equipLoot = control("equip", "loot", { characterId: int, name: anyText });
export const sellLoot = control("sell", "loot", { characterId: int, name: anyText });
export const useLoot = control("use", "loot", {
  characterId: int,
  name: anyText,
  itemId: optional(int, "0"),
});

// Under a refusal, or on another feature's screen.
export const duelShow = control("duel", "show");
/** Shows a match that is fought in a private message. */
export const duelReturn = control("duel", "return", { number: int });
const unposted = optional(flag("private", "public"));
/** `givingUp` is the number of the unfinished spar that the member agrees to give up. */
export const sparInstead = control("spar", "instead", {
  monster: oneOf(MONSTER_NAMES),
  givingUp: int,
  unposted,
});
export const sparRivalInstead = control("spar", "swap", {
  rival: oneOf(RIVAL_NAMES),
  givingUp: int,
  unposted,
});
export const sparRival = control("spar", "rival", { rival: picked(oneOf(RIVAL_NAMES)) });
export const sparShade = control("spar", "shade", {
  owner: int,
  givingUp: optional(int),
  unposted,
});
export const sparPlayer = control("spar", "player", { player: picked(someone) });
export const sparNearest = control("spar", "nearest");
export const pvpOn = control("pvp", "on");
export const pvpOff = control("pvp", "off");
export const unequipSlot = control("unequip", "slot", { slot: oneOf(SLOTS) });
export const characterSwitch = control("character", "switch", { id: picked(int) });

export const characterClass = control("character", "class", {
  className: picked(oneOf(CLASS_NAMES)),
  sure: optional(oneOf(["sure"])),
});
