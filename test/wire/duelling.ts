import type { Discord } from "../standin/discord.js";
import type { Message } from "../standin/messages.js";
import type { Member } from "../standin/people.js";
import { until } from "./bot.js";

/** A stance, and one that it beats and that the last round's loser can take. */
export function openRead({ text }: Message): [string, string] {
  return text.includes("no Feint") ? ["Parry", "Strike"] : ["Strike", "Feint"];
}

/** Bram challenges Mira, and they fight by buttons alone. Returns the duel's message. */
export async function fightDuel(discord: Discord, bram: Member, mira: Member): Promise<Message> {
  const message = await discord.ask(bram.types("/duel @Mira"));
  await discord.ask(mira.presses(message, "Accept"));
  // A stance's id holds its round, and there is none once the duel is over.
  const strikeId = () => message.buttons.find(({ label }) => label === "Strike")?.custom_id;
  for (let last: string | undefined; ; ) {
    await until(() => strikeId() !== last, "the next round");
    last = strikeId();
    if (!last) return message;
    const [wins, loses] = openRead(message);
    const clicks = [bram.presses(message, wins), mira.presses(message, loses)];
    await Promise.all(clicks.map((click) => discord.ask(click)));
  }
}
