/** What is refused in a chat, and in a server that has not added the bot, and erasing everywhere. */
import { PermissionFlagsBits } from "discord-api-types/v10";
import { DAY } from "../arena.js";

export function chatTour(tour) {
  const { game } = tour;
  const [host, guest] = game.chat("Любава", "Добрыня");
  tour.says(host, "/help");
  tour.says(host, "/tournament show");
  tour.says(host, "/attack @", guest);
  tour.says(host, "/duel target:@ pace:slow", guest);
  tour.presses(guest, /:duel:accept/);
  game.prop(99, 99);
  for (const _ of [1, 2]) {
    tour.says(host, "/play");
    for (const step of [/:duel:return/, /:move:.*:strike$/]) tour.presses(host, step);
    game.skip(DAY);
  }
  tour.says(host, "/play");
  tour.says(host, "/privacy erase");
  tour.presses(host, /privacy:ask-everywhere/);
  tour.presses(host, /privacy:erase-everywhere/);
  tour.says(game.chat("Любава")[0], "/duel");

  game.elsewhere.hasBot = false;
  const member = game.player("Забава");
  for (const line of ["/tournament show", "/duel"]) {
    const interaction = member.interaction(line);
    interaction.guild_id = game.elsewhere.id;
    interaction.authorizing_integration_owners = { 1: member.member.id };
    interaction.member.permissions = String(PermissionFlagsBits.SendMessages);
    member.sends(interaction);
  }
}
