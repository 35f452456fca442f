import { createHash } from "node:crypto";
import Sqlite from "better-sqlite3";
import { expect } from "vitest";
import { commands } from "../commands/index.js";
import { textOf } from "../src/core/chat/components.js";
import { createDispatch } from "../src/core/chat/dispatch/dispatch.js";
import { memberHash } from "../src/core/people/members.js";
import { openDatabase } from "../src/core/store/file/database.js";
import { createStore } from "../src/core/store/store.js";
import { features } from "../src/features/index.js";
import { controlsOf } from "../src/transports/terminal/discord/controls.js";
import { FakeDiscord } from "../src/transports/terminal/discord/fake-discord.js";
import {
  autocompleteInteraction,
  commandInteraction,
  componentInteraction,
  formInteraction,
  rightClickInteraction,
} from "../src/transports/terminal/discord/interactions.js";
import { Server } from "../src/transports/terminal/discord/server.js";
import { readCommand } from "../src/transports/terminal/input/line.js";
import { NAMED_VIEWS } from "./names.js";
import { editFaults, responseFaults } from "./standin/limits.js";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Each stance, and the one that it beats. */
const READS = [
  ["Strike", "Feint"],
  ["Feint", "Parry"],
  ["Parry", "Strike"],
];

const DEFINITIONS = commands.flatMap(({ definitions }) => definitions);

/** Copying a migrated database takes a thirtieth of the time of migrating a new one. */
const EMPTY_DATABASE = openDatabase(":memory:").serialize();

/** One member of the arena's server. Each verb returns the text of the bot's answer. */
export class Player {
  /** The last answer that this player was given. */
  answer;

  constructor(
    readonly arena,
    readonly member,
    readonly server,
    public channel = server.general,
  ) {}

  get origin() {
    return { server: this.server, member: this.member, channel: this.channel };
  }

  /** A press on a message in a thread comes from that thread. */
  originAt(message?) {
    return message?.channel?.parent ? { ...this.origin, channel: message.channel } : this.origin;
  }

  /** The `guild_id` of the row in `servers` for where they are. */
  get placeId() {
    return this.channel.chat ? this.channel.id : this.server.id;
  }

  get wasPrivate() {
    return Boolean(this.answer.response.data?.flags & 64);
  }

  get buttons() {
    return controlsOf(this.answer.response.data).map(({ label }) => label);
  }

  /** The active character's row. */
  get character() {
    const [server] = this.arena.rows(
      "select id, hash_key from servers where guild_id = ?",
      this.placeId,
    );
    if (!server) return undefined;
    return this.arena
      .prepared(`select c.* from named_members m cross join named_characters c on m.character_id = c.id
        where m.server_id = ? and m.hash = ?`)
      .get(server.id, memberHash(server.hash_key, this.member.id));
  }

  /** Options that would not survive being typed on one line can be given in `raw`. */
  interaction(line, raw = {}) {
    const invocation = readCommand(line, DEFINITIONS, this.server);
    if ("problem" in invocation) throw new Error(`${line}: ${invocation.problem}`);
    const values = invocation.values.map(([option, value]) => [option, raw[option.name] ?? value]);
    return commandInteraction(this.origin, { ...invocation, values });
  }

  sends(interaction, clicked?) {
    const input = { kind: "interaction", interaction };
    this.answer = this.arena
      .discord(this.server)
      .carry(input, { origin: this.originAt(clicked), clicked });
    return textOf(this.answer?.response.type === 9 ? {} : (this.answer?.response.data ?? {}));
  }

  says(line, raw = {}) {
    return this.sends(this.interaction(line, raw));
  }

  /** The latest button or menu option with this label that the player can see. */
  finds(label) {
    const found = this.arena.discord(this.server).history.labelled(label, this.origin);
    if (!found) throw new Error(`${this.member.name} sees no "${label}"`);
    return { ...found, body: found.message.body };
  }

  pressOf({ message, control, body }) {
    return componentInteraction(
      this.originAt(message),
      { id: message.id, body },
      control.customId,
      control.values,
    );
  }

  /** Takes a label, or what `finds` gave earlier. */
  presses(what) {
    const found = typeof what === "string" ? this.finds(what) : what;
    return this.sends(this.pressOf(found), found.message);
  }

