/** `/admin audit`: what admins did, and the kills that look like feeding. */

import { button, card, DIVIDER, type Message, menu, row } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { reasonText } from "../../../core/chat/views/bars.js";
import { bold, plainName } from "../../../core/chat/views/names.js";
import { go } from "../../../core/chat/views/navigation.js";
import {
  bullets,
  clipped,
  code,
  dateText,
  dotted,
  heading,
  lines,
  small,
  spanText,
  when,
} from "../../../core/chat/views/text.js";
import type { NamedAction } from "../../../core/people/audit.js";
import { SETTING_KEYS, settingName } from "../../../core/settings/table.js";
import { deliveryProblemText, valueText } from "../../../core/settings/views.js";
import { type Suspicion, WATCHED_MS } from "../audit.js";
import { adminAudit, adminPair } from "../controls.js";

const VALUE_LIMIT = 120;

function actionText(t: Translator, entry: NamedAction): string {
  const { act, subjectDiscordId } = entry;
  const nameOf = (name: string | null = null): string => bold(t, name);
  const [actor, subject, other] = [nameOf(entry.actor), nameOf(entry.subject), nameOf(entry.other)];
  switch (act.kind) {
    case "link":
      return t("moderation.did.link", { actor, subject, other });
    case "bar":
      return dotted(
        act.untilMs === undefined
          ? t("moderation.did.bar", { actor, subject })
          : t("bars.didUntil", { actor, subject, date: dateText(act.untilMs) }),
        reasonText(t, entry.reason),
      );
    case "unlink":
    case "unbar":
      return t(`moderation.did.${act.kind}`, { actor, subject });
    case "rename":
      return subjectDiscordId
        ? t("moderation.did.renameUser", { actor, subject, user: `<@${subjectDiscordId}>` })
        : t("moderation.did.rename", { actor, subject });
    case "end-duel":
      return t("moderation.did.endDuel", { actor, subject, number: act.number });
    case "remove":
    case "readmit":
      return t(`moderation.did.${act.kind}`, { actor, subject, number: act.number });
    case "end-season":
      return t("moderation.did.endSeason", { actor, number: act.number });
    case "void": {
      const facts = { actor, subject, kills: act.kills, honor: act.honor };
      return dotted(
        entry.other === undefined
          ? t("moderation.did.void", facts)
          : t("moderation.did.voidPair", { ...facts, other }),
        act.ratedWins ? t("moderation.did.unrate", { count: act.ratedWins }) : undefined,
      );
    }
    case "setting": {
      const [before, after] = [clipped(act.before, VALUE_LIMIT), clipped(act.after, VALUE_LIMIT)];
      return t("moderation.did.set", { actor, name: code(act.name), before, after });
    }
    case "setting-change": {
      const key = SETTING_KEYS.find((each) => each === act.key);
      const shown = (value: typeof act.before): string =>
        key ? valueText(t, key, value) : code(String(value));
      const name = code(key ? settingName(key) : act.key);
      const [before, after] = [shown(act.before), shown(act.after)];
      return t("moderation.did.set", { actor, name, before, after });
    }
    case "role-failed":
    case "announce-failed":
    case "daily-failed":
      return `⚠️ ${deliveryProblemText(t, act)}`;
  }
}

function pairText(t: Translator, pair: Suspicion): string {
  const names = { killer: bold(t, pair.killer), victim: bold(t, pair.victim) };
  return pair.kind === "thrown"
    ? t("moderation.thrownPair", { ...names, thrown: pair.thrown, losses: pair.wins })
    : t("moderation.throwawayPair", { ...names, kills: pair.kills });
}

/** The most entries of each list that a page can hold. */
export const AUDIT_LINES = 8;

/** A phone's screen has room for this many wrapped lines, between the two lists. */
const PAGE = { lines: 18, width: 36 };

function heightOf(entries: readonly string[]): number {
  return entries.reduce((sum, entry) => sum + Math.ceil(entry.length / PAGE.width), 0);
}

/** As many as fit, and always the first, so that paging moves on. */
function fitting(entries: readonly string[], room: number): string[] {
  return entries
    .slice(0, AUDIT_LINES)
    .filter((_, index) => index === 0 || heightOf(entries.slice(0, index + 1)) <= room);
}

/** Next pages both lists at once. `from` is how many entries of each came before this page. */
export function auditMessage(
  t: Translator,
  { actions, pairs }: { actions: NamedAction[]; pairs: Suspicion[] },
  from: readonly [number, number],
): Message {
  const everyAction = actions.map((entry) => dotted(actionText(t, entry), when(entry.atMs)));
  const everyPair = pairs.map((pair) => pairText(t, pair));
  const shownActions = fitting(
    everyAction,
    PAGE.lines - heightOf(fitting(everyPair, PAGE.lines / 2)),
  );
  const shownPairs = fitting(everyPair, PAGE.lines - heightOf(shownActions));
  const first = from[0] + from[1] === 0;
  const none = t(first ? "moderation.none" : "moderation.noMore");
  const more = actions.length > shownActions.length || pairs.length > shownPairs.length;
  const next = { actions: from[0] + shownActions.length, pairs: from[1] + shownPairs.length };
  return card(
    "screen",
    lines(heading(t("moderation.actions")), bullets(...shownActions) || none),
    DIVIDER,
    lines(
      heading(t("moderation.feeding")),
      bullets(...shownPairs) || none,
      small(t("moderation.feedingHint", { span: spanText(t, WATCHED_MS) })),
    ),
    menu(
      t("moderation.pickPair"),
      adminPair.picking(),
      pairs.slice(0, shownPairs.length).map(({ killer, victim, keys }) => ({
        label: `${plainName(t, killer)} → ${plainName(t, victim)}`,
        value: keys.join(":"),
      })),
    ),
    row(
      !first && button(t("moderation.first"), adminAudit({ actions: 0, pairs: 0 })),
      more && button(t("common.next"), adminAudit(next)),
      go(t, "home"),
    ),
  );
}
