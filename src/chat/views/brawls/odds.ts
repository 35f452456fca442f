import type { Forecast, Prospect } from "../../../game/brawls/odds.js";
import { isAway } from "../../../game/people/hero.js";
import type { Situation } from "../../../game/scene.js";
import { spanText } from "../../../game/time.js";
import { foeOf, type Seat } from "../../../rules/fighter.js";
import { ITEMS, itemLabel } from "../../../rules/items.js";
import { armorStopsCasting } from "../../../rules/magic/refusal.js";
import { spellSlots } from "../../../rules/magic/spells.js";
import { RULESETS } from "../../../rules/rulesets/index.js";
import { ENGLISH } from "../../language.js";
import { button, row, SHARE } from "../../old/buttons.js";
import type { Message } from "../../old/command.js";
import { bar, bold, counted, lines } from "../../old/text.js";
import { zeroReason } from "../honor/award.js";
import { refusalText } from "../refusals.js";

/** Never rounds a chance to a certainty. */
function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  if (rounded === 0) return "under 1%";
  return rounded === 100 ? "over 99%" : `${rounded}%`;
}

function winText({ wins, prospects, stalemate }: Forecast, seat: Seat): string {
  const harmless = (side: Seat): boolean =>
    wins[side] === 0 && prospects[side].damagePerSwing === 0;
  if (harmless(seat)) return "0%";
  return harmless(foeOf(seat)) && stalemate === 0 ? "100%" : percent(wins[seat]);
}

function swingText({ weapon, need, hit, damagePerHit, damagePerSwing }: Prospect): string {
  if (hit === 0) return `⚔️ ${weapon}: needs ${need}, and cannot hit`;
  const damage = `${damagePerHit.toFixed(1)} a hit, ${damagePerSwing.toFixed(1)} a swing`;
  return `⚔️ ${weapon}: needs ${need}, hits ${Math.round(100 * hit)}%\n🩸 ${damage}`;
}

function sideText(forecast: Forecast, seat: Seat): string {
  const prospect = forecast.prospects[seat];
  const { character, condition, fighter } = prospect.hero;
  const { honor, facts, limitMs } = prospect.worth;
  const victim = forecast.prospects[foeOf(seat)].hero.character.name;
  return lines(
    `${bar(forecast.wins[seat], 1)} ${bold(character.name)} wins **${winText(forecast, seat)}**`,
    `❤️ ${condition.hp}/${fighter.maxHp} hp`,
    swingText(prospect),
    honor > 0
      ? `🏆 +${honor} ⚜ for the kill`
      : `🏆 +0 ⚜ for the kill: ${zeroReason(ENGLISH, facts, victim, limitMs)}`,
  );
}

function adviceText(forecast: Forecast): string {
  const { advice, prospects } = forecast;
  const name = bold(prospects[0].hero.character.name);
  if (!advice) return `💡 Nothing that ${name} owns or can afford would help.`;
  const { offer, win } = advice;
  const item = `**${itemLabel(offer)}**`;
  const step = {
    buy: `${item}, for ${offer.costGp} gp`,
    owned: `the ${item} already in the pack`,
    repair: `\`/repair\` of the ${item}, for ${offer.costGp} gp`,
  };
  return `💡 Best for ${name}: ${step[offer.how]}. ${winText(forecast, 0)} → **${percent(win)}**`;
}

function notes(
  situation: Situation,
  { prospects, advice, stalemate, obstacle }: Forecast,
): string[] {
  const { settings } = situation;
  const heroes = prospects.map(({ hero }) => hero);
  const { hero: foe } = prospects[1];
  const armed = heroes.some(({ fighter }) => fighter.weapon.kind === "gun");
  const wears = RULESETS[settings.ruleset].soaks && settings.armorWear && foe.gear.armor;
  return [
    obstacle && refusalText(ENGLISH, obstacle),
    stalemate > 0 &&
      stalemate < 1 &&
      `The chance that neither can finish it is ${percent(stalemate)}.`,
    ...heroes.map(
      ({ health, character }) =>
        health.hp === 0 && `This is for when ${bold(character.name)} has respawned.`,
    ),
    !settings.riposte && "Nobody swings back here, so this takes it that the two attack in turn.",
    heroes.some(({ fighter, condition }) => spellSlots(fighter) > 0 || condition.magic) &&
      "Spells are left out, whether cast already or still to come.",
    advice &&
      ITEMS[advice.offer.name].slot === "armor" &&
      armorStopsCasting({ ...prospects[0].hero.fighter, armor: "plate" }) &&
      "A mage cannot cast in armor.",
    (armed || (advice && ITEMS[advice.offer.name].gun)) &&
      `For reloading, a round is taken to last the cooldown: ${spanText(settings.cooldownMs)}.`,
    isAway(situation, foe.member) &&
      (wears || foe.fighter.weapon.kind === "gun") &&
      `This counts wear and fouling, but ${bold(foe.character.name)} keeps none while away.`,
  ].flatMap((note) => (note ? `-# ${note}` : []));
}

function lengthText({ stalemate, rounds }: Forecast): string {
  if (stalemate === 1) return ", neither can hurt the other.";
  const length = stalemate > 0 ? "" : `, in about ${counted(Math.round(rounds), "round")}`;
  return ` and they fight to the finish${length}:`;
}

export function oddsMessage(situation: Situation, forecast: Forecast): Message {
  const [attacker, defender] = forecast.prospects.map(({ hero }) => bold(hero.character.name));
  const offer = forecast.advice?.offer;
  const parts = [
    `🎲 If ${attacker} attacks ${defender}${lengthText(forecast)}`,
    sideText(forecast, 0),
    sideText(forecast, 1),
    lines(adviceText(forecast), ...notes(situation, forecast)),
  ];
  const equip =
    offer &&
    offer.how !== "repair" &&
    button(`Equip ${itemLabel(offer)}`, ["equip", "item", `${offer.name} +${offer.plus}`]);
  return { content: parts.join("\n\n"), rows: row(SHARE, equip) };
}
