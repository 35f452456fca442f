import {
  type Button,
  button,
  card,
  DIVIDER,
  type Message,
  note,
  row,
  rows,
  section,
} from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { pvpOff, pvpOn } from "../../core/chat/shared-controls.js";
import { bold } from "../../core/chat/views/names.js";
import { go } from "../../core/chat/views/navigation.js";
import { buttonLines } from "../../core/chat/views/pages.js";
import {
  bullets,
  dotted,
  heading,
  type Line,
  lines,
  small,
  waitText,
  when,
} from "../../core/chat/views/text.js";
import type { ServerFacts } from "../../core/context.js";
import type { Worded } from "../../core/feature.js";
import { armorText, weaponText } from "../../core/gear/views/figures.js";
import { seasonTally } from "../../core/honor/standings.js";
import { hasOptedOut } from "../../core/people/locks.js";
import type { Member } from "../../core/store/queries/people.js";
import { healthText, heroTitle } from "../characters/views/sheet.js";
import { playBars } from "./controls.js";
import type { Home, News } from "./home.js";

/** A crowded screen, such as one with the list of classes, names only one. */
const ATTACKERS_NAMED = 3;

function newsText(t: Translator, { attackers, honor, missed }: News, mostNamed: number): Line {
  const named = attackers.slice(0, mostNamed).map(({ name, kills, deaths }) => {
    const values = { name: bold(t, name), kills, deaths };
    if (kills === 0) return t(deaths > 0 ? "play.news.beaten" : "play.news.attacked", values);
    return t(deaths > 0 ? "play.news.traded" : "play.news.killed", values);
  });
  const items = bullets(
    ...missed.map((line) => line(t)),
    ...named,
    attackers.length > named.length &&
      t("play.news.others", { count: attackers.length - named.length }),
    honor > 0 && t("play.news.earned", { honor }),
  );
  const fell = attackers.some(({ kills }) => kills > 0);
  return items && lines(t("play.news.heading"), items, small(fell && t("play.news.lostNothing")));
}

/** `done` is what the last press did. */
export function homeMessage(
  t: Translator,
  serverFacts: ServerFacts,
  facts: Home,
  done?: string,
): Message {
  const { hero, rank, news, notices, toDo, crowded, goals, fightButtons, lookButtons } = facts;
  const { character, fighter, sheet } = hero;
  const { honor } = seasonTally(serverFacts, character);
  const buttons = [...[...fightButtons, ...lookButtons].map((each) => each(t)), go(t, "options")];
  const steps = toDo.flatMap((blocks) => blocks(t));
  return card(
    "screen",
    done,
    lines(
      heroTitle(t, hero),
      healthText(t, hero),
      small(!crowded && dotted(weaponText(t, fighter, sheet), armorText(t, fighter, sheet))),
      dotted(
        t("play.purse", { gold: character.gold, honor }),
        rank !== undefined && t("play.rank", { rank }),
      ),
      small(...goals.map((goal) => goal(t))),
    ),
    news && (newsText(t, news, crowded ? 1 : ATTACKERS_NAMED) || undefined),
    ...notices.map((notice) => notice(t)),
    steps.length > 0 && DIVIDER,
    ...steps,
    DIVIDER,
    ...buttonLines(buttons).flatMap((line) => rows(line)),
  );
}

interface Options {
  member: Member;
  mayChooseClass: boolean;
  isAdmin: boolean;
  /** What the features add. */
  buttons: Worded<Button>[];
}

/** All that the home screen has no room for. */
export function moreMessage(
  t: Translator,
  serverFacts: ServerFacts,
  { member, mayChooseClass, isAdmin, buttons }: Options,
): Message {
  const { hidesBars, optOutAtMs } = member;
  return card(
    "screen",
    heading(t("common.go.options")),
    row(go(t, "sheet"), go(t, "shop"), go(t, "characters"), mayChooseClass && go(t, "class")),
    row(go(t, "retrain"), go(t, "enchant"), go(t, "styles")),
    row(go(t, "odds"), go(t, "log"), go(t, "replays"), go(t, "help")),
    DIVIDER,
    section(
      pvpText(t, serverFacts, member),
      optOutAtMs === null
        ? button(t("play.stopAttacks"), pvpOff())
        : button(t("refusals.optIn"), pvpOn()),
    ),
    section(
      t(hidesBars ? "play.barsOff" : "play.barsOn"),
      button(t(hidesBars ? "play.showBars" : "play.hideBars"), playBars({ shown: hidesBars })),
    ),
    ...rows([
      ...buttons.map((each) => each(t)),
      go(t, "privacy"),
      ...(isAdmin ? [go(t, "settings")] : []),
      go(t, "home"),
    ]),
  );
}

function pvpText(t: Translator, serverFacts: ServerFacts, member: Member): string {
  if (member.optOutAtMs === null) return t("play.pvpOn");
  if (hasOptedOut(serverFacts, member)) return t("play.pvpOff");
  return t("play.pvpGoingOff", { wait: waitText(t, member.optOutAtMs - serverFacts.nowMs) });
}

/** `againAtMs` is given if the member could not opt in again until then. */
export function pvpMessage(
  t: Translator,
  serverFacts: ServerFacts,
  member: Member,
  againAtMs: number | undefined,
): Message {
  const out = member.optOutAtMs !== null;
  return note(
    lines(
      pvpText(t, serverFacts, member),
      out && againAtMs !== undefined && t("refusals.optedInToday", { when: when(againAtMs) }),
    ),
    row(out && againAtMs === undefined && button(t("refusals.optIn"), pvpOn()), go(t, "home")),
  );
}
