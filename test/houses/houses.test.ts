import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { arena, DAY, MINUTE, SECOND } from "../arena.js";
import { cup } from "../tournaments/cup.js";

/** Ada is a Lion, and Bo a Wolf. */
function realm(names = ["Lions", "Wolves"]) {
  const game = arena();
  const roles = names.map((name) => game.server.role(name));
  for (const { name } of roles) game.bram.says(`/house add "${name}"`);
  const holding = (name, ...held) => {
    const player = game.player(name);
    player.member.roles = held;
    return player;
  };
  const [lions, wolves] = roles;
  const [ada, bo] = [holding("Ada", lions), holding("Bo", wolves)];
  const score = (name) =>
    Number(new RegExp(`\\*\\*${name}\\*\\* (\\d+) ⚜`).exec(game.bram.says("/house show"))[1]);
  const victim = (name) => game.player(name).is({});
  return { game, bram: game.bram, roles, lions, wolves, ada, bo, holding, score, victim };
}

describe("an admin", () => {
  test("can make six houses, of roles that members can hold", () => {
    const { game, bram, ada } = realm([..."ABCDE"]);
    game.server.role("F");
    expect(ada.says("/house add @F")).toContain("Manage Server");
    expect(ada.says("/house remove @A")).toContain("Manage Server");
    expect(bram.says("/house add @A")).toContain("a house already");
    expect(bram.says("/house add @F", { role: game.server.id })).toContain("Everyone has");
    const ofBot = bram.interaction("/house add @F");
    ofBot.data.resolved.roles[game.server.role("F").id].managed = true;
    expect(bram.sends(ofBot)).toContain("belongs to a bot");
    expect(bram.says("/house add @F")).toContain("**F** is now a house");
    expect(bram.says("/house add @Champion")).toContain("can have 6 houses");
    expect(bram.says("/admin audit")).toContain("A, B, C, D, E, F");
    expect(game.chat("Bram", "Mira")[0].says("/house show")).not.toContain("**A**");
  });

  test("sees a house follow its role's name, and end with it", () => {
    const { game, bram, ada, lions, victim } = realm(["Lions", "Wolves", "Owls"]);
    ada.kills(victim("Vic"));
    lions.name = "@everyone *x*";
    expect(bram.says("/house show")).toContain("\\*x\\*");
    expect(bram.says("/house show")).not.toMatch(/Lions|[^\\]@everyone/);
    const { guildCache } = game;
    const without = (lookUp) => (id) => (id === lions.id ? undefined : lookUp(id));
    const [role, roleName] = [without(guildCache.role), without(guildCache.roleName)];
    game.guildCache = { ...guildCache, role, roleName };
    expect(bram.says("/house show") + bram.says("/honor")).not.toContain("x\\*");
  });
});

describe("the season's table", () => {
  test("sums each house's best five", () => {
    const { lions, holding, score, victim } = realm();
    const honors = [1, 2, 3, 4, 5, 6].map((level) => {
      const player = holding(`Lion${level}`, lions);
      player.kills(victim(`Vic${level}`).is({ level }));
      return player.character.honor;
    });
    const best = honors.sort((a, b) => b - a).slice(0, 5);
    expect(honors.at(-1)).toBeGreaterThan(0);
    expect(score("Lions")).toBe(best.reduce((all, each) => all + each));
  });

  test("keeps honor with the house that it was won for, and a void takes it from there", () => {
    const { bram, ada, wolves, score, victim } = realm();
    ada.kills(victim("Vic"));
    ada.member.roles = [wolves];
    ada.kills(victim("Wyn"));
    expect([score("Lions"), score("Wolves")]).toEqual([50, 50]);
    bram.says("/admin void @Ada @Vic");
    bram.presses("Confirm");
    expect([score("Lions"), score("Wolves")]).toEqual([0, 50]);
  });

  test("leaves out the barred and the erased, and starts again with the season", () => {
    const { game, bram, ada, bo, score, victim } = realm();
    ada.kills(victim("Vic"));
    bo.kills(victim("Wyn"));
    bram.says("/admin bar @Ada");
    expect(score("Lions")).toBe(0);
    bram.says("/admin unbar @Ada");
    bo.says("/privacy erase");
    bo.presses("Confirm");
    expect([score("Lions"), score("Wolves")]).toEqual([50, 0]);
    expect(game.rows("select * from allegiances")).toHaveLength(1);
    game.skip(DAY);
    bo.kills(victim("Xan"));
    bram.says("/admin void @Bo @Wyn");
    if (bram.buttons.includes("Confirm")) bram.presses("Confirm");
    expect(score("Wolves")).toBe(50);
    ada.kills(victim("Yul"));
    bram.says("/admin end-season");
    bram.presses("Confirm");
    game.skip(MINUTE);
    expect(score("Lions")).toBe(0);
    expect(bram.says("/house show")).toContain("Last season: 👑 **Lions**");
  });

  test("asks one who holds several roles to choose", () => {
    const { roles, holding, score, victim } = realm();
    const cy = holding("Cy", ...roles);
    cy.kills(victim("Vic"));
    expect(cy.says("/house show")).toContain("Choose the one");
    expect(cy.presses("Lions")).toContain("You fight for **Lions**");
    cy.kills(victim("Wyn"));
    expect([score("Lions"), score("Wolves")]).toEqual([50, 0]);
  });
});

