import { expect, test } from "vitest";
import { everyComponent } from "../../src/core/chat/components.js";
import { arena, DAY } from "../arena.js";

function pictureFor(player) {
  return player.answer.files?.find((file) => file.duel)?.duel;
}

function altFor(player): string {
  return everyComponent(player.answer.response.data).find((each) => "items" in each).items[0]
    .description;
}

function fought() {
  const game = arena();
  game.begin(game.bram, game.mira);
  while (!game.isOver()) {
    game.bram.takes("Strike");
    game.mira.takes("Feint");
  }
  return game;
}

test("a replay's picture has both fighters, and each round as the transcript has it", () => {
  const { bram } = fought();
  bram.says("/replay");
  const { rounds, ending } = JSON.parse(bram.answer.files[0].text);
  const picture = pictureFor(bram);
  expect(picture).toMatchObject({ winner: ending.winner, marked: 1 });
  expect(picture.fighters).toMatchObject(
    ["Bram", "Mira"].map((name, seat) => ({
      name,
      face: "fighter",
      rounds: rounds.map(({ read, hp }) => ({
        mark: read.stances[seat],
        edge: read.edge === seat,
        hp: hp[seat],
      })),
    })),
  );
  expect(altFor(bram)).toContain(`Mira: Feint ${rounds[0].hp[1]}, `);
});

test("Share posts the result and the picture, with a way into the replay", () => {
  const { bram, mira } = fought();
  bram.says("/replay");
  const { fighters } = pictureFor(bram);
  expect(bram.presses("Share")).toMatch(/wins in round.*⚔️.*💨/s);
  expect(bram.wasPrivate).toBe(false);
  expect(bram.answer.files).toMatchObject([{ duel: { fighters, marked: undefined } }]);
  expect(mira.presses("Replay")).toContain("Round 1 of");
});

test("a move that a yield left unplayed is not shown", () => {
  const { bram, mira, begin } = arena();
  begin(bram, mira);
  bram.takes("Parry");
  mira.presses("Yield");
  mira.presses("Confirm");
  mira.says("/replay");
  expect(pictureFor(mira).fighters.map(({ rounds }) => rounds[0].mark)).toEqual([null, "yield"]);
  expect(altFor(mira)).not.toContain("Parry");
});

test("a name that was erased after the replay was opened is not shared", () => {
  const { bram, mira } = fought();
  bram.says("/replay");
  const share = bram.finds("Share");
  mira.says("/privacy erase");
  mira.presses(mira.buttons[0]);
  bram.presses(share);
  expect(pictureFor(bram).fighters[0].name).toBe("Bram");
  expect(JSON.stringify(bram.answer)).not.toContain("Mira");
});

test("a daily fight has no picture until its day ends, and then has its monster's face", () => {
  const game = arena();
  const { bram } = game;
  bram.says("/daily");
  bram.presses(bram.buttons[0]);
  const strike = bram.finds(bram.buttons[0]);
  const share = { ...strike, control: { customId: "h1:replay:share:1" } };
  bram.presses("Yield");
  bram.presses("Confirm");
  expect(bram.presses(share)).toContain("stays private until the day ends");
  expect(pictureFor(bram)).toBeUndefined();
  game.skip(DAY);
  bram.presses(share);
  const [{ monster }] = game.rows("select monster from seats where monster is not null");
  expect(pictureFor(bram).fighters[1].face).toBe(monster);
});
