import { bold } from "../../core/chat/views/names.js";
import { go } from "../../core/chat/views/navigation.js";
import type { Named, ReasonsOf, Wordings } from "../../core/chat/views/refusals.js";
import { joinButton, leaveButton } from "./views/lobby.js";

export const MELEE_REFUSALS = {
  "lobby-over": (t) => [t("melees.refused.lobbyOver"), go(t, "melee")],
  "already-seated": (t, { number }: { number: number }) => [
    t("melees.refused.alreadySeated"),
    leaveButton(t, number),
  ],
  "account-seated": (t, { name }: Named) =>
    t("melees.refused.accountSeated", { name: bold(t, name) }),
  "side-full": (t) => t("melees.refused.sideFull"),
  "not-seated": (t, { number }: { number: number }) => [
    t("melees.refused.notSeated"),
    joinButton(t, number),
  ],
  "not-your-lobby": (t, { number, seated }: { number: number; seated: boolean }) => [
    t("melees.refused.notYourLobby"),
    seated && leaveButton(t, number),
  ],
  "not-your-melee": (t) => [t("melees.refused.notYours"), go(t, "melee")],
  "melee-over": (t) => [t("melees.refused.over"), go(t, "melee")],
  "dropped-out": (t) => [t("melees.refused.droppedOut"), go(t, "home")],
  "nobody-to-choose-for": (t) => t("melees.refused.fallen"),
  "not-a-target": (t) => t("melees.refused.notATarget"),
} satisfies Wordings;

declare module "../../core/refusals.js" {
  interface Reasons extends ReasonsOf<typeof MELEE_REFUSALS> {}
}