test("a fighter's house shows in a duel, on the sheet and on the boards", () => {
  const { game, ada, bo } = realm();
  game.begin(ada, bo);
  expect(game.shown()).toContain("🚩 Lions ⚔️ 🚩 Wolves");
  game.finish(ada, bo);
  expect(ada.says("/sheet")).toContain("Fights for **Lions**");
  for (const line of ["/honor", "/honor rating"]) expect(bo.says(line)).toContain("🚩 Lions");
  ada.member.roles = [];
  expect(ada.says("/sheet")).not.toContain("Lions");
});

describe("a battle of houses", () => {
  test("needs an arena, two houses, and a house of each entrant", () => {
    expect(arena().bram.says("/tournament create arena teams:houses")).toContain("too few houses");
    const { game, bram, lions, holding } = realm();
    expect(bram.says("/tournament create knockout teams:houses")).toContain("Only an arena");
    holding("Cy", lions);
    const battle = cup("arena teams:houses", ["Ada", "Cy"], game);
    expect(game.mira.presses(battle.join)).toContain("the role **Lions** or **Wolves**");
    expect(battle.start()).toContain("at least two houses");
  });

  test("pays a duel's honor to the house that it was fought for, and later honor to the new one", () => {
    const { game, ada, wolves, score, victim } = realm();
    expect(cup("arena teams:houses", 0, game).shown()).not.toMatch(/🚩 *$/m);
    game.bram.says("/tournament cancel");
    const battle = cup("arena teams:houses", 2, game);
    battle.start();
    ada.member.roles = [wolves];
    battle.wins(battle.players[0]);
    const { honor } = ada.character;
    expect(honor).toBeGreaterThan(0);
    expect([score("Lions"), score("Wolves")]).toEqual([honor, 0]);
    ada.presses(battle.control("Leave"));
    ada.kills(victim("Vic"));
    expect([score("Lions"), score("Wolves")]).toEqual([honor, ada.character.honor - honor]);
  });

  test("moves no points with a role, says why someone waits, and names the winner", () => {
    const { game, bram, lions, wolves, holding } = realm();
    holding("Cy", lions);
    const battle = cup('arena length:"2 min" teams:houses', ["Ada", "Bo", "Cy"], game);
    battle.start();
    expect(battle.shown()).toContain("nobody from another house is free");
    const lion = battle.open()[0].players.find(({ member }) => member.name !== "Bo");
    battle.wins(lion);
    lion.member.roles = [wolves];
    lion.presses(battle.control("Leave"));
    lion.presses(battle.join);
    game.skip(2 * MINUTE);
    expect(game.shown()).toContain("**Lions** wins the battle!");
    expect(battle.shown()).toMatch(/Lions\*\*.*2 points\n.*Wolves\*\*.*0 points/);
    bram.says("/tournament export");
    const standings = game
      .discord()
      .history.visible(bram.origin)
      .flatMap(({ files }) => files)
      .find(({ name }) => name.includes("standings"));
    expect(standings.text).toMatch(new RegExp(`${lion.member.name},Lions,2,.*,1,2\\r?\\n`));
  });

  test.each(["round", "ending"])("shows in a duel's %s the house that each joined for", (part) => {
    const { game, ada, wolves } = realm();
    game.set({ detail: "full" });
    const battle = cup('arena length:"2 min" teams:houses', ["Ada", "Bo"], game);
    battle.start();
    ada.member.roles = [wolves];
    const [pairing] = battle.open();
    if (part === "round") battle.ready(pairing);
    else battle.fight(pairing, ada);
    expect(pairing.text()).toContain("🚩 Lions");
  });

  test.each([2, 3, 4, 5, 6])("of %i uneven houses pairs only across them, and ends", (count) => {
    const random = seedrandom(`houses ${count}`);
    const anyOf = (list) => list[Math.floor(random() ** 2 * list.length)];
    const { game, roles, holding } = realm([..."ABCDEF"].slice(0, count));
    const held = [...roles, ...Array.from({ length: 4 }, () => anyOf(roles))];
    const names = held.map((role, n) => holding(`P${n}`, role).member.name);
    const battle = cup('arena length:"2 min" teams:houses', names, game);
    battle.start();
    for (let step = 0; step < 10 && battle.row().status === "running"; step++) {
      for (const pairing of battle.open()) {
        const [one, other] = pairing.players.map((player) => held[battle.players.indexOf(player)]);
        expect(one).not.toBe(other);
        if (random() < 0.5) battle.fight(pairing, anyOf(pairing.players));
      }
      anyOf(battle.players).member.roles = [anyOf(roles)];
      game.skip(35 * SECOND);
    }
    expect(battle.row().status).toBe("finished");
  });
});
