import { ContextMenuCommandBuilder } from "@discordjs/builders";
import { ApplicationCommandType } from "discord-api-types/v10";
import { type Command, reply, type Suggestion } from "../src/chat/old/command.js";
import { fightMessage } from "../src/chat/views/brawls/fight.js";
import { attack, FIGHT_ON_ROUNDS, fightOn, SPELL_WORDS } from "../src/game/brawls/attack.js";
import { activeHero } from "../src/game/people/hero.js";
import { ensureMember } from "../src/game/people/members.js";
import { EXPIRED } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { SPELL_NAMES, SPELLS, spellsKnown } from "../src/rules/magic/spells.js";
import { suggestCharacters } from "./character.js";
import { inServers, slash, textOption, userOption } from "./definition.js";

function suggestSpells(visit: Visit, typed: string): Suggestion[] {
  const known = spellsKnown(activeHero(visit, visit.member).fighter).map(({ name }) => name);
  return SPELL_WORDS.suggest(typed)
    .filter((value) => known.includes(value))
    .map((value) => ({ name: `${value} · ${SPELLS[value].summary}`, value }));
}

export const attackCommand: Command = {
  definitions: [
    slash("attack", "commands.attack")
      .addUserOption(userOption("target", "commands.attack.target").setRequired(true))
      .addStringOption(textOption("character", "commands.attack.character").setAutocomplete(true))
      .addStringOption(textOption("spell", "commands.attack.spell").setAutocomplete(true))
      .toJSON(),
    inServers(new ContextMenuCommandBuilder())
      .setName("Attack")
      .setType(ApplicationCommandType.User)
      .toJSON(),
  ],

  // An attack makes its caller a player itself, in the one write to their row.
  admit: ensureMember,
  run(visit, args) {
    const target = args.person("target");
    if (!target) return EXPIRED;
    const fight = attack(visit, target, args.text("character"), args.text("spell"));
    return reply("channel", fight, (result) => fightMessage(visit, result));
  },

  press(visit, press) {
    const [first, second] = [press.number(0), press.number(1)];
    if (!first || !second || !["again", "on", "anew"].includes(press.verb)) return EXPIRED;
    const spell = SPELL_NAMES.find((name) => name === press.parts[2]);
    const fight = fightOn(visit, [first, second], press.verb === "on" ? FIGHT_ON_ROUNDS : 1, spell);
    const to = press.verb === "anew" ? "channel" : "update";
    return reply(to, fight, (result) => fightMessage(visit, result));
  },

  suggest: (visit, { option, typed }) =>
    option === "spell" ? suggestSpells(visit, typed) : suggestCharacters(visit, typed, "others"),
};
