import { expect, test } from "vitest";
import { character, odds } from "../../src/index.js";
import { arena, MINUTE, SECOND } from "../arena.js";

function players(settings = {}) {
  const world = arena();
  world.set(settings);
  world.bram.is({});
  world.mira.is({});
  return world;
}

test("the odds are private, show both sides, and can be shared", () => {
  const { bram } = players();
  const reply = bram.says("/odds @Mira");
  expect(bram.wasPrivate).toBe(true);
  expect(reply).toContain(
    "**Bram** wins **56%**\n❤️ 18/18 · +50 ⚜ for the kill\n⚔️ long sword: hits 60%",
  );
  expect(reply).toContain("Needs 9 to hit. Does 5.5 a hit, 3.3 a swing");
  expect(reply).toContain("**Mira** wins **44%**");
  expect(reply.match(/\+50 ⚜/g)).toHaveLength(2);
  expect(bram.presses("Share")).toBe(reply);
  expect(bram.wasPrivate).toBe(false);
});

test("they follow wounds, gear and the server's rules", () => {
  const { bram, mira } = players({
    ruleset: "evasion",
    "armor-wear": "on",
    firearms: "on",
    cooldown: 6,
  });
  bram.says("/equip musket");
  mira.says("/equip chain");
  mira.is({ wounds: 5 });
  const rules = { ruleset: "evasion", armorWear: true, firearms: true } as const;
  const { wins } = odds(character({ weapon: "musket" }), character({ armor: "chain", hp: 13 }), {
    rules,
    roundMs: 6000,
  });
  const reply = bram.says("/odds @Mira");
  expect(reply).toContain(`**Bram** wins **${Math.round(100 * wins[0])}%**`);
  expect(reply).toContain("13/18");
  expect(reply).toContain("a round lasts 6 s");
});

test("the honor at stake is what each kill would pay", () => {
  const { bram, mira, skip } = players();
  bram.kills(mira);
  bram.is({ level: 3 });
  skip(11 * SECOND);
  expect(bram.says("/odds @Mira")).toMatch(/\+0 ⚜ for the kill\n.*spawn camping/);
  skip(MINUTE);
  expect(bram.says("/odds @Mira").match(/\+\d+ ⚜/g)).toEqual(["+15 ⚜", "+150 ⚜"]);
  expect(bram.kills(mira)).toContain("+15 ⚜");
});

test("the item that would help most is one press away, and gives the chance promised", () => {
  const { bram } = players();
  const promised = /\*\*plate\*\*, for 50 gp: 56% → \*\*(\d+%)/.exec(bram.says("/odds @Mira"))?.[1];
  expect(bram.presses("Equip plate")).toContain("Cost 50 gp");
  expect(bram.says("/odds @Mira")).toContain(`**Bram** wins **${promised}**`);
});

test("only what can be paid for is named", () => {
  const { bram } = players();
  expect(bram.is({ gold: 49 }).says("/odds @Mira")).toContain("**chain**, for 30 gp");
  expect(bram.is({ gold: 0 }).says("/odds @Mira")).toContain("Nothing that you own or can afford");
  expect(bram.buttons).toEqual(["Share", "Home"]);
});

test("what is owned but not worn counts, and costs nothing", () => {
  const { bram } = players();
  bram.is({ gold: 0 }).owns("chain").owns("chain", 2);
  expect(bram.says("/odds @Mira")).toContain("the **chain +2** in your pack");
  expect(bram.presses("Equip chain +2")).toContain("No cost");
});

test("a repair is named when it beats a purchase", () => {
  const { bram, sqlite } = players({ ruleset: "evasion", "armor-wear": "on" });
  bram.says("/equip plate");
  sqlite.exec("update items set steps_lost = 3 where name = 'plate'");
  expect(bram.says("/odds @Mira")).toContain("Repair your **plate**, for 25 gp");
  bram.presses("Repair");
  expect(bram.character.gold).toBe(30);
});

test("a gun is named only while firearms are on", () => {
  const { bram, mira, set } = players({ cooldown: 6 });
  for (const player of [bram, mira]) player.says("/equip plate and shield");
  bram.is({ gold: 500 });
  expect(bram.says("/odds @Mira")).not.toMatch(/pistol|musket/);
  set({ firearms: "on" });
  expect(bram.says("/odds @Mira")).toMatch(/💡.*(pistol|musket)/);
});

test("a fight that neither can win says so", () => {
  const { bram, mira } = players({ ruleset: "target20", "magic-shield": "flat" });
  for (const player of [bram, mira]) {
    player.is({ class: "mage", gold: 0 }).owns("plate", 2).owns("shield", 1);
    player.says("/equip plate and shield");
    player.presses("Confirm");
  }
  const reply = bram.says("/odds @Mira");
  expect(reply).toContain("neither can hurt the other");
  expect(reply.match(/wins \*\*0%/g)).toHaveLength(2);
  expect(reply).toContain("needs 21, and cannot hit");
  expect(reply).toContain("Spells are left out");
});

test("a long shot is never shown as a certainty", () => {
  const { bram, mira } = players();
  mira.is({ level: 20 });
  expect(bram.says("/odds @Mira")).toMatch(/wins \*\*under 1%.*wins \*\*over 99%/s);
});

test("the fallen are weighed as they will respawn", () => {
  const { bram, mira } = players();
  bram.kills(mira);
  const reply = bram.says("/odds @Mira");
  expect(reply).toMatch(/\*\*Mira\*\* wins.*\n❤️ 18\/18/);
  expect(reply).toContain("The fallen count as respawned");
});

test("it says when the fight cannot be had, or has no riposte", () => {
  const { bram, mira } = players({ riposte: "off" });
  mira.says("/pvp off");
  expect(bram.says("/odds @Mira")).toMatch(/opted out.*attack in turn/s);
});

test("looking at a member who has never played stores nothing about them", () => {
  const { bram, rows } = arena();
  expect(bram.says("/odds @Mira")).toContain("A bystander earns nothing");
  expect(rows("select name from named_members")).toEqual([{ name: "Bram" }]);
});

test("oneself and a bot are refused", () => {
  const { bram, player } = arena();
  player("Cog", "bot");
  expect(bram.says("/odds @Bram")).toContain("Pick another member");
  expect(bram.says("/odds @Cog")).toContain("Bots don't fight");
});

test("advice that would switch off spells or a trait says so", () => {
  const { bram } = players();
  expect(bram.says("/odds @Mira")).not.toContain("⚠️");
  bram.is({ class: "mage" });
  expect(bram.says("/odds @Mira")).toContain("It switches off your spells and Spellcraft.");
  bram.is({ class: "ranger", gold: 0 }).owns("great axe");
  expect(bram.says("/odds @Mira")).toContain("It switches off Twin blades in duels.");
});

test("a member can be picked with no typing, and bars can be switched off", () => {
  const { bram, mira, sqlite } = players();
  const typed = bram.says("/odds @Mira");
  expect(typed).toContain("🟦");
  const button = bram.finds("Home");
  bram.presses({ ...button, control: { ...button.control, customId: "h1:odds:pick" } });
  expect(bram.picks("Choose a member", mira)).toBe(typed);
  sqlite.exec("update members set hides_bars = 1");
  expect(bram.says("/odds @Mira")).not.toContain("🟦");
});
