/** Visits every screen that commands and taps can reach, and gives each body that was sent. */
import { commands } from "../../commands/index.js";
import { XP_AT_LEVEL } from "../../src/rules/career.js";
import { CLASS_NAMES, CLASSES } from "../../src/rules/classes/index.js";
import { MONSTER_NAMES } from "../../src/rules/duel/monsters.js";
import { controlsOf } from "../../src/transports/terminal/discord/controls.js";
import { arena, DAY, MINUTE, SECOND } from "../arena.js";

const KITS = {
  fighter: ["plate", "shield"],
  ranger: ["plate"],
  barbarian: ["chain"],
  cleric: ["plate", "shield"],
  rogue: ["leather"],
};

const [MEMBERS, ROLES, CHANNELS] = [5, 6, 8];

/** These end the tour's member, or change the rules under it. Each is pressed at the end. */
const LAST = /^h1:(privacy:erase|settings:|admin:end-season|character:retire|pvp:off|play:bars)/;

export class Tour {
  /** Each with the command or the custom id that led to it. */
  readonly seen = [];
  readonly game;
  #step = "";
  #pressed = new Set();

  constructor(
    readonly names,
    options = {},
  ) {
    const game = arena(options);
    const { dispatch } = game;
    const record = (inputs) => {
      for (const { interaction } of inputs)
        Object.assign(interaction ?? {}, { locale: options.locale, guild_locale: options.locale });
      const output = dispatch(inputs);
      if (output.requests.length > 0) options.onRequests?.(game);
      const bodies = [
        ...output.answers.map(({ response }) => response.data),
        ...output.requests.map(({ body }) => body),
      ];
      for (const body of bodies) if (body) this.seen.push({ step: this.#step, body });
      return output;
    };
    game.carryWith(record);
    this.game = game;
    this.locale = options.locale;
    [this.hero, this.rival] = names.map((name) => game.player(name, "admin"));
  }

  says(player, line, ...people) {
    this.#step = line;
    const targets = people.values();
    return player.says(line.replace(/@/g, () => `"${targets.next().value.member.name}"`));
  }

  use(player, message, control, body = message.body) {
    this.#step = `${control.customId} ${control.values ?? ""}`;
    const { server } = this.game;
    const picked = {
      [MEMBERS]: this.rival,
      [ROLES]: server.roles[0].id,
      [CHANNELS]: server.general.id,
    };
    const found = { message, control, body };
    if (control.picks) return player.picks(found, picked[control.picks]);
    player.presses(found);
    if (player.answer?.response.type !== 9) return;
    if (control.values) throw new Error(`${this.#step} opens a form, so its menu cannot be reset`);
    player.fills(found, "7");
  }

  /** Presses the control whose id matches, on the latest message that has one. */
  presses(player, pattern) {
    for (const message of this.game.discord().history.visible(player.origin)) {
      const control = controlsOf(message.body).find(({ customId, values = [] }) =>
        pattern.test([customId, ...values].join(":")),
      );
      if (control) return this.use(player, message, control);
    }
    throw new Error(`Nothing to press matches ${pattern}`);
  }

  /** Uses each control of the latest message that has not been used yet, and so on down. */
  explore(player, { skip = LAST, depth = 12 } = {}) {
    const [start] = this.game.discord().history.visible(player.origin);
    const queue = [{ message: start, body: start.body, left: depth }];
    for (const { message, body, left } of queue) {
      for (const control of controlsOf(body)) {
        const key = `${player.member.id} ${control.customId} ${control.values}`;
        if (
          left === 0 ||
          control.disabled ||
          skip.test(key.split(" ")[1]) ||
          this.#pressed.has(key)
        )
          continue;
        this.#pressed.add(key);
        this.use(player, message, control, body);
        const [next] = this.game.discord().history.visible(player.origin);
        queue.push({ message: next, body: next.body, left: left - 1 });
      }
    }
  }

  /** Plays the latest match to its end, by any of its buttons, so that some presses are refused. */
  fight(players, random, message = this.game.latest()) {
    while (!this.game.isOver(message.body)) {
      for (const player of players) {
        const controls = controlsOf(message.body);
        const menu = controls.find(({ customId }) => customId.includes(":menu:"));
        if (menu && random() < 0.6) this.use(player, message, menu);
        const [latest] = this.game.discord().history.visible(player.origin);
        const among = (body) =>
          controlsOf(body).filter(
            ({ customId, disabled }) => customId.includes(":move:") && !disabled,
          );
        const from = latest.privateTo && among(latest.body).length > 0 ? latest : message;
        const moves = among(from.body);
        if (moves.length > 0) this.use(player, from, moves[Math.floor(random() * moves.length)]);
      }
    }
    return message;
  }

  /** Every page of a finished match's Why?, back to its start, and of its replay. */
  review(player, message) {
    for (const verb of [":why:", ":replay:"]) {
      this.use(
        player,
        message,
        controlsOf(message.body).find(({ customId }) => customId.includes(verb)),
      );
      this.explore(player, { skip: /^h1:(?!why:round|replay:page)/, depth: 99 });
    }
  }

  /** Gives a player this class at this level, in its suggested kit or else with a gun. */
  becomes(player, className, level, gun = false) {
    this.game.skip(DAY);
    player.is({ class: className, level, xp: XP_AT_LEVEL[level] - 1 || 0, gold: 500 });
    this.game.sqlite.prepare("delete from items where character_id = ?").run(player.character.id);
    for (const item of [
      CLASSES[className].weapon,
      ...(KITS[className] ?? []),
      ...(gun ? ["pistol"] : []),
    ]) {
      player.owns(item, level > 9 ? 2 : 0);
    }
    this.game.sqlite
      .prepare("update items set equipped = 1 where character_id = ? and (? or name != ?)")
      .run(player.character.id, Number(!gun), CLASSES[className].weapon);
    if (level > 1) player.owns("healing potion");
  }

  /** A duel between each class and the next, a spar and a brawl. */
  fights(level, random, gun = false) {
    const { hero, rival, game } = this;
    for (const [index, className] of CLASS_NAMES.entries()) {
      this.becomes(hero, className, level, gun);
      this.becomes(rival, CLASS_NAMES[(index + 1 + Math.floor(random() * 5)) % 6], level);
      this.says(hero, "/duel target:@", rival);
      this.presses(rival, /duel:accept/);
      this.review(hero, this.fight([hero, rival], random));
      this.says(hero, `/spar ${MONSTER_NAMES[(level + 4 * index) % MONSTER_NAMES.length]}`);
      const spar = game.latest();
      const signature = controlsOf(spar.body).find(({ customId }) =>
        customId.endsWith(`:${CLASSES[className].signature.name}`),
      );
      this.use(hero, spar, signature);
      this.review(hero, this.fight([hero], random, spar));
      this.says(hero, "/attack target:@", rival);
      for (let tries = 0; tries < 30 && !game.shown().includes("💀"); tries++) {
        game.skip(11 * SECOND);
        this.presses(hero, /attack:on/);
      }
      this.presses(hero, /why:fight/);
      this.explore(hero, { skip: /^h1:(?!why:fight)/ });
      game.skip(10 * MINUTE);
      for (const line of ["/play", "/sheet", "/inventory", "/log"]) this.says(rival, line);
      this.says(hero, "/odds target:@", rival);
    }
  }

  /** From `/play` outward, short of starting a match. */
  browse(player) {
    this.says(player, "/play");
    const starts =
      /^h1:(duel:(rival|anyone|rematch|accept)|spar:(start|fair|skip)|daily:open|gauntlet:open|melee:open|tournament:(create|set-up|join))/;
    this.explore(player, { skip: new RegExp(`${LAST.source}|${starts.source}`) });
  }

  /** Each command with no options, with a member, and with a word that means nothing. */
  typesEverything() {
    const { hero, rival, game } = this;
    const leaves = (path, { options = [] }) =>
      options[0]?.type === 1
        ? options.flatMap((each) => leaves(`${path} ${each.name}`, each))
        : [{ path, options }];
    const given = ({ name, type, choices }) =>
      `${name}:${choices?.[0].value ?? { 3: "7", 4: 7, 6: `"${rival.member.name}"`, 8: `@${game.server.role("Чемпион").name}` }[type]}`;
    for (const { path, options } of commands.flatMap(({ definitions: [slash] }) =>
      leaves(`/${slash.name}`, slash),
    )) {
      for (const some of [options.filter(({ required }) => required), options]) {
        game.skip(10 * MINUTE);
        this.#step = [path, ...some.map(given)].join(" ");
        hero.says(this.#step);
      }
      for (const { name } of options.filter(({ autocomplete }) => autocomplete))
        hero.types(path.slice(1), name, "");
    }
  }

  /** The settings' screens, and all that `explore` otherwise leaves alone. */
  finish() {
    const { hero, game } = this;
    game.discord().carry({
      kind: "joined",
      guildId: "1",
      locale: this.locale,
      systemChannelId: game.server.general.id,
    });
    const silenced = this.rival.interaction("/duel");
    silenced.member.permissions = "0";
    this.rival.sends(silenced);
    this.says(hero, "/settings show");
    this.explore(hero, { skip: /^h1:(?!settings:)|language/ });
    for (const line of [
      "/admin end-season",
      "/admin audit",
      "/honor champions",
      "/pvp off",
      "/privacy erase",
    ]) {
      this.says(hero, line);
      this.explore(hero, { skip: /^h1:(?!admin|privacy:erase)/, depth: 2 });
    }
  }
}
