/** Off balance, signature moves and one-tap spells, as players meet them. */
import { describe, expect, onTestFinished, test } from "vitest";
import { ENGLISH } from "../../src/core/chat/language.js";
import { traitText } from "../../src/core/chat/views/names.js";
import { signatureText, styleTexts } from "../../src/core/matches/views/words.js";
import { CLASS_NAMES, signatureOf } from "../../src/rules/classes/index.js";
import { compare } from "../../src/rules/comparison.js";
import { paddingOf } from "../../src/rules/duel/setup.js";
import { newSheet } from "../../src/rules/fighter.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import { BLUNT_WEAPONS, LIGHT_WEAPONS, WEAPON_STYLES } from "../../src/rules/weapons.js";
import { controlsOf } from "../../src/transports/terminal/discord/controls.js";
import { arena } from "../arena.js";

/** A duel between these classes, in which nobody falls. */
function duelling(first, second, level = 1) {
  const game = arena();
  const { bram, mira } = game;
  for (const [one, className] of [
    [bram, first],
    [mira, second],
  ]) {
    one.says(`/character create ${one === bram ? "Wren" : "Odo"} ${className}`);
    one.is({ level }).owns("healing potion");
  }
  game.begin(bram, mira, "friendly");
  const controls = () => controlsOf(game.latest().body);
  const round = (own, foes) => {
    game.prop(99, 99);
    expect([bram.presses(own), mira.presses(foes)]).toEqual(["", ""]);
    return game.shown();
  };
  /** Without their emoji. One that is greyed out is in brackets. */
  const labels = () =>
    controls().map(({ label, disabled }) => label.replace(/^\W*(.*)/, disabled ? "($1)" : "$1"));
  return { ...game, round, labels };
}

describe("off balance", () => {
  test("is told to both, and its stance is refused in private, at no cost", () => {
    const { round, mira, shown } = duelling("fighter", "rogue", 2);
    expect(round("Strike", "Feint")).toMatch(
      /Wren\*\*'s Strike beats \*\*Odo\*\*'s Feint.\n\*\*Odo\*\* loses the swing.*Odo\*\* is \*\*off balance\*\*: no Feint this round/s,
    );
    for (const move of ["Feint", "Signature"]) {
      expect(mira.presses(move)).toMatch(
        /can't use.*Your Feint was beaten, so you are off balance/,
      );
      expect(mira.wasPrivate).toBe(true);
    }
    expect(shown()).toContain("**Odo** ⏳");
    expect(round("Parry", "Parry")).not.toContain("off balance");
  });

  test("closes the menu of spells and potions, and a beaten potion stays in the pack", () => {
    const { bram, mira, prop, shown } = duelling("mage", "fighter", 13);
    prop(20, 99);
    bram.presses("Spells & items");
    bram.presses("Potion");
    mira.presses("Strike");
    expect(shown()).toContain("**Wren** has no time to drink.");
    expect(bram.says("/inventory")).toContain("potion");
    prop(5, 99);
    expect(bram.presses("Spells & items")).toMatch(/~~Potion~~: Your Feint was beaten/);
    expect(bram.buttons).toEqual([]);
  });
});

