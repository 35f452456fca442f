/** A melee before it begins. */

import {
  type Button,
  button,
  card,
  type Message,
  menu,
  note,
  row,
} from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { meleePick } from "../../../core/chat/shared-controls.js";
import { bold, levelAndClass } from "../../../core/chat/views/names.js";
import { classMenu, go, rulesButton } from "../../../core/chat/views/navigation.js";
import { bullets, dotted, heading, lines, small, spanText } from "../../../core/chat/views/text.js";
import { type MessagePlace, whereText } from "../../../core/matches/views/links.js";
import { sealText } from "../../../core/matches/views/words.js";
import { bySeat } from "../../../rules/duel/state.js";
import { MELEE_SIZES } from "../../../rules/melee/setup.js";
import { monsterOptions } from "../../spars/monster-picker.js";
import { meleeCancel, meleeJoin, meleeLeave, meleeOpen } from "../controls.js";
import type { LobbyFacts } from "../lobbies.js";
import { LOBBY_LASTS_MS } from "../lobbies.js";
import { sideName } from "./story.js";

export function joinButton(t: Translator, number: number): Button {
  return button(t("melees.join"), meleeJoin({ number }), "Success");
}

export function leaveButton(t: Translator, number: number): Button {
  return button(t("melees.leave"), meleeLeave({ number }));
}

export function lobbyMessage(t: Translator, facts: LobbyFacts): Message {
  const { number, status, size, monster, expiresAtMs, seated, seatsLeft, elsewhere } = facts;
  const again = meleeOpen({ size, monster });
  if (expiresAtMs === null) {
    return card(
      "over",
      t(status === "expired" ? "melees.expired" : "melees.cancelled", { number }),
      row(button(t("melees.openAnother"), again)),
    );
  }
  const sides = bySeat((side) => button(sideName(t, side), meleeJoin({ number, side })));
  return card(
    monster ? "practice" : "friendly",
    lines(
      monster
        ? t("melees.lobby.party", { number, size, monster: bold(t, { monster, foe: null }) })
        : t("melees.lobby.teams", { number, size }),
      bullets(
        ...seated.map(({ character, side }) =>
          dotted(
            bold(t, character.name),
            levelAndClass(t, character),
            side !== null && sideName(t, side),
          ),
        ),
      ),
      t("melees.lobby.seatsLeft", { count: seatsLeft }),
      elsewhere &&
        t("melees.lobby.elsewhere", {
          number: elsewhere.number,
          channel: `<#${elsewhere.channelId}>`,
        }),
      small(
        t(monster ? "melees.lobby.partyStakes" : "melees.lobby.teamsStakes"),
        t("melees.lobby.lasts", { span: spanText(t, LOBBY_LASTS_MS) }),
        sealText(t, facts.commitment),
      ),
    ),
    row(
      joinButton(t, number),
      leaveButton(t, number),
      button(t("common.cancel"), meleeCancel({ number })),
    ),
    !monster && row(...sides),
    facts.offersClass && classMenu(t),
  );
}

/** For one who has joined from somewhere other than the lobby's own message. */
export function seatedMessage(t: Translator, place: MessagePlace, begun: boolean): Message {
  const where = whereText(t, place, t("melees.goToIt"));
  return note(`${t(begun ? "melees.begun" : "melees.seated")} ${where}`, row(go(t, "home")));
}

/** A new message, since an edit notifies nobody. */
export function summonsMessage(t: Translator, place: MessagePlace, pings: string[]): Message {
  const news = t("melees.summons", { players: t.list(pings.map((id) => `<@${id}>`)) });
  return { blocks: [`${news} ${whereText(t, place, t("melees.goToIt"))}`], pings };
}

/** `/melee` by taps. */
export function meleePicker(t: Translator, size: number, level: number): Message {
  const others = MELEE_SIZES.filter((other) => other !== size).map((other) =>
    button(t("melees.resize", { size: other }), meleePick({ size: other })),
  );
  return card(
    "friendly",
    lines(heading(t("common.go.melee")), t("melees.about", { size })),
    row(button(t("melees.findPlayers"), meleeOpen({ size }), "Primary"), ...others),
    menu(t("melees.pickMonster"), meleeOpen.picking({ size }), monsterOptions(t, level)),
    row(rulesButton(t("common.go.rules"), "team fights"), go(t, "home")),
  );
}
