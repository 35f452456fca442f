import type { Settings } from "../../game/settings/table.js";
import { lines, when } from "../old/text.js";

export function helpText({ targets }: Settings): string {
  return lines(
    "### ⚔️ Honorbound",
    "You already have a fighter, a long sword and some gold. Start here:",
    "1. `/equip plate` to be harder to hit",
    targets === "duels-only"
      ? "2. `/duel @friend` to fight, with secret moves"
      : "2. `/attack @friend`, then press **Fight on**",
    "3. `/honor` to see who leads",
    "",
    "**More fights**",
    "`/duel` a rival: Strike beats Feint, Feint beats Parry, Parry beats Strike",
    "`/spar` a monster, when nobody is around",
    "**Your character**",
    "`/sheet`, `/character`, `/shop`, `/inventory`, `/use`, `/sell`, `/unequip`, `/repair`",
    "**The numbers**",
    "`/odds` before a fight, `/why` after a swing, `/log`, `/replay`, `/rules`",
    "**Not for you?**",
    "`/pvp off` stops attacks. `/privacy` exports or erases your data.",
    "-# Dying costs nothing. Kills earn honor ⚜, halved each time you kill the same player.",
  );
}

export const OPTED_IN = "Open combat is **on**: you can attack and be attacked.";

export function optedOutText(atMs: number, nowMs: number): string {
  const state =
    atMs > nowMs
      ? `You have just been in a fight, so open combat goes **off** ${when(atMs)}. You can't attack meanwhile.`
      : "Open combat is **off**: you can't attack or be attacked.";
  return `${state} Duels and spars still work, and \`/pvp on\` lets you back in.`;
}
