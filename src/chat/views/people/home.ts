import { hasOptedOut } from "../../../game/brawls/locks.js";
import type { WaitingChallenge } from "../../../game/gear/kits.js";
import { seasonTally } from "../../../game/honor/standings.js";
import { DEFAULT_FORMAT } from "../../../game/matches/formats/index.js";
import type { Home, NextStep } from "../../../game/people/home.js";
import type { News } from "../../../game/people/news.js";
import { waitingChoice } from "../../../game/people/techniques.js";
import type { Situation } from "../../../game/scene.js";
import type { ShadeNews } from "../../../game/shades/news.js";
import type { Character } from "../../../store/queries/characters.js";
import type { Member } from "../../../store/queries/members.js";
import type { Block, Message } from "../../blocks.js";
import { card, DIVIDER, section } from "../../blocks.js";
import { button, row, rows } from "../../controls.js";
import type { Translator } from "../../language.js";
import { armorText, weaponText } from "../gear/figures.js";
import { goalText } from "../gear/goals.js";
import { bold } from "../names.js";
import { go } from "../navigation.js";
import { habitsButton } from "../shades/habits.js";
import type { Line } from "../text.js";
import { bullets, dotted, heading, lines, small } from "../text.js";
import { waitText } from "../time.js";
import { readyButton } from "../tournaments/buttons.js";
import { classButtons, classPitches } from "./classes.js";
import { healthText, heroTitle } from "./sheet.js";
import { choiceBlocks } from "./techniques.js";

/** The list of classes leaves room for only one. */
const ATTACKERS_NAMED = 3;

function newsText(t: Translator, { attackers, honor, season }: News, mostNamed: number): Line {
  const named = attackers.slice(0, mostNamed).map(({ name, kills, deaths }) => {
    const values = { name: bold(t, name), kills, deaths };
    if (kills === 0) return t(deaths > 0 ? "play.news.beaten" : "play.news.attacked", values);
    return t(deaths > 0 ? "play.news.traded" : "play.news.killed", values);
  });
  const items = bullets(
    season &&
      (season.season.championId === null
        ? t("play.news.seasonOver", { season: season.season.number })
        : t("play.news.seasonWon", { season: season.season.number, name: bold(t, season.name) })),
    ...named,
    attackers.length > named.length &&
      t("play.news.others", { count: attackers.length - named.length }),
    honor > 0 && t("play.news.earned", { honor }),
  );
  const fell = attackers.some(({ kills }) => kills > 0);
  return items && lines(t("play.news.heading"), items, small(fell && t("play.news.lostNothing")));
}

/** The list of classes leaves no room for the button, which is also under More. */
function shadeNewsBlock(t: Translator, { wins, losses }: ShadeNews, next: NextStep): Block {
  const text = small(t("shades.news", { wins, losses }));
  return next === "class" ? text : section(text, habitsButton(t));
}

function challengeBlocks(t: Translator, { number, challenger }: WaitingChallenge): Block[] {
  return [
    t("play.challenged", { name: bold(t, challenger.name) }),
    row(
      button(t("matches.accept"), ["duel", "accept", number], "Success"),
      button(t("matches.decline"), ["duel", "decline", number], "Danger"),
    ),
  ];
}

function nextBlocks(t: Translator, next: NextStep, character: Character): Block[] {
  const choice = next === "technique" && waitingChoice(character);
  if (choice) return choiceBlocks(t, character, choice);
  const advice = t(`play.next.${next}`);
  switch (next) {
    case "barred":
      return [advice];
    case "class":
      return [lines(advice, small(...classPitches(t))), ...rows(classButtons(t), 2)];
    case "kit":
      return [advice, row(go(t, "kit", "Success"))];
    case "resume":
      return [advice, row(button(t("refusals.showDuel"), ["duel", "show"], "Success"))];
    case "resume spar":
      return [advice, row(button(t("play.resumeSpar"), ["spar", "resume"], "Success"))];
    case "no light weapon":
    case "no blunt weapon":
      return [advice, row(go(t, "shop", "Success"))];
    case "daily":
      return [advice, row(button(t("daily.begin"), ["daily", "open", "next"], "Success"))];
    case "resume daily":
      return [advice, row(button(t("daily.resume"), ["daily", "resume"], "Success"))];
    case "first spar":
    case "spar":
      return [advice, row(button(t("matches.fairFight"), ["spar", "fair"], "Success"))];
    default:
      return [
        advice,
        row(button(t("play.findRival"), ["duel", "pick", DEFAULT_FORMAT], "Success")),
      ];
  }
}

/** A clock that is running leaves no room for advice. */
function toDoBlocks(t: Translator, { hero, pairingId, challenge, next }: Home): Block[] {
  if (pairingId) return [t("tournaments.refused.called"), row(readyButton(t, pairingId))];
  const advises = !challenge || next === "class" || next === "kit";
  return [
    ...(challenge ? challengeBlocks(t, challenge) : []),
    ...(advises ? nextBlocks(t, next, hero.character) : []),
  ];
}

/** `done` is what the last press did. */
export function homeMessage(
  t: Translator,
  situation: Situation,
  facts: Home,
  done?: string,
): Message {
  const { hero, rank, news, shadeNews, next, goal, dailyWaits } = facts;
  const { character, fighter } = hero;
  const { honor } = seasonTally(situation, character);
  return card(
    "screen",
    done,
    lines(
      heroTitle(t, hero),
      healthText(t, hero),
      small(dotted(weaponText(t, fighter), armorText(t, fighter))),
      dotted(
        t("play.purse", { gold: character.gold, honor }),
        rank !== undefined && t("play.rank", { rank }),
      ),
      small(goal && goalText(t, goal, character)),
    ),
    news && (newsText(t, news, next === "class" ? 1 : ATTACKERS_NAMED) || undefined),
    shadeNews && shadeNewsBlock(t, shadeNews, next),
    DIVIDER,
    ...toDoBlocks(t, facts),
    DIVIDER,
    row(
      go(t, "duel", "Primary"),
      go(t, "spar", "Primary"),
      situation.settings.targets !== "duels-only" && go(t, "attack", "Primary"),
      go(t, "daily", dailyWaits ? "Success" : "Secondary"),
    ),
    row(go(t, "gear"), go(t, "board"), go(t, "rules"), go(t, "options")),
  );
}

export interface Options {
  member: Member;
  mayChooseClass: boolean;
  isAdmin: boolean;
}

/** All that the home screen has no room for. */
export function moreMessage(
  t: Translator,
  situation: Situation,
  { member, mayChooseClass, isAdmin }: Options,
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
      pvpText(t, situation, member),
      optOutAtMs === null
        ? button(t("play.stopAttacks"), ["pvp", "off"])
        : button(t("refusals.optIn"), ["pvp", "on"]),
    ),
    section(
      t(hidesBars ? "play.barsOff" : "play.barsOn"),
      button(t(hidesBars ? "play.showBars" : "play.hideBars"), [
        "play",
        "bars",
        hidesBars ? "on" : "off",
      ]),
    ),
    row(habitsButton(t), go(t, "privacy"), isAdmin && go(t, "settings"), go(t, "home")),
  );
}

export function pvpText(t: Translator, situation: Situation, member: Member): string {
  if (member.optOutAtMs === null) return t("play.pvpOn");
  if (hasOptedOut(situation, member)) return t("play.pvpOff");
  return t("play.pvpGoingOff", { wait: waitText(t, member.optOutAtMs - situation.nowMs) });
}
