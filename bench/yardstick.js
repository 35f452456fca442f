// The yardstick: the duel bot that an engineer would write in an afternoon, with the same libraries
// and the same durability. Each attack is one transaction, and its queries are prepared.
import Sqlite from "better-sqlite3";
import { Client, Events, GatewayIntentBits } from "discord.js";
import { and, count, eq, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import seedrandom from "seedrandom";

const sqlite = new Sqlite(process.env.DATABASE_PATH);
sqlite.pragma("journal_mode = WAL");
sqlite.pragma("synchronous = FULL");
sqlite.exec(`
  create table characters (id integer primary key, guild_id text not null, user_id text not null,
    name text not null, level integer not null, hp integer not null, max_hp integer not null,
    ac integer not null, thac0 integer not null, honor integer not null, unique (guild_id, user_id));
  create index characters_board on characters (guild_id, honor);
  create table kills (id integer primary key, killer_id integer not null, victim_id integer not null,
    honor integer not null, at_ms integer not null);
  create index kills_pair on kills (killer_id, victim_id);
  create table log (id integer primary key, guild_id text not null, line text not null,
    at_ms integer not null)`);

const characters = sqliteTable("characters", {
  id: integer("id").primaryKey(),
  guildId: text("guild_id"),
  userId: text("user_id"),
  name: text("name"),
  level: integer("level"),
  hp: integer("hp"),
  maxHp: integer("max_hp"),
  ac: integer("ac"),
  thac0: integer("thac0"),
  honor: integer("honor"),
});
const kills = sqliteTable("kills", {
  id: integer("id").primaryKey(),
  killerId: integer("killer_id"),
  victimId: integer("victim_id"),
  honor: integer("honor"),
  atMs: integer("at_ms"),
});
const log = sqliteTable("log", {
  id: integer("id").primaryKey(),
  guildId: text("guild_id"),
  line: text("line"),
  atMs: integer("at_ms"),
});

const db = drizzle(sqlite);
const param = sql.placeholder;
const params = (...names) => Object.fromEntries(names.map((name) => [name, param(name)]));
const STARTER = { level: 1, hp: 18, maxHp: 18, ac: 10, thac0: 20, honor: 0 };

const findCharacter = db
  .select()
  .from(characters)
  .where(and(eq(characters.guildId, param("guildId")), eq(characters.userId, param("userId"))))
  .prepare();
const addCharacter = db
  .insert(characters)
  .values({ ...STARTER, ...params("guildId", "userId", "name") })
  .returning()
  .prepare();
const saveWounds = db
  .update(characters)
  .set(params("hp"))
  .where(eq(characters.id, param("id")))
  .prepare();
const saveHonor = db
  .update(characters)
  .set(params("honor"))
  .where(eq(characters.id, param("id")))
  .prepare();
const countKills = db
  .select({ repeats: count() })
  .from(kills)
  .where(and(eq(kills.killerId, param("killerId")), eq(kills.victimId, param("victimId"))))
  .prepare();
const addKill = db
  .insert(kills)
  .values(params("killerId", "victimId", "honor", "atMs"))
  .prepare();
const addLine = db
  .insert(log)
  .values(params("guildId", "line", "atMs"))
  .prepare();

const random = seedrandom();
const die = (sides) => 1 + Math.floor(random() * sides);

function characterOf(guildId, user) {
  const key = { guildId, userId: user.id };
  return findCharacter.get(key) ?? addCharacter.get({ ...key, name: user.displayName });
}

function payHonor(killer, victim) {
  const pair = { killerId: killer.id, victimId: victim.id };
  const { repeats } = countKills.get(pair);
  const gap = Math.min(5, Math.max(0, killer.level - victim.level));
  const honor = Math.floor((10 * victim.level * (5 - gap)) / 2 ** repeats);
  addKill.run({ ...pair, honor, atMs: Date.now() });
  saveHonor.run({ id: killer.id, honor: killer.honor + honor });
  return honor;
}

function swing(attacker, target) {
  const [roll, needed] = [die(20), attacker.thac0 - target.ac];
  const line = `${attacker.name}->${target.name} d20=${roll} needs ${needed}`;
  if (roll < needed) return { line: `${line} miss`, killed: false };
  const damage = die(8) + 1;
  const killed = damage >= target.hp;
  saveWounds.run({ id: target.id, hp: killed ? target.maxHp : target.hp - damage });
  const result = killed
    ? `killed, +${payHonor(attacker, target)} honor`
    : `hp ${target.hp - damage}`;
  return { line: `${line} hit ${damage}, ${result}`, killed };
}

const attack = sqlite.transaction((guildId, user, targetUser) => {
  const [attacker, target] = [characterOf(guildId, user), characterOf(guildId, targetUser)];
  const first = swing(attacker, target);
  const line = first.killed ? first.line : `${first.line}\n${swing(target, attacker).line}`;
  addLine.run({ guildId, line, atMs: Date.now() });
  return line;
});

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
client.once(Events.ClientReady, () => console.log('{"msg":"Connected to Discord"}'));
client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  const { guildId, user, options } = interaction;
  await interaction.reply(attack(guildId, user, options.getUser("target", true)));
});
await client.login(process.env.DISCORD_TOKEN);
