/** A void leaves the ratings as they would be had the voided duels never been fought. */
import { expect, test } from "vitest";
import { MATCHES_A_STEP } from "../../src/core/honor/rerating.js";
import { arena, DAY } from "../arena.js";

/** Whoever loses to this one yields at once. */
const UNTESTED = "Mira";

/** Each duel is a winner's name and a loser's. */
function fight(game, duels) {
  for (const [winner, loser] of duels.map((names) => names.map((name) => game.player(name)))) {
    game.skip(DAY);
    game.begin(winner, loser);
    if (winner.member.name !== UNTESTED) {
      game.finish(winner, loser);
      continue;
    }
    winner.presses("Strike");
    loser.presses("Yield");
    if (game.rows("select id from matches where status = 'live'").length > 0)
      loser.presses("Confirm");
  }
  return game;
}

function standing({ rows }) {
  return {
    ratings: rows(`select name, mu, sigma, score, wins, losses from ratings
      join named_members using (id) order by name`),
    history: rows("select settlement ->> 'ratings' as moved from matches order by id").flatMap(
      ({ moved }) => moved ?? [],
    ),
  };
}

function voids({ bram }, names) {
  bram.says(`/admin void ${names}`);
  return bram.presses("Confirm");
}

const FED = ["Zed", "Alt"];
const HONEST = [
  ["Zed", "Mira"],
  ["Mira", "Tam"],
  ["Tam", "Zed"],
];

test("a void corrects everyone whom the wins reached, and the history of each", () => {
  const game = fight(arena(), [FED, FED, ...HONEST, FED]);
  voids(game, "@Zed @Alt");
  expect(standing(game)).toEqual(standing(fight(arena(), HONEST)));
  expect(game.bram.says("/admin void @Zed @Alt")).toContain("left to void");
});

test("a long history is corrected in steps, through new duels and a second void", () => {
  const long = Array.from({ length: MATCHES_A_STEP + 3 }, (_, n) => HONEST[n % HONEST.length]);
  const game = fight(arena({ quiet: true }), [FED, ["Tam", "Alt"], ...long]);
  const { score } = standing(game).ratings.at(-1);
  voids(game, "@Zed @Alt");
  expect(standing(game).ratings.at(-1).score).toBe(score);
  voids(game, "@Tam @Alt");
  fight(game, [["Mira", "Zed"]]);
  game.skip(0);
  const control = fight(arena({ quiet: true }), [...long, ["Mira", "Zed"]]);
  expect(standing(game)).toEqual(standing(control));
});

test("an unwounded yield costs the loser as much as a defeat, and gives the winner nothing", () => {
  const scores = (duel) => standing(fight(arena(), [duel])).ratings.map(({ score }) => score);
  const [beaten, winner] = scores(["Zed", "Alt"]);
  expect(beaten).toBeLessThan(1000);
  expect(winner).toBeGreaterThan(1000);
  expect(scores([UNTESTED, "Alt"])).toEqual([beaten, 1000]);
});
