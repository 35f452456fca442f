import type { MeleeReasons } from "../../../game/melees/refusals.js";
import { bold } from "../names.js";
import { go } from "../navigation.js";
import type { Wordings } from "../refusal-wording.js";
import { joinButton, leaveButton } from "./lobby.js";

export const MELEE_REFUSALS: Wordings<MeleeReasons> = {
  "lobby-over": (t) => [t("melees.refused.lobbyOver"), go(t, "melee")],
  "already-seated": (t, { number }) => [t("melees.refused.alreadySeated"), leaveButton(t, number)],
  "account-seated": (t, { name }) => t("melees.refused.accountSeated", { name: bold(t, name) }),
  "side-full": (t) => t("melees.refused.sideFull"),
  "not-seated": (t, { number }) => [t("melees.refused.notSeated"), joinButton(t, number)],
  "not-your-lobby": (t, { number, seated }) => [
    t("melees.refused.notYourLobby"),
    seated && leaveButton(t, number),
  ],
  "not-your-melee": (t) => [t("melees.refused.notYours"), go(t, "melee")],
  "melee-over": (t) => [t("melees.refused.over"), go(t, "melee")],
  "dropped-out": (t) => [t("melees.refused.droppedOut"), go(t, "play")],
  "nobody-to-choose-for": (t) => t("melees.refused.fallen"),
  "not-a-target": (t) => t("melees.refused.notATarget"),
};
