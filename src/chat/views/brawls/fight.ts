import type { Fight } from "../../../game/brawls/attack.js";
import type { Hero } from "../../../game/people/hero.js";
import type { Situation } from "../../../game/scene.js";
import { foeOf, type Pair, type Seat } from "../../../rules/fighter.js";
import { spellRefusal } from "../../../rules/magic/refusal.js";
import { trace } from "../../../rules/trace.js";
import { button, row } from "../../old/buttons.js";
import type { Message, Row } from "../../old/command.js";
import { aroundTrace, bold, hpLine, lines, plainPair, waitText, when } from "../../old/text.js";
import { awardText } from "../honor/award.js";
import { conditionText } from "./condition.js";
import { damageBy, deedText } from "./deeds.js";

function headline({ rounds, events, award }: Fight, names: Pair<string | null>): string {
  if (award) return `💀 ${bold(names[award.by])} kills ${bold(names[foeOf(award.by)])}!`;
  if (rounds === 1) return `⚔️ ${events.map((event) => deedText(event, names)).join(" ")}`;
  const dealt = (seat: Seat): string => `${bold(names[seat])} deals ${damageBy(seat, events)}`;
  return `⚔️ ${rounds} rounds: ${dealt(0)}, ${dealt(1)}.`;
}

function statusLine({ nowMs }: Situation, hero: Hero, name: string | null): string {
  const { character, condition, fighter } = hero;
  const line = hpLine(name, condition.hp, fighter.maxHp);
  if (condition.hp > 0) return line + conditionText(hero);
  const backAtMs = character.respawnAtMs ?? nowMs;
  return `${line} · ${backAtMs > nowMs ? `respawns ${when(backAtMs)}` : "respawns at once"}`;
}

function buttons({ heroes, award, spell, firstEntry }: Fight): Row[] {
  const pair = heroes.map(({ character }) => character.id);
  const why = button("Why?", ["why", "open", firstEntry]);
  // After a kill the next fight gets a message of its own, so that the award stays in view.
  if (award) return row(button("Fight again", ["attack", "anew", ...pair], "Primary"), why);
  const castable = spell && !spellRefusal(heroes[0], spell) ? spell : undefined;
  return row(
    castable && button("Cast again", ["attack", "again", ...pair, castable], "Success"),
    button("Attack again", ["attack", "again", ...pair], "Primary"),
    button("Fight on", ["attack", "on", ...pair], "Danger"),
    why,
  );
}

export function fightMessage(situation: Situation, fight: Fight): Message {
  const { heroes, events, award, protectedMs } = fight;
  const names: Pair<string | null> = [heroes[0].character.name, heroes[1].character.name];
  const inTrace = plainPair(names);
  const below = lines(
    statusLine(situation, heroes[0], names[0]),
    statusLine(situation, heroes[1], names[1]),
    award && awardText(award, names, situation.settings, situation.nowMs),
    !award &&
      protectedMs > 0 &&
      `-# ${bold(names[1])} has just respawned and is worth nothing yet: spawn protection lasts ${waitText(protectedMs)} more.`,
  );
  const traces = events.map((event) => trace(event, inTrace));
  return { content: aroundTrace(headline(fight, names), traces, below), rows: buttons(fight) };
}
