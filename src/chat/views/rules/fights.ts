import { FIGHT_ON_ROUNDS } from "../../../game/brawls/attack.js";
import { capitalized } from "../../../game/people/names.js";
import { spanText } from "../../../game/time.js";
import { MONSTER_NAMES, MONSTERS } from "../../../rules/duel/monsters.js";
import { DUEL_LIMITS, POTIONS_PER_DUEL } from "../../../rules/duel/setup.js";
import { STANCE_SUMMARIES, STANCES } from "../../../rules/duel/stances.js";
import { HEALING_STARTS_MS, WHOLE_AFTER_MS } from "../../../rules/health.js";
import { BYSTANDER_CAP, GAP_LIMIT, HONOR_PER_LEVEL, honorFor } from "../../../rules/honor.js";
import { INITIATIVE_NAMES, INITIATIVES } from "../../../rules/initiative/index.js";
import { lines, listed } from "../../old/text.js";
import { bullets, type Reader, table } from "./page.js";

const TARGETS: Record<Reader["settings"]["targets"], string> = {
  anyone: "`/attack` anyone in the server who has not opted out with `/pvp off`.",
  players: "`/attack` anyone who has played and has not opted out with `/pvp off`.",
  "duels-only": "**This server allows only duels,** so `/attack` is refused.",
};

export function combatPage({ settings }: Reader): string {
  const { targets, riposte, cooldownMs, respawnMs, combatLockMs } = settings;
  return lines(
    "### Open combat",
    bullets(
      TARGETS[targets],
      riposte
        ? "You swing first. A defender who still stands swings back, and can win the kill."
        : "Only the attacker swings.",
      `**Fight on** fights up to ${FIGHT_ON_ROUNDS} rounds at once.`,
      cooldownMs > 0 && `Each round costs a cooldown of ${spanText(cooldownMs)}.`,
      `Wounds start to heal after ${spanText(HEALING_STARTS_MS)} without a fight, and are gone within ${spanText(WHOLE_AFTER_MS)}.`,
      `The fallen respawn whole ${respawnMs > 0 ? `after ${spanText(respawnMs)}` : "at once"}. Death costs no honor, gold or gear.`,
      combatLockMs > 0 &&
        `At half hit points or less, for ${spanText(combatLockMs)} after your own attack, you can't switch character, opt out or start a duel.`,
    ),
  );
}

export function initiativePage({ settings: { initiative } }: Reader): string {
  const others = INITIATIVE_NAMES.filter((name) => name !== initiative);
  return lines(
    `### Initiative · ${initiative}`,
    `${INITIATIVES[initiative].summary} A tie goes to the higher of a d6 each.`,
    "It orders duels and spars. In open combat the attacker always swings first.",
    "**The other systems**",
    bullets(...others.map((name) => `\`${name}\` ${INITIATIVES[name].summary}`)),
  );
}

export function duelsPage({ settings }: Reader): string {
  const monsters = MONSTER_NAMES.map((name) => `${name} (${MONSTERS[name].level})`);
  return lines(
    "### Duels",
    `Both start whole, and choose in secret within ${spanText(settings.turnTimeMs)}. Every stance swings.`,
    bullets(...STANCES.map((name) => `**${capitalized(name)}.** ${STANCE_SUMMARIES[name]}`)),
    "The winner of the read has **the edge**: that swing ignores armor, shield and soak.",
    bullets(
      "On equal stances the edge goes to the higher d20 + Dexterity bonus + check penalty.",
      `A spell, a reload or a potion (${POTIONS_PER_DUEL} at most) counts as a Feint, with no swing.`,
      `A missed turn concedes the edge, and ${DUEL_LIMITS.misses} forfeit. Round ${DUEL_LIMITS.rounds} is a draw.`,
      "A ranked duel is fought at the lower level, and pays honor. A friendly one has nothing at stake.",
      `\`/spar\` is the same fight against a monster. By level: ${listed(monsters)}.`,
    ),
  );
}

export function honorPage({ settings }: Reader): string {
  const { killMemoryMs, spawnProtectionMs, minAccountAgeMs } = settings;
  const kills = [0, 1, 2, 3];
  const rows = Array.from({ length: GAP_LIMIT + 1 }, (_, gap) => [
    gap < GAP_LIMIT ? gap : `${gap}+`,
    ...kills.map((priorKills) => honorFor({ killerLevel: 1 + gap, victimLevel: 1, priorKills })),
  ]);
  const memory = killMemoryMs === null ? "" : `after ${spanText(killMemoryMs)}, or `;
  return lines(
    "### Honor ⚜",
    `A kill pays **${HONOR_PER_LEVEL} for each of the victim's levels.** It falls with each level that you are above them, and halves with each repeat. For a level 1 victim:`,
    table([["levels above", "1st", "2nd", "3rd", "4th"], ...rows]),
    `Repeats are counted by account, and forgotten ${memory}when the season ends. Honor is never spent or lost.`,
    "**A kill pays nothing** when the victim",
    bullets(
      "belongs to your own account",
      spawnProtectionMs > 0 && `respawned less than ${spanText(spawnProtectionMs)} ago`,
      `has never played, and you have been paid for ${BYSTANDER_CAP} others like them`,
      minAccountAgeMs !== null && `has a Discord account younger than ${spanText(minAccountAgeMs)}`,
    ),
  );
}
