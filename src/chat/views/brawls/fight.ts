import type { Fight } from "../../../game/brawls/attack.js";
import type { Hero } from "../../../game/people/hero.js";
import type { FighterName } from "../../../game/people/names.js";
import type { Situation } from "../../../game/scene.js";
import { bySeat } from "../../../rules/duel/state.js";
import type { Pair, Seat } from "../../../rules/fighter.js";
import { foeOf } from "../../../rules/fighter.js";
import { spellRefusal } from "../../../rules/magic/refusal.js";
import { trace } from "../../../rules/trace.js";
import type { Block, Message } from "../../blocks.js";
import { card } from "../../blocks.js";
import { button, row } from "../../controls.js";
import type { Translator } from "../../language.js";
import { hitPoints } from "../bars.js";
import { awardText } from "../honor/award.js";
import { lootRow } from "../honor/spoils.js";
import { bold, plainPair, shortPair } from "../names.js";
import { traceBlock } from "../pages.js";
import type { Line } from "../text.js";
import { dotted, lines, small } from "../text.js";
import { waitText } from "../time.js";
import { conditionNotes } from "./condition.js";
import type { Cast } from "./deeds.js";
import { damageBy, deedLines } from "./deeds.js";
import { flavourText } from "./flavour.js";

/** The full names, which the rest of the message may shorten. */
function headline(t: Translator, { rounds, award }: Fight, names: Pair<FighterName>): string {
  if (award)
    return t("brawls.kills", {
      killer: bold(t, names[award.by]),
      victim: bold(t, names[foeOf(award.by)]),
    });
  return t("brawls.attacks", { attacker: bold(t, names[0]), defender: bold(t, names[1]), rounds });
}

function statusLines(
  t: Translator,
  { nowMs }: Situation,
  hero: Hero,
  name: FighterName,
  bars: boolean,
): string {
  const { character, condition, fighter } = hero;
  const waitMs = (character.respawnAtMs ?? nowMs) - nowMs;
  const back =
    waitMs > 0 ? t("brawls.respawns", { wait: waitText(t, waitMs) }) : t("brawls.respawnsAtOnce");
  return lines(
    `${hitPoints(condition.hp, fighter.maxHp, bars)} ${bold(t, name)}`,
    small(condition.hp > 0 ? dotted(...conditionNotes(t, hero)) : back),
  );
}

function controls(t: Translator, { heroes, award, spell, firstEntry, events }: Fight): Block[] {
  const pair = heroes.map(({ character }) => character.id);
  const why = button(t("common.why"), [
    "why",
    "fight",
    firstEntry,
    events.length + Number(award !== undefined),
  ]);
  // After a kill the next fight gets a message of its own, so that the award stays in view.
  if (award) {
    const again = button(t("brawls.fightAgain"), ["attack", "anew", ...pair], "Primary");
    return [lootRow(t, award.spoils), row(again, why)];
  }
  const castable = spell && !spellRefusal(heroes[0], spell) ? spell : undefined;
  return [
    row(
      castable && button(t("brawls.castAgain"), ["attack", "again", ...pair, castable], "Success"),
      button(t("brawls.attackAgain"), ["attack", "again", ...pair], "Primary"),
      button(t("brawls.fightOn"), ["attack", "on", ...pair], "Danger"),
      why,
    ),
  ];
}

/** One round is told blow by blow, and several as a sum. The blow that kills is always told. */
function story(t: Translator, { rounds, events, lastRound, award }: Fight, cast: Cast): Line {
  if (award) return deedLines(t, lastRound, cast).at(-1);
  if (rounds === 1) return lines(...deedLines(t, events, cast));
  const dealt = (seat: Seat): string =>
    t("brawls.deals", { name: bold(t, cast.names[seat]), damage: damageBy(seat, events) });
  return lines(dealt(0), dealt(1));
}

export function fightMessage(t: Translator, situation: Situation, fight: Fight): Message {
  const { settings, nowMs } = situation;
  const { heroes, events, lastRound, award, protectedMs, firstEntry } = fight;
  const whole = bySeat((seat) => heroes[seat].character.name);
  const names = shortPair(t, whole);
  const fighters = bySeat((seat) => heroes[seat].fighter);
  const classes = bySeat((seat) => heroes[seat].character.className);
  const bars = !heroes.some(({ member }) => member.hidesBars);
  const inTrace = plainPair(t, whole);
  const traced = settings.detail === "full" ? events : lastRound;
  return card(
    award ? "victory" : "brawl",
    lines(
      headline(t, fight, award ? names : whole),
      story(t, fight, { names, fighters }),
      small(flavourText(t, lastRound, fighters, classes, firstEntry)),
      traceBlock(
        t,
        traced.map((event) => trace(event, inTrace)),
      ),
      ...bySeat((seat) => statusLines(t, situation, heroes[seat], names[seat], bars)),
      award && awardText(t, award, names, settings, nowMs),
      !award &&
        protectedMs > 0 &&
        small(t("brawls.protected", { name: bold(t, names[1]), wait: waitText(t, protectedMs) })),
    ),
    ...controls(t, fight),
  );
}
