/** What a simulated player does, all of it through the real commands and buttons. */

import { textOf } from "../../src/core/chat/components.js";
import { customId } from "../../src/core/chat/control.js";
import { serverContext } from "../../src/core/context.js";
import { paidSparsLeft } from "../../src/core/honor/career.js";
import { foundBy } from "../../src/core/honor/loot.js";
import { activeHero } from "../../src/core/people/hero.js";
import { findMember } from "../../src/core/people/members.js";
import { findServer } from "../../src/core/store/queries/servers.js";
import { createStore } from "../../src/core/store/store.js";
import { copyOf, equipEnchant, equipStyle } from "../../src/features/shop/controls.js";
import { nextGoal, thingsToBuy } from "../../src/features/shop/luxuries.js";
import { monstersNear } from "../../src/rules/duel/monsters.js";
import { openMoves, stanceOf } from "../../src/rules/duel/moves.js";
import { counterTo } from "../../src/rules/duel/stances.js";
import { stillToFind } from "../../src/rules/loot/collection.js";
import { PIECES } from "../../src/rules/loot/pieces.js";
import { SECOND } from "../arena.js";

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** A refusal means that the simulation is not playing as it claims to. */
function allowed(player, reply) {
  if (player.wasPrivate) throw new Error(`${player.member.name} was refused: ${reply}`);
  return reply;
}

export class Habits {
  /** How often each player foresees a rival's move. One who is not here never does. */
  readonly foresight = new Map();
  readonly #store;
  readonly #latestMatch;
  readonly #sealedMove;

  constructor(
    readonly game,
    readonly random,
  ) {
    const { sqlite } = game;
    this.#store = createStore(sqlite);
    this.#latestMatch = sqlite.prepare("select * from matches order by id desc limit 1");
    this.#sealedMove = sqlite
      .prepare("select move from seats where match_id = ? and move is not null")
      .pluck();
  }

  pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }

  shuffled(items) {
    return items
      .map((one) => [this.random(), one])
      .sort(([a], [b]) => a - b)
      .map(([, one]) => one);
  }

  /** Everyone, in pairs drawn at random. */
  pairs(players) {
    const order = this.shuffled(players);
    return order.flatMap((one, n) => (n % 2 === 0 ? [[one, order[n + 1]]] : []));
  }

  #press(player, message, address) {
    return player.presses({
      message,
      body: message.body,
      control: { customId: customId(address) },
    });
  }

  /** The open moves that beat this one, or else those that tie with it. */
  #answersTo(move, open) {
    const taking = (stance) => open.filter((each) => stanceOf(each) === stance);
    const winning = taking(counterTo(stanceOf(move)));
    return winning.length > 0 ? winning : taking(stanceOf(move));
  }

  /**
   * Plays the latest match out, with any open move as likely as another. One who alone foresees in
   * a round presses second, and answers the move that is sealed in the database. A `quitter`
   * yields at their first wound.
   */
  #playOut(fighters, quitter?) {
    const message = this.game.latest();
    for (
      let match = this.#latestMatch.get();
      match.status === "live";
      match = this.#latestMatch.get()
    ) {
      const [setup, state] = [JSON.parse(match.setup), JSON.parse(match.state)];
      if (state.seats[fighters.indexOf(quitter)]?.wounded) {
        quitter.presses("Yield");
        quitter.presses("Confirm");
        return;
      }
      const sees = fighters.map((one) => this.random() < (this.foresight.get(one) ?? 0));
      const seer = fighters.length === 2 && sees[0] !== sees[1] ? sees.indexOf(true) : undefined;
      for (const seat of seer === 0 ? [1, 0] : fighters.keys()) {
        const open = openMoves(setup, state, seat);
        const moves = seat === seer ? this.#answersTo(this.#sealedMove.get(match.id), open) : open;
        const address = ["duel", "move", match.number, state.round, this.pick(moves)];
        allowed(fighters[seat], this.#press(fighters[seat], message, address));
      }
    }
  }

  duel(challenger, rival, quitter?) {
    this.game.begin(challenger, rival);
    this.#playOut([challenger, rival], quitter);
  }

  spar(player, monster = "") {
    allowed(player, player.says(`/spar ${monster}`.trim()));
    this.#playOut([player]);
  }

  /** Attacks until one of the two falls, and returns that message's text. */
  brawl(attacker, defender) {
    allowed(attacker, attacker.says(`/attack @${defender.member.name}`));
    while (!this.game.shown().includes("💀")) {
      this.game.nowMs += 10 * SECOND;
      allowed(attacker, attacker.presses("Fight on"));
    }
    return textOf(this.game.latest().body);
  }

  #standing({ member }) {
    const { nowMs, server } = this.game;
    const world = { store: this.#store, nowMs, guildCacheOf: () => undefined };
    const scene = serverContext(world, findServer(this.#store, server.id));
    return [scene, activeHero(scene, findMember(scene, member.id))];
  }

  /** Puts on any better loot, and buys the cheapest thing that is wanted for as long as gold lasts. */
  shop(player, wanted = () => true) {
    for (const item of ["long sword", "plate", "shield"]) player.says(`/equip ${item}`);
    for (;;) {
      const [scene, hero] = this.#standing(player);
      const goal = thingsToBuy(scene, hero).find(wanted);
      if (!goal || goal.price > hero.character.gold) return;
      player.says("/shop");
      const [screen] = this.game.discord().history.visible(player.origin);
      const confirm =
        goal.kind === "enchantment"
          ? equipEnchant(copyOf(goal.item))
          : equipStyle({ id: hero.character.id, style: goal.id });
      const reply = this.#press(player, screen, confirm);
      if (player.character.gold !== hero.character.gold - goal.price) throw new Error(reply);
    }
  }

  paidSparsLeft(player) {
    const [scene, { member }] = this.#standing(player);
    return paidSparsLeft(scene, member);
  }

  /** The fair monster that is highest in a player's collection, if any is there. */
  quarryOf(player) {
    const [scene, { member, character }] = this.#standing(player);
    return stillToFind(character.level, foundBy(scene, member))
      .map((piece) => PIECES[piece].from)
      .find((from) => monstersNear(character.level).includes(from));
  }

  savingFor(player) {
    return nextGoal(...this.#standing(player));
  }
}