describe("a signature move", () => {
  test("is one button, which makes the move of whoever presses it, and the first round says what", () => {
    const { round, labels, shown } = duelling("barbarian", "ranger");
    expect(labels().slice(0, 4)).toEqual(["Strike", "Parry", "Feint", "Signature"]);
    for (const name of ["barbarian", "ranger"])
      expect(shown()).toContain(signatureText(ENGLISH, signatureOf(name, 1)));
    expect(round("Signature", "Feint")).toContain("**Wren**'s Cleave beats **Odo**'s Feint.");
    round("Parry", "Parry");
    expect(round("Feint", "Signature")).toMatch(/Odo.*Flurry/);
  });

  test("is greyed out in its place once both have made theirs", () => {
    const { round, labels, bram } = duelling("barbarian", "barbarian");
    const before = labels();
    expect(round("Signature", "Feint")).toContain("**Wren**'s Cleave beats **Odo**'s Feint.");
    expect(bram.presses("Signature")).toContain("you have made yours");
    expect(round("Parry", "Signature")).toContain("**Odo** loses Cleave.");
    expect(labels()).toEqual(before.map((each) => (each === "Signature" ? "(Signature)" : each)));
  });

  test("can still be made by an older message's button, which names it, but only by its owner", () => {
    const { bram, mira, shown, prop } = duelling("barbarian", "ranger");
    const found = bram.finds("Signature");
    const customId = found.control.customId.replace("signature", "cleave");
    const old = { ...found, control: { ...found.control, customId } };
    prop(99, 99);
    expect(mira.presses(old)).toContain("another class's signature move");
    bram.presses(old);
    mira.presses("Feint");
    expect(shown()).toContain("**Wren**'s Cleave beats");
  });

  test("is refused to an onlooker", () => {
    const { player, shown } = duelling("barbarian", "ranger");
    expect(player("Zed").presses("Signature")).toBe(player("Zed").presses("Strike"));
    expect(shown()).not.toContain("✅");
  });

  test("does not show before the round is fought", () => {
    const bodies = ["Strike", "Signature", "Feint"].map((move) => {
      const { bram, latest, round } = duelling("cleric", "mage");
      round("Parry", "Parry");
      bram.presses(move);
      return latest().body;
    });
    expect(bodies).toEqual([bodies[0], bodies[0], bodies[0]]);
  });

  test("that a technique keeps is said to be kept, as is a swing", () => {
    const { round } = duelling("barbarian", "rogue", 10);
    expect(round("Signature", "Parry")).toContain("**Wren** still swings.\n**Wren** keeps Cleave.");
  });
});

test("each caster's main spell is one tap of one button", () => {
  const { round, labels, shown } = duelling("mage", "cleric");
  expect(labels()).toEqual([
    ...["Strike", "Parry", "Feint", "Signature", "Spell"],
    ...["Spells & items", "Why?", "Yield"],
  ]);
  expect(shown()).toMatch(/Magic missile.*Wren.*Never misses.*\n.*Cure light wounds.*Odo.*Heals/);
  expect(round("Spell", "Parry")).toContain("casts magic missile");
  expect(round("Spell", "Strike")).toContain("**Wren** loses magic missile.");
});

test("one with no spell is shown their own moves, and the button greys with the caster's slots", () => {
  const { round, labels, mira, shown } = duelling("mage", "barbarian");
  expect(mira.presses("Spell")).toContain("Potion");
  expect([mira.wasPrivate, shown().includes("✅")]).toEqual([true, false]);
  for (let cast = 0; cast < 9 && labels().includes("Spell"); cast++) round("Spell", "Feint");
  expect(labels()).toContain("(Spell)");
});

test("a menu that only one player could fill offers the other their signature move", () => {
  const { bram, mira, begin, shown } = arena();
  bram.says("/character create Wren mage");
  mira.says("/character create Odo barbarian");
  begin(bram, mira);
  expect(mira.presses("My moves")).toMatch(/no spells or items.*\n.*Cleave/);
  mira.presses("Cleave");
  expect(shown()).toContain("**Odo** ✅");
});

test("a crowded round sums its blows, and Why? still has each", () => {
  const { round, bram, sqlite } = duelling("mage", "cleric", 20);
  sqlite.exec(`update matches set state = json_set(state, '$.seats[1].misses', 1,
    '$.seats[0].misses', 1)`);
  const message = round("Signature", "Strike");
  expect(message).toMatch(/\*\*Wren\*\* deals \*\*\d+\*\*.*off balance/s);
  expect(bram.presses("Why?")).toMatch(/Wren->Odo backlash .*\nWren->Odo spark /);
});

