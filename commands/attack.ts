import { ContextMenuCommandBuilder } from "@discordjs/builders";
import { ApplicationCommandType } from "discord-api-types/v10";
import type { Command, Destination, Outcome, Typing } from "../src/chat/command.js";
import { reply } from "../src/chat/command.js";
import { counting, type Press } from "../src/chat/dispatch/args.js";
import type { Suggestion } from "../src/chat/dispatch/labels.js";
import { SPELL_LEXICON } from "../src/chat/translations/lexicon.js";
import { fightMessage } from "../src/chat/views/brawls/fight.js";
import { targetPicker } from "../src/chat/views/brawls/target-picker.js";
import { dotted } from "../src/chat/views/text.js";
import type { Fight } from "../src/game/brawls/attack.js";
import { attack, FIGHT_ON_ROUNDS, fightOn } from "../src/game/brawls/attack.js";
import { activeHero } from "../src/game/people/hero.js";
import { ensureMember } from "../src/game/people/members.js";
import { charactersOf } from "../src/game/people/roster.js";
import type { Refusal } from "../src/game/refusals.js";
import { EXPIRED } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { SPELL_NAMES, spellsKnown } from "../src/rules/magic/spells.js";
import { suggestCharacters } from "./character.js";
import { inServers, slash, textOption, userOption } from "./definition.js";

function suggestSpells(visit: Visit, { t, typed }: Typing): Suggestion[] {
  const known = spellsKnown(activeHero(visit, visit.member).fighter).map(({ name }) => name);
  return SPELL_LEXICON.suggest(t, typed)
    .filter((value) => known.includes(value))
    .map((value) => ({
      name: dotted(SPELL_LEXICON.shown(t, value), t(`names.spellDoes.${value}`)),
      value,
    }));
}

function showFight(visit: Visit, to: Destination, fight: Fight | Refusal): Outcome {
  return reply(to, fight, (t, result) => fightMessage(t, visit, result));
}

function fightAgain(visit: Visit, press: Press): Outcome {
  const [first, second] = [press.number(0), press.number(1)];
  if (!first || !second || !["again", "on", "anew"].includes(press.verb)) return EXPIRED;
  const spell = press.choice(SPELL_NAMES, 2);
  const fight = fightOn(visit, [first, second], press.verb === "on" ? FIGHT_ON_ROUNDS : 1, spell);
  return showFight(visit, press.verb === "anew" ? "channel" : "update", fight);
}

function attackPicked(visit: Visit, press: Press): Outcome {
  const spell = SPELL_NAMES.find((name) => name === press.parts[0]);
  const target = press.person();
  if (target) return showFight(visit, "channel", attack(visit, target, undefined, spell));
  const [active, own] = [visit.member.characterId, counting(press.text)];
  if (press.verb !== "own" || !active || !own) return EXPIRED;
  return showFight(visit, "channel", fightOn(visit, [active, own], 1, spell));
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
    return showFight(
      visit,
      "channel",
      attack(visit, target, args.text("character"), args.word("spell", SPELL_LEXICON)),
    );
  },

  press(visit, press) {
    if (press.verb === "target" || press.verb === "own") return attackPicked(visit, press);
    if (press.verb !== "pick") return fightAgain(visit, press);
    const [hero, own] = [activeHero(visit, visit.member), charactersOf(visit)];
    return { to: "screen", view: (t) => targetPicker(t, hero, own, press.choice(SPELL_NAMES)) };
  },

  suggest: (visit, typing) =>
    typing.option === "spell"
      ? suggestSpells(visit, typing)
      : suggestCharacters(typing.t, visit, typing.typed, "others"),
};