  /** Asks for the daily fight, and begins it if they are shown its terms. */
  opensDaily() {
    const answer = this.says("/daily");
    const begin = controlsOf(this.answer.response.data).find(({ customId }) =>
      customId.includes(":daily:begin:"),
    );
    return begin ? this.presses(begin.label) : answer;
  }

  /** Wins today's daily fight, with hit points propped. */
  winsDaily() {
    this.opensDaily();
    while (!this.buttons.includes("Share")) {
      this.arena.prop(99, 1);
      const [barred] = this.arena.barred();
      this.presses(barred === "strike" ? "Feint" : "Strike");
    }
  }

  /** Takes this stance in their match, or the next that is not refused for being off balance. */
  takes(stance) {
    const others = READS.map(([each]) => each).filter((each) => each !== stance);
    const answer = this.presses(stance);
    return this.wasPrivate && answer.includes("off balance") ? this.presses(others[0]) : answer;
  }

  /** Picks players, or the ids of channels or roles, in the picker with this placeholder. */
  picks(placeholder, ...picked) {
    const found = typeof placeholder === "string" ? this.finds(placeholder) : placeholder;
    const interaction = this.pressOf(found);
    const values = picked.map((each) => each.member?.id ?? each);
    const resolved = { users: {}, members: {} };
    for (const { member } of picked.filter((each) => each.member)) {
      const { data } = rightClickInteraction(this.origin, "", member);
      Object.assign(resolved.users, data.resolved.users);
      Object.assign(resolved.members, data.resolved.members);
    }
    if (this.channel.chat) delete resolved.members;
    Object.assign(interaction.data, { component_type: found.control.picks, values, resolved });
    return this.sends(interaction, found.message);
  }

  /** Presses a control that opens a form, and sends it back with this text in each box, or these answers by id. */
  fills(label, value) {
    const found = typeof label === "string" ? this.finds(label) : label;
    this.presses(found);
    const { type, data: form } = this.answer.response;
    if (type !== 9) throw new Error(`"${label}" opened no form`);
    const answers = form.components.map(({ component: field }) => {
      const given = typeof value === "string" ? field.type === 4 && value : value[field.custom_id];
      const chosen = field.options?.find((option) => option.default)?.value;
      const held = field.value ?? chosen ?? field.default_values?.[0].id;
      return [field.custom_id, typeof given === "string" ? given : held];
    });
    const { data } = formInteraction(this.origin, form, new Map(answers));
    return this.sends({ ...this.pressOf(found), type: 5, data }, found.message);
  }

  /** Autocomplete for `option` of a command such as "settings set". */
  types(command, option, text, given = {}) {
    const values = Object.entries(given).map(([name, value]) => [{ name, type: 3 }, value]);
    const invocation = { path: command.split(" "), values };
    this.sends(autocompleteInteraction(this.origin, invocation, { name: option, type: 3 }, text));
    return this.answer.response.data.choices;
  }

  /** Sets columns of the active character directly. It makes them a player first, if need be. */
  is(columns) {
    if (!this.character) this.says("/sheet");
    this.arena.setCharacter(this.character.id, columns);
    return this;
  }

  /** Puts an item in the active character's pack. */
  owns(name, plus = 0) {
    const { id, server_id } = this.is({}).character;
    this.arena.sqlite
      .prepare("insert into items (server_id, character_id, name, plus) values (?, ?, ?, ?)")
      .run(server_id, id, name, plus);
    return this;
  }

  /**
   * Attacks until the victim falls, and returns that reply. It first waits out any respawn and its
   * protection, and hit points are propped so that the dice cannot change who wins.
   */
  kills(victim, { character = "", waitMs = 20 * SECOND } = {}) {
    this.arena.skip(waitMs);
    const line = `/attack target:"${victim.member.name}"${character && ` character:"${character}"`}`;
    for (let tries = 0; tries < 200; tries++) {
      if (this.character) this.is({ wounds: 0 });
      const id = character ? this.arena.characterNamed(character).id : victim.character?.id;
      if (id) this.arena.setCharacter(id, { wounds: 999 });
      const reply = this.says(line);
      if (reply.includes("💀")) return reply;
      if (this.wasPrivate) throw new Error(`The attack was refused: ${reply}`);
      this.arena.sqlite.exec("update members set attack_rounds = 0 where attack_rounds > 0");
    }
    throw new Error("200 swings and no kill");
  }
}