test("Why? at the start tells what each fighter brings", () => {
  const { bram } = duelling("rogue", "cleric", 10);
  let pages = bram.presses("Why?");
  while (bram.buttons.includes("Next")) pages += bram.presses("Next");
  const wanted = [
    "off balance",
    ...["rogue", "cleric"].flatMap((name) => [
      signatureText(ENGLISH, signatureOf(name, 10)),
      traitText(ENGLISH, name, 10),
    ]),
    ...["short sword", "mace"].flatMap((name) =>
      styleTexts(ENGLISH, WEAPON_STYLES[name] ?? {}, "styleDoes"),
    ),
    "**Odo** knows **Follow-through**",
  ];
  expect(wanted.filter((text) => !pages.includes(text))).toEqual([]);
});

test("the rules give each class's signature move, each weapon's style and each armor's padding", () => {
  const { bram } = arena();
  const read = (topic) => bram.says("/rules x", { topic });
  for (const name of CLASS_NAMES)
    expect(read(name)).toContain(signatureText(ENGLISH, signatureOf(name, 1)));
  for (const name of LIGHT_WEAPONS) expect(read("rogue")).toContain(name);
  for (const name of BLUNT_WEAPONS) expect(read("cleric")).toContain(name);
  for (const [name, style] of Object.entries(WEAPON_STYLES)) {
    for (const text of styleTexts(ENGLISH, style, "styleDoes")) expect(read(name)).toContain(text);
  }
  expect(read("plate")).toContain(`padding takes ${paddingOf({ armor: "plate", level: 1 })} off`);
});

describe("a weapon with bigger dice", () => {
  const overall = (className, from, to) => {
    const [before, after] = [from, to].map((weapon) => ({
      sheet: newSheet({ className, weapon }),
    }));
    return compare(before, after, DEFAULT_RULES).overall;
  };

  test("is a trade-off if it loses a style or a trait, and so is the way back", () => {
    const tuned = { ...WEAPON_STYLES };
    onTestFinished(() => void Object.assign(WEAPON_STYLES, tuned));
    Object.assign(WEAPON_STYLES, {
      "long sword": {},
      mace: { crushing: true },
      "great axe": {},
      dagger: {},
    });
    expect(overall("barbarian", "fists", "long sword")).toBe("better");
    expect(overall("barbarian", "mace", "great axe")).toBe("mixed");
    expect(overall("barbarian", "great axe", "mace")).toBe("mixed");
    expect(overall("rogue", "great axe", "dagger")).toBe("mixed");
  });

  test.each([
    ["rogue", "Backstab", "light"],
    ["cleric", "Grace", "blunt"],
  ])("warns a %s before it switches %s off", (className, trait, kind) => {
    const { bram } = arena();
    bram.says(`/character create Wren ${className}`);
    expect(bram.says("/equip great axe")).toMatch(
      new RegExp(`off \\*\\*${trait}.*a ${kind} weapon`),
    );
    bram.presses("Confirm");
    expect(bram.says("/inventory")).toContain(`allows ${trait}`);
  });
});

test("an ending whose last blow was a shield bash gives the sum, and not the bash alone", () => {
  const endings = Array.from({ length: 40 }, (_, seed) => {
    const game = arena({ seed: `bash ${seed}` });
    game.bram.says("/equip shield");
    game.begin(game.bram, game.mira, "friendly");
    game.prop(99, 2 + (seed % 8));
    game.bram.presses("Parry");
    game.mira.presses("Strike");
    const { events, ending } = JSON.parse(game.rows("select record from rounds")[0].record);
    return ending && events.at(-1).kind === "bash" ? game.shown() : [];
  }).flat();
  expect(endings).not.toEqual([]);
  for (const text of endings) expect(text).toMatch(/\*\*Bram\*\* deals \*\*\d+\*\*/);
});

test("a mage's menu says once that no spell is left", () => {
  const { bram, round } = duelling("mage", "fighter");
  expect(bram.presses("Spells & items")).toContain("2 spells left");
  for (const _ of [1, 2]) round("Spell", "Feint");
  const menu = bram.presses("Spells & items");
  expect(menu).toContain(ENGLISH("refusals.hindrance.no slot"));
  expect(menu).not.toContain("0 spells left");
});
