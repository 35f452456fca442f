/** Plays a gauntlet by its buttons' addresses, so that it works in any language. */
import { controlsOf } from "../src/transports/terminal/discord/controls.js";

/** The buttons of a player's latest message whose ids match, as `Player.presses` takes them. */
export function offered(player, pattern: RegExp) {
  const [message] = player.arena.discord(player.server).history.visible(player.origin);
  return controlsOf(message.body)
    .filter(({ customId, disabled }) => !disabled && pattern.test(customId))
    .map((control) => ({ message, control, body: message.body }));
}

export const STANCE = /:move:.*:(strike|parry|feint)$/;
export const TAKE = /:gauntlet:take:/;

/** Fights to the end, with hit points propped for a win or a loss. Gives the last answer. */
function fightOut(player, wins = true): string {
  let answer = "";
  for (let round = 0; offered(player, STANCE).length > 0; round++) {
    if (wins) player.arena.prop(99, 1);
    else player.arena.prop(1, 999);
    const stances = offered(player, STANCE);
    answer = player.presses(stances[round % stances.length]);
  }
  return answer;
}

/** Wins this many more fights, taking the first relic of each offer on the way. */
export function winFights(player, count: number): string {
  let answer = "";
  for (let won = 0; won < count; won++) {
    const [take] = offered(player, TAKE);
    if (take) player.presses(take);
    answer = fightOut(player);
  }
  return answer;
}

/** Wins this many fights, and loses the next. */
export function loseAfter(player, wins: number): string {
  winFights(player, wins);
  const [take] = offered(player, TAKE);
  if (take) player.presses(take);
  return fightOut(player, false);
}
