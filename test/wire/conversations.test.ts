import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { inTerminal, onDiscord } from "./tables.js";

const OVER = /🏆/;
const roundOrEnd = (round: number) => new RegExp(`Round ${round}\\b|${OVER.source}`);

describe.each([
  ["in the terminal", inTerminal],
  ["over the gateway", onDiscord],
])("%s", (_, sit) => {
  test("a fight runs to a kill, which the board and the log then show", async () => {
    const play = await sit();
    await play("Admin", "/settings set cooldown 0", /cooldown/);
    await play("Mira", "/equip leather", /Mira buys and equips leather/);
    await play("Bram", "/equip plate", /AC 10 → 3/);
    await play("Bram", "/attack @Bram", /only Bram sees this.*can't attack yourself/s);
    await play(
      "Bram",
      "/attack @Mira",
      /Bram->Mira d20=\d+ need=\d+ \(thac0 20 .*\) (HIT|MISS|CRIT)/,
    );
    await play("Mira", "/sheet", /only Mira sees this/);
    await play("Bram", "/log", /Bram->Mira/);
    let text = "";
    while (!text.includes("⚜")) text = await play("Bram", "Fight on", /Bram->Mira/);
    expect(text).toContain("+50 ⚜");
    const [, killer] = /(\w+) kills \w+!/.exec(text) ?? [];
    await play("Osk", "/honor", new RegExp(`🥇 .*${killer}.*50 ⚜`));
    await play("Bram", "/why", /50/);
  });

  test("a duel hides each move until both are in, and ends with its proof", async () => {
    const play = await sit();
    const challenge = await play("Bram", "/duel @Mira", /Dice sealed: \w{16}/);
    await play("Osk", "Accept", /only Osk sees this/);
    let text = await play("Mira", "Accept", roundOrEnd(1));
    for (let round = 1; !OVER.test(text); round++) {
      const [wins, loses] = round % 2 ? ["Feint", "Parry"] : ["Parry", "Strike"];
      const waiting = await play("Bram", wins, /Bram ✅/);
      expect(waiting).toMatch(new RegExp(`Round ${round}\\b`));
      if (round === 1) expect(waiting).not.toMatch(/Feint beats \S+ Parry/);
      text = await play("Mira", loses, roundOrEnd(round + 1));
      if (!OVER.test(text)) expect(text).toContain(`${wins} beats Mira's ${loses}`);
    }
    const replay = await play("Mira", "/replay", /duel-1\.json/);
    const [secret = ""] = /\b[0-9a-f]{32}\b/.exec(replay) ?? [];
    expect(challenge).toContain(createHash("sha256").update(secret).digest("hex").slice(0, 16));
    expect(text).toMatch(/Rating: .*Head to head/s);
    await play("Mira", "Rematch", /Mira.* challenges/);
  });

  test("a duellist who yields is asked first", async () => {
    const play = await sit();
    await play("Bram", "/duel", /Dice sealed/);
    await play("Mira", "Accept", roundOrEnd(1));
    await play("Osk", "/attack @Mira", /only Osk sees this.*duel/s);
    await play("Bram", "Strike", /✅/);
    await play("Mira", "Yield", /only Mira sees this.*Yield\?/s);
    await play("Mira", "Confirm", /Bram wins! Mira yields.*\+0 ⚜/s);
    await play("Osk", "/attack @Mira", /Osk->Mira/);
  });

  test("a spar is played alone, to its end", async () => {
    const play = await sit();
    let text = await play("Bram", "/spar goblin", roundOrEnd(1));
    for (let round = 1; !OVER.test(text); round++) {
      const stance = /Bram is off balance:\s+no\s+Strike/.test(text) ? "Parry" : "Strike";
      text = await play("Bram", stance, roundOrEnd(round + 1));
    }
    let why = await play("Bram", "Why?", /What decided the fight.*Winning stances: Bram \d/s);
    const pages = Number(/ 1 of (\d+)/.exec(why)?.[1]);
    for (let page = 2; page <= pages; page++)
      why += await play("Bram", "Next", new RegExp(` ${page} of ${pages}`));
    expect(why).toMatch(/read: Bram (strike|parry).*, Goblin \w+/);
    await play("Bram", "Rematch", /Spar #2/);
  });
});