export class Arena {
  nowMs = Date.UTC(2026, 2, 2, 12);
  readonly server = new Server(() => this.nowMs);
  /** The host's log. An error in it fails the test, unless `expectsErrors` is set. */
  readonly log = [];
  expectsErrors = false;
  /** The channels and roles of every server. Undefined is a server without the bot's user. */
  guildCache = this.server.guildCache;
  sqlite;
  #dispatch;
  #secrets = 0;
  readonly #discords = new Map();
  readonly #options;

  constructor(options) {
    this.#options = {
      seed: "arena",
      floodLimit: 0,
      createDispatch,
      commands,
      features,
      ...options,
    };
    this.nowMs = options.nowMs ?? this.nowMs;
    this.sqlite = options.path ? openDatabase(options.path) : new Sqlite(EMPTY_DATABASE);
    options.beforeStart?.(this);
    this.restart();
  }

  /** Forgets all that is not in the database, as a new process would. */
  revive = () => {
    const level = (name) => (fields, message) => this.log.push({ level: name, ...fields, message });
    const [debug, info, warn, error] = ["debug", "info", "warn", "error"].map(level);
    const { seed } = this.#options;
    this.#dispatch = this.#options.createDispatch({
      ...this.#options,
      store: createStore(this.sqlite),
      now: () => this.nowMs,
      guildCacheOf: (id) =>
        this.server.chats.some((chat) => chat.id === id) ||
        (id === this.elsewhere.id && !this.elsewhere.hasBot)
          ? undefined
          : this.guildCache,
      freshSecret: () =>
        createHash("md5")
          .update(`${seed} ${this.#secrets++}`)
          .digest("hex"),
      log: { debug, info, warn, error, isLevelEnabled: () => !this.#options.quiet },
    });
    this.sqlite.exec(NAMED_VIEWS);
  };

  /** Goes back to a copy that `sqlite.serialize` made, with the dice as they were at first. */
  reopen = (copy) => {
    this.sqlite = new Sqlite(copy);
    this.#secrets = 0;
    this.revive();
  };

  restart = () => {
    this.revive();
    this.discord().carry({ kind: "tick", afterOutage: true });
  };

  /** Dispatch, with everything that it says held to Discord's limits. */
  dispatch = (inputs, outOfTime?) => {
    const before = this.log.length;
    const output = this.#dispatch(inputs, outOfTime);
    const failure = this.log.slice(before).find(({ level }) => level === "error");
    if (failure && !this.expectsErrors) throw failure.err;
    const faults = [
      ...output.answers.flatMap(({ response }) =>
        responseFaults(JSON.parse(JSON.stringify(response))),
      ),
      ...output.requests.flatMap(({ body }) => (body ? editFaults(body) : [])),
    ];
    if (faults.length > 0) expect(faults).toEqual([]);
    return output;
  };

  /** Posts, edits and roles, in order. */
  readonly events = [];

  discord = (server = this.server) => {
    if (!this.#discords.has(server)) {
      const notice = (event) => this.#options.quiet || this.events.push(event);
      this.#discords.set(server, new FakeDiscord(this.dispatch, server, notice));
    }
    return this.#discords.get(server);
  };

  /** From now on the server's messages go through this, in place of `dispatch`. */
  carryWith = (dispatch) =>
    this.#discords.set(this.server, new FakeDiscord(dispatch, this.server, () => {}));

  /** Takes permissions away from the bot, such as "CreatePublicThreads". */
  deny = (...permissions) => {
    for (const permission of permissions) this.server.denied.add(permission);
  };

  /** The threads that the bot has made. A player walks into one with `player.channel = thread`. */
  threads = () => this.server.channels.filter(({ parent }) => parent);

  /** The latest public message, as it stands after any edits. */
  latest = () =>
    this.discord()
      .history.visible()
      .find(({ privateTo }) => !privateTo);

  shown = () => textOf(this.latest().body);

  skip = (ms) => {
    this.nowMs += ms;
    this.discord().carry({ kind: "tick" });
  };

  player = (name, standing?, ageMs?) => {
    const { server } = this;
    return new Player(
      this,
      standing ? server.join(name, standing, ageMs) : server.member(name),
      server,
    );
  };

  /** These members in a DM, a group DM if there are more than two, or the bot's DM if one. */
  chat = (...names) => {
    const { server } = this;
    const people = names.map((name) => server.member(name));
    return people.map((member) => new Player(this, member, server, server.chat(people)));
  };

  /** From now on the server has not added the bot, and its members use their own installs. */
  withoutBot = () => {
    this.server.hasBot = false;
    this.guildCache = undefined;
  };

  /** The same user, in another server of the same bot. */
  elsewhere = new Server(() => this.nowMs, "Elsewhere");
  abroad = (name) => new Player(this, this.elsewhere.member(name), this.elsewhere);

  /** Starts a duel, and plays it with hit points propped until `winner` has won. */
  duel = (winner, loser, terms = "ranked") => {
    this.begin(winner, loser, terms);
    return this.finish(winner, loser);
  };

  begin = (challenger, rival, terms = "ranked") => {
    challenger.says(`/duel target:"${rival.member.name}" terms:${terms}`);
    if (challenger.wasPrivate) throw new Error(textOf(challenger.answer.response.data));
    const refusal = rival.presses("Accept");
    if (refusal) throw new Error(refusal);
  };

  /** Sets both seats' hit points in the latest duel. Its transcript no longer verifies after that. */
  prop = (first, second) =>
    this.sqlite.exec(`update matches set state = json_set(state, '$.seats[0].condition.hp', ${first},
      '$.seats[1].condition.hp', ${second}) where id = (select max(id) from matches where status = 'live')`);

  /** Whether the latest public message, or this body, is of a match that has ended. */
  isOver = (body = this.latest().body) =>
    controlsOf(body).some(({ customId }) => /:rematch:|:spar:fair|:spar:rival:\w/.test(customId));

  /** The stance that each seat of the latest live match cannot take in this round, if any. */
  barred = () =>
    JSON.parse(
      this.rows("select state from matches where status = 'live' order by id desc")[0].state,
    ).seats.map(({ offBalance }) => offBalance);

  /** The one in seat 0 wins the duel or the spar: by Strike against Feint, where both are open. */
  finish = (winner, loser?, privateMessage?) => {
    while (!this.isOver(privateMessage?.body)) {
      this.prop(99, 1);
      const barred = this.barred();
      const [wins, loses] = READS.find((read) =>
        read.every((stance, seat) => stance.toLowerCase() !== barred[seat]),
      );
      winner.presses(wins);
      loser?.presses(loses);
    }
    return privateMessage ? textOf(privateMessage.body) : this.shown();
  };

  /** Such as `set({ cooldown: 0, ruleset: "matrix" })`. */
  set = (settings) => {
    const admin = this.player("Keeper");
    admin.member.standing = "admin";
    for (const [name, value] of Object.entries(settings)) {
      let reply = admin.says(`/settings set name:${name} value:"${value}"`);
      if (admin.buttons.includes("Confirm")) reply = admin.presses("Confirm");
      expect(reply).toContain(`\`${name}\``);
    }
  };

  readonly #statements = new Map();

  /** A simulation asks the same few things many thousands of times. */
  prepared = (sql) => {
    if (this.#statements.get(sql)?.database !== this.sqlite)
      this.#statements.set(sql, this.sqlite.prepare(sql));
    return this.#statements.get(sql);
  };

  rows = (sql, ...values) => this.prepared(sql).all(...values);

  /** The number of every entry in the combat log, newest first. */
  entryNumbers = () =>
    this.rows(`select number from entries
      union all select number + 1 + key from entries, json_each(later) order by 1 desc`).map(
      ({ number }) => number,
    );

  /** The characters whose totals differ from the sums of their awards. There should be none. */
  offLedger = () =>
    this.rows(`select c.id from characters c left join awards a on a.character_id = c.id group by c.id
      having c.honor != total(a.honor) or c.season_honor != total(a.honor) filter (where a.season = c.season)`);

  characterNamed = (name) =>
    this.rows("select * from named_characters where name = ? order by id desc", name)[0];

  setCharacter = (id, columns) => {
    for (const [column, value] of Object.entries(columns)) {
      this.prepared(`update characters set ${column} = ? where id = ?`).run(value, id);
    }
  };

  readonly bram = this.player("Bram");
  readonly mira = this.player("Mira");
}

/** A server over real SQLite with a fake clock. Bram and Mira are its admins. */
export function arena(options = {}) {
  return new Arena(options);
}
