/** A pairing's message, until it becomes its duel's. */

import type { Message } from "../../../core/chat/blocks.js";
import { card, row } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { bannerText, bold } from "../../../core/chat/views/names.js";
import { dotted, lines, small, spanText, when } from "../../../core/chat/views/text.js";
import { bySeat } from "../../../rules/duel/state.js";
import { foeOf } from "../../../rules/fighter.js";
import { scoutingText } from "../../shades/views/tells.js";
import type { PairingFacts } from "../facts.js";
import { isCurrent } from "../field.js";
import { TOURNAMENT_FORMATS } from "../formats.js";
import { READY_WITHIN_MS } from "../pairings.js";
import {
  joinButton,
  leaveButton,
  readyButton,
  roundName,
  showButton,
  tournamentTitle,
} from "./labels.js";

function titleLine(t: Translator, { tournament, tie }: PairingFacts): string {
  const [firstWins, secondWins] = tie?.wins ?? [0, 0];
  return small(
    dotted(
      tournamentTitle(t, tournament),
      tie && roundName(t, tie.inRound),
      firstWins + secondWins > 0 && t("tournaments.score", { firstWins, secondWins }),
    ),
  );
}

function closedPairing(t: Translator, facts: PairingFacts): Message {
  const { pairing, tournament, sides } = facts;
  const names = bySeat((seat) => bold(t, sides[seat].name));
  const both = { first: names[0], second: names[1] };
  const { result, winner } = pairing;
  if (result !== "walkover")
    return card("over", lines(titleLine(t, facts), t("tournaments.pairingOff", both)));
  const paused =
    isCurrent(tournament) &&
    TOURNAMENT_FORMATS[tournament.format].canRejoin &&
    sides.some(({ status }) => status === "away");
  return card(
    "over",
    lines(
      titleLine(t, facts),
      winner === null
        ? t("tournaments.bothAbsent", both)
        : t("tournaments.walkover", { winner: names[winner], loser: names[foeOf(winner)] }),
      small(paused && t("tournaments.rejoin")),
    ),
    row(paused && joinButton(t, tournament), showButton(t, tournament.number)),
  );
}

export function pairingMessage(t: Translator, facts: PairingFacts): Message {
  const { pairing, tournament, sides } = facts;
  const { id, result, firstReady, secondReady, shown, checking, deadlineAtMs } = pairing;
  if (result !== null) return closedPairing(t, facts);
  const [first, second] = bySeat((seat) => `<@${sides[seat].discordId}>`);
  const ready = firstReady ? 0 : 1;
  const message = card(
    "ranked",
    lines(
      titleLine(t, facts),
      t("tournaments.pairing", { first, second }),
      small(facts.teams.map(bannerText).join(" ⚔️ ")),
      (firstReady || secondReady) && shown && !checking
        ? t("tournaments.oneReady", {
            ready: bold(t, sides[ready].name),
            other: bold(t, sides[foeOf(ready)].name),
            when: when(deadlineAtMs ?? 0),
          })
        : t("tournaments.pressReady", { span: spanText(t, READY_WITHIN_MS) }),
      facts.scouting && scoutingText(t, facts.scouting, [sides[0].name, sides[1].name]),
    ),
    row(readyButton(t, id), leaveButton(t, tournament)),
  );
  return shown ? message : { ...message, pings: sides.flatMap(({ discordId }) => discordId ?? []) };
}
