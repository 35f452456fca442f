/** What a moderator's action did. */

import { type Button, button, type Message, note, row } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { barTerms } from "../../../core/chat/views/bars.js";
import { bold } from "../../../core/chat/views/names.js";
import { confirming, go } from "../../../core/chat/views/navigation.js";
import {
  type Named,
  quoted,
  type ReasonsOf,
  type Wordings,
} from "../../../core/chat/views/refusals.js";
import { lines, small, spanText, when } from "../../../core/chat/views/text.js";
import { BAR_LENGTHS_MS, type NewBar } from "../bars.js";
import { adminAudit, adminUnbar, adminVoid } from "../controls.js";
import type { Moderated } from "../moderation.js";
import type { Voided, Voiding } from "../voiding.js";

export function doneMessage(t: Translator, text: string, next?: Button | false): Message {
  const audit = button(t("moderation.audit"), adminAudit({ actions: 0, pairs: 0 }));
  return note(text, row(next, audit, go(t, "home")));
}

export function linkedMessage(
  t: Translator,
  first: Moderated,
  second: Moderated,
  users: number,
): Message {
  const names = { first: bold(t, first.name), second: bold(t, second.name) };
  return doneMessage(
    t,
    lines(t("moderation.linked", { ...names, users }), small(t("moderation.linkedMeans"))),
  );
}

export function unlinkedMessage(t: Translator, { name }: Moderated, untilMs: number): Message {
  return doneMessage(t, t("moderation.unlinked", { name: bold(t, name), when: when(untilMs) }));
}

export function barredMessage(t: Translator, user: Moderated, bar: NewBar): Message {
  return doneMessage(
    t,
    lines(
      t(bar.replaces ? "bars.replaced" : "moderation.barred", { name: bold(t, user.name) }),
      bar.lengthMs === null
        ? t("bars.endless")
        : t("bars.lasts", { length: spanText(t, bar.lengthMs) }),
      barTerms(t, bar),
    ),
    button(t("moderation.unbar"), adminUnbar({ key: user.member.id })),
  );
}

export function unbarredMessage(t: Translator, { name }: Moderated): Message {
  return doneMessage(t, t("moderation.unbarred", { name: bold(t, name) }));
}

export function renamedMessage(t: Translator, name: string): Message {
  const renamed = t("moderation.renamed", { name: bold(t, name) });
  return doneMessage(t, lines(renamed, small(t("moderation.renamedMeans"))));
}

const DUELS_NAMED = 10;

export function duelsEndedMessage(t: Translator, { name }: Moderated, numbers: number[]): Message {
  const duels = t.list(
    numbers.slice(0, DUELS_NAMED).map((number) => t("moderation.duelNumber", { number })),
  );
  return doneMessage(t, t("moderation.duelsEnded", { name: bold(t, name), duels }));
}

export function voidQuestion(
  t: Translator,
  voiding: Voiding | undefined,
  killer: Moderated,
  victim: Moderated | undefined,
): Message {
  if (!voiding)
    return doneMessage(t, t("moderation.nothingToVoid", { name: bold(t, killer.name) }));
  const { kills, honor, ratedWins, others } = voiding;
  const facts = { kills, honor, killer: bold(t, killer.name) };
  return note(
    lines(
      victim
        ? t("moderation.voidPairQuestion", { ...facts, victim: bold(t, victim.name) })
        : t("moderation.voidQuestion", facts),
      kills > 0 && t("moderation.voidTakes"),
      ratedWins > 0 && t("moderation.voidUnrates", { count: ratedWins }),
      ...others.map((line) => line(t)),
      t("moderation.final"),
    ),
    confirming(t, adminVoid({ killer: killer.member.id, victim: victim?.member.id })),
  );
}

export function voidedMessage(t: Translator, voided: Voided | "under way"): Message {
  if (voided === "under way") return doneMessage(t, t("moderation.beingVoided"));
  const { kills, honor, ratedWins: count, pending, others } = voided;
  return doneMessage(
    t,
    lines(
      kills > 0 && t("moderation.voided", { kills, honor }),
      count > 0 && t(pending ? "moderation.rerating" : "moderation.rerated", { count }),
      ...others.map((line) => line(t)),
      small(kills > 0 && t("moderation.ledgerKeeps")),
    ),
  );
}

export const MODERATION_REFUSALS = {
  "not-a-person": (t) => t("moderation.notAPerson"),
  "already-linked": (t) => t("moderation.alreadyLinked"),
  "not-linked": (t, { name }: Named) => t("moderation.notLinked", { name: bold(t, name) }),
  "bar-unchanged": (t, { name, barred }: { name: string | null; barred: boolean }) =>
    t(barred ? "moderation.alreadyBarred" : "moderation.notBarred", { name: bold(t, name) }),
  "bad-bar-length": (t, { typed }: { typed: string }) =>
    t("bars.badLength", {
      typed: quoted(t, typed),
      least: spanText(t, BAR_LENGTHS_MS.least),
      most: spanText(t, BAR_LENGTHS_MS.most),
    }),
  "not-duelling": (t, { name }: Named) => t("moderation.notDuelling", { name: bold(t, name) }),
  "being-voided": (t) => t("moderation.beingVoided"),
  "never-played": (t, { name }: Named) => t("moderation.neverPlayed", { name: bold(t, name) }),
} satisfies Wordings;

declare module "../../../core/refusals.js" {
  interface Reasons extends ReasonsOf<typeof MODERATION_REFUSALS> {}
}
