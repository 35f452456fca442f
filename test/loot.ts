/** Arranges what a player finds, and what they have found. */
import { lootD100At } from "../src/core/honor/loot.js";
import { DROP_TABLE } from "../src/rules/loot/drops.js";

/** Skips ahead in a player's series of rolls, to the next that gives this row of the table. */
export function nextFinds(player, find) {
  const { arena, character } = player.is({});
  const [member] = arena.rows(
    "select m.*, hash_key from members m join servers s on s.id = server_id where m.id = ?",
    character.member_id,
  );
  for (let rolls = member.loot_rolls; ; rolls++) {
    const d100 = lootD100At(member.hash_key, member.hash, rolls);
    const drop = DROP_TABLE.find(({ upTo }) => d100 <= upTo);
    if (drop.find !== find) continue;
    arena.prepared("update members set loot_rolls = ? where id = ?").run(rolls, member.id);
    return player;
  }
}

/** Puts a piece of named gear in the active character's pack, and in their collection. */
export function holds(player, piece, name, plus = 0) {
  const { arena, character } = player.is({});
  const { id, server_id, member_id } = character;
  arena
    .prepared(
      "insert into items (server_id, character_id, name, plus, piece) values (?, ?, ?, ?, ?)",
    )
    .run(server_id, id, name, plus, piece);
  arena
    .prepared(
      "insert or ignore into finds (server_id, member_id, piece, at_ms) values (?, ?, ?, 0)",
    )
    .run(server_id, member_id, piece);
  return player;
}
