import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ENGLISH } from "../../src/core/chat/language.js";
import { damageBy, deedLines } from "../../src/core/log/views/deeds.js";
import { explainEvent } from "../../src/core/log/views/why-event.js";
import { spellSlots } from "../../src/rules/magic/spells.js";
import { arena, MINUTE } from "../arena.js";
import { BRAM_FIRST, plainDuel } from "../rules/duelling.js";
import { SEEDED } from "../rules/fighters.js";
import { anySetup, playAtRandom } from "../rules/random-duels.js";

function caster(className = "mage", level = 1) {
  const { bram, mira, skip, set } = arena();
  set({ cooldown: 0, riposte: "off" });
  bram.says(`/character create name:Bram2 class:${className}`);
  bram.is({ level });
  mira.is({ level: 20 });
  const casts = (spell) => bram.says(`/attack target:Mira spell:"${spell}"`);
  return { bram, mira, skip, casts };
}

describe("casting through /attack", () => {
  test("a spell is told, traced, logged and explained", () => {
    const { bram, casts } = caster();
    const reply = casts("Magic Missile");
    const [line, damage] = /Bram2->Mira magic missile d4\+1=(\d) HIT \1 \d+->\d+/.exec(reply);
    expect(reply).toContain(`casts magic missile for **${damage}**`);
    expect(bram.says("/log")).toContain(line);
    expect(bram.says("/why")).toContain(`d4+1 showed ${damage - 1}\n- +1`);
  });

  test("slots run out, a refusal costs nothing, and a rest brings them back", () => {
    const { bram, mira, casts, skip } = caster();
    for (let slot = spellSlots({ training: "mage", level: 1 }); slot > 0; slot--) {
      expect(casts("magic missile")).toContain("HIT");
    }
    const { wounds } = mira.character;
    expect(casts("magic missile")).toMatch(/spent/);
    expect(bram.wasPrivate).toBe(true);
    expect(mira.character.wounds).toBe(wounds);
    skip(5 * MINUTE);
    expect(casts("magic missile")).toContain("HIT");
  });

  test("a fall brings them back too", () => {
    const { bram, mira, casts, skip } = caster();
    while (casts("magic missile").includes("HIT"));
    mira.kills(bram, { waitMs: 0 });
    skip(MINUTE / 2);
    expect(casts("magic missile")).toContain("HIT");
  });

  test("a shield lasts into the foe's own attack, until a rest", () => {
    const { mira, casts, skip } = caster();
    casts("shield");
    mira.is({ level: 1 });
    expect(mira.says("/attack target:Bram")).toMatch(/\+shield \d/);
    skip(5 * MINUTE);
    expect(mira.says("/attack target:Bram")).not.toContain("+shield");
  });

  test("a cleric in plate heals their own wounds", () => {
    const { bram, casts } = caster("cleric");
    bram.says("/equip plate");
    casts("cure");
    expect(bram.wasPrivate).toBe(true);
    bram.says("/attack target:Mira");
    bram.is({ wounds: 10 });
    const [, healed] = /cure light wounds d8=(\d) HEAL \1 6->/.exec(casts("cure"));
    expect(bram.character.wounds).toBe(10 - healed);
  });

  test("the wrong class, too low a level and armor are each refused with the reason", () => {
    const { bram, casts } = caster();
    expect(casts("cure light wounds")).toMatch(/cleric/);
    expect(casts("fireball")).toMatch(/level 5/);
    bram.says("/equip leather");
    bram.presses("Confirm");
    expect(casts("shield")).toMatch(/armor/);
    expect(bram.wasPrivate).toBe(true);
  });
});

describe("/why", () => {
  test("explains a spell die by die", () => {
    const bout = plainDuel({ className: "mage" });
    bout.setup.duellists[0].traits.potency = 3;
    bout.round("burning hands", "parry", ...BRAM_FIRST, 2, 18);
    expect(
      explainEvent(ENGLISH, bout.record.events[0], ["Bram", "Mira"], "thac0").split("\n").slice(2),
    ).toEqual([
      "**It did 3 damage.**",
      "- d3+2 showed 2",
      "- +2 that comes with the dice",
      "- +3 for a mage's spellcraft",
      "- the save against spells needed 17, and the d20 showed 18: made, so 7 is halved, rounding down",
      "**Mira** went from 18 to 15 hit points.",
    ]);
  });

  const duels = ["thac0", "evasion"].flatMap((ruleset) =>
    fc.sample(anySetup(ruleset, "count-up"), SEEDED).map((setup, secret) => ({
      ruleset,
      fighters: setup.duellists.map(({ fighter }) => fighter),
      events: playAtRandom(setup, `${secret}`).records.flatMap(({ events }) => events),
    })),
  );

  test("has words for every kind of event, every term and every die, and no name breaks out", () => {
    const kinds = new Set();
    const names = ["<@1>", "*Mira*"];
    for (const { ruleset, events, fighters } of duels) {
      for (const event of events) {
        kinds.add(event.kind);
        const why = explainEvent(ENGLISH, event, names, ruleset);
        const words = `${deedLines(ENGLISH, [event], { names, fighters, classes: [], ruleset })}\n${why}`;
        expect(words).not.toMatch(/undefined|NaN|false|<@1>|(?<!\\)\*Mira\*/);
        // A term that the catalog lacks would show as its id, and anything else as its key.
        expect(why).not.toMatch(/`|(why|names)\.[a-z]/);
        const faces = (event.roll ?? event.damage)?.faces ?? event.wasted ?? [];
        if (faces.length > 0)
          expect(why.replaceAll(" and ", ", ")).toContain(`showed ${faces.join(", ")}`);
      }
    }
    expect([...kinds].sort().join(" ")).toBe(
      "acid advance bash breath burst cure grace image images judgement lost potion reload shield spell swing",
    );
  });

  test("the damage told of a round is what the foe lost, unless they fell or healed", () => {
    for (const { events } of duels) {
      for (const event of events.filter(({ hp }) => hp && hp[1] > 0)) {
        const dealer = event.kind === "acid" ? 1 - event.by : event.by;
        expect(damageBy(dealer, [event])).toBe(Math.max(0, event.hp[0] - event.hp[1]));
        expect(damageBy(1 - dealer, [event])).toBe(0);
      }
    }
  });
});
