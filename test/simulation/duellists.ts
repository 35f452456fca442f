/** Six players who type and press at random, and an admin who meddles. */
import { deepStrictEqual } from "node:assert/strict";
import { textOf } from "../../src/core/chat/components.js";
import { INITIATIVE_NAMES } from "../../src/rules/initiative.js";
import { RULESET_NAMES } from "../../src/rules/rulesets.js";

const CLASSES = ["fighter", "ranger", "barbarian", "cleric", "rogue", "mage"];
const LOOK_UPS = ["/log", "/why", "/sheet", "/replay", "/inventory", "/honor rating"];

export class Duellists {
  readonly players;

  constructor(
    private readonly simulation,
    private readonly matches,
  ) {
    this.players = CLASSES.map((className, n) => {
      const player = simulation.game.player(`The-${className}`);
      player.says(`/character create Hero${n} ${className}`);
      return player.is({ level: 1 + 2 * n, gold: 1000 });
    });
  }

  command() {
    const { pick } = this.simulation;
    const player = pick(this.players);
    const target = `@${pick(this.players).member.name}`;
    const line = pick([
      ...Array(4).fill(`/duel ${target}`),
      `/duel ${target} friendly`,
      `/duel ${target} ranked slow`,
      "/duel",
      pick(["/spar", "/spar", `/spar player:${target}`]),
      ...Array(2).fill("/daily"),
      `/attack ${target}`,
      `/equip ${pick(["plate", "shield", "AC 10", "pistol", "great axe", "long sword"])}`,
      pick(["/shop", "/sell potion", "/use potion"]),
    ]);
    return this.simulation.typing(player, line);
  }

  /** Mostly a recent button, by someone whom its message names. Sometimes an old one, by anyone. */
  press() {
    const { pick, random, discord } = this.simulation;
    const recent = discord.buttons.slice(-16);
    // Whoever has just asked for the daily fight usually begins it.
    const begin = recent.find(({ control }) => control.customId.includes(":daily:begin:"));
    const found =
      begin && random() < 0.3 ? begin : pick(random() < 0.85 ? recent : discord.buttons);
    const quits = /Yield|Decline|Cancel/.test(found?.control.label) && random() < 0.85;
    if (!found || quits) return this.command();
    const named = this.players.filter((one, n) =>
      textOf(found.body).match(`Hero${n}|${one.member.id}`),
    );
    const player =
      found.message.privateTo ?? pick(named.length > 1 && random() < 0.9 ? named : this.players);
    return this.simulation.pressing(player, found);
  }

  /** A move or a relic on one of the latest drawings of a gauntlet, which is often stale by now. */
  runGauntlet() {
    const { pick, random, discord } = this.simulation;
    const steps = discord.buttons.filter(
      ({ control, body }) =>
        /:move:|:gauntlet:take:/.test(control.customId) &&
        /:gauntlet:(foes|relics)/.test(JSON.stringify(body)),
    );
    const found = pick(steps.slice(-4));
    return found && random() < 0.93
      ? this.simulation.pressing(found.message.privateTo, found)
      : this.simulation.typing(pick(this.players), "/gauntlet");
  }

  meddle() {
    const { pick, game, discord } = this.simulation;
    const line = pick([
      `/settings set ruleset ${pick(RULESET_NAMES)}`,
      `/settings set initiative ${pick(INITIATIVE_NAMES)}`,
      `/settings set ${pick(["firearms", "armor-wear", "crit-damage"])} ${pick(["on", "off"])}`,
      `/admin end-duel @${pick(this.players).member.name}`,
    ]);
    this.simulation.says(game.bram, line);
    pick(this.players).owns("healing potion");
    discord.messages.delete(pick(discord.buttons)?.message.id);
  }

  /** No move leaks: all that the rival can be shown is the same if the hidden move is swapped. */
  peek() {
    const { simulation, matches } = this;
    const duel = matches.live.find(
      (match) => match.engine === "duel" && matches.fightersIn(match).some(({ move }) => move),
    );
    if (!duel) return;
    const fighters = matches.fightersIn(duel);
    const { seat, move } = fighters.find((fighter) => fighter.move);
    const nameAt = (at) =>
      simulation.rows("select name from named_members where id = ?", fighters[at].memberId)[0].name;
    const rival = simulation.game.player(nameAt(1 - seat));
    const showAgain = duel.slow ? `/duel @${nameAt(seat)} ranked slow` : "/duel";
    const lines = [showAgain, `/replay ${duel.number}`, simulation.pick(LOOK_UPS)];
    const shownWith = (hidden) => {
      const swap = "update seats set move = ? where match_id = ? and seat = ? returning id";
      simulation.rows(swap, hidden, duel.id, seat);
      const { answers } = simulation.run(lines.map((line) => simulation.typing(rival, line)));
      // These sends never complete, so that looking does not move the duel's message.
      const { discord } = simulation;
      discord.pending = discord.pending.filter(({ answer }) => !answers.includes(answer));
      return answers.map(({ response, files }) => [response, files]);
    };
    deepStrictEqual(shownWith(move === "parry" ? "strike" : "parry"), shownWith(move));
    simulation.count("peeks");
  }
}
