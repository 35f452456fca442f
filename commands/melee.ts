import { note } from "../src/chat/blocks.js";
import type { Command, Outcome, Reply } from "../src/chat/command.js";
import { reply } from "../src/chat/command.js";
import { row } from "../src/chat/controls.js";
import type { Press } from "../src/chat/dispatch/args.js";
import { showOpening, showSeating } from "../src/chat/live-messages/openings.js";
import { acknowledge } from "../src/chat/live-messages/replies.js";
import { choicesMessage, dropOutQuestion } from "../src/chat/views/melees/choices.js";
import { meleePicker } from "../src/chat/views/melees/lobby.js";
import { go } from "../src/chat/views/navigation.js";
import { lobbySubject, matchSubject } from "../src/game/live-messages.js";
import { type Match, matchNumbered, matchOf } from "../src/game/matches/match.js";
import { showAgain } from "../src/game/matches/openings.js";
import { meleeFacts } from "../src/game/melees/facts.js";
import { cancel, join, leave, lobbyNumbered, seek } from "../src/game/melees/lobbies.js";
import { isMelee } from "../src/game/melees/melee.js";
import type { Choices } from "../src/game/melees/orders.js";
import { aim, choicesIn, dropOut, giveOrder, mayDropOut } from "../src/game/melees/orders.js";
import { activeHero } from "../src/game/people/hero.js";
import { EXPIRED, isRefusal, type Refusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { MONSTER_NAMES, type MonsterName } from "../src/rules/duel/monsters.js";
import { isMove } from "../src/rules/duel/moves.js";
import { MELEE_SIZES } from "../src/rules/melee/setup.js";
import { numberOption, slash, textOption } from "./definition.js";
import { MONSTER_CHOICES } from "./spar.js";

const SIZES = MELEE_SIZES.map(String);
const DEFAULT_SIZE = "2";

/** One who is in a melee already gets that shown again. */
function open(
  visit: Visit,
  size: string,
  monster: MonsterName | undefined,
  token: string,
): Outcome {
  const current = matchOf(visit, visit.member);
  if (current && isMelee(current)) return showOpening(visit, showAgain(visit, current), token);
  return showSeating(visit, seek(visit, { size: Number(size), monster: monster ?? null }), token);
}

function openByTaps(visit: Visit, { verb, parts, values, token }: Press): Outcome {
  const size = SIZES.find((each) => each === (parts[0] ?? DEFAULT_SIZE));
  const named = values[0] ?? parts[1];
  const monster = MONSTER_NAMES.find((name) => name === named);
  if (!size || monster !== named) return EXPIRED;
  if (verb !== "pick") return open(visit, size, monster, token);
  const { level } = activeHero(visit, visit.member).character;
  return { to: "screen", view: (t) => meleePicker(t, Number(size), level) };
}

/** Places and sides are counted from 1 in an address. */
function indexIn(press: Press, part: number): number | undefined {
  const number = press.number(part);
  return number && number - 1;
}

/** These are also offered in private, under a refusal. */
function answerLobby(visit: Visit, press: Press): Outcome {
  const lobby = lobbyNumbered(visit, press.number(0) ?? 0);
  if (!lobby) return EXPIRED;
  const inPrivate = press.message.private;
  if (press.verb === "join") {
    const side = ([0, 1] as const).find((each) => !lobby.monster && each === indexIn(press, 1));
    const seating = join(visit, lobby, side ?? null);
    if (isRefusal(seating) || inPrivate) return showSeating(visit, seating, press.token, "update");
    const subject = seating.did === "fill" ? matchSubject(seating.match) : lobbySubject(lobby);
    return acknowledge(visit, subject, press);
  }
  const refusal = (press.verb === "leave" ? leave : cancel)(visit, lobby);
  if (!refusal && !inPrivate) return acknowledge(visit, lobbySubject(lobby), press);
  return reply("update", refusal, (t) => note(t("melees.youLeft"), row(go(t, "home"))));
}

function showChoices(visit: Visit, choices: Choices | Refusal): Reply | Refusal {
  if (isRefusal(choices)) return choices;
  const facts = meleeFacts(visit, choices.melee, 0);
  return { to: "screen", view: (t) => choicesMessage(t, facts, choices) };
}

function move(visit: Visit, match: Match, press: Press): Outcome {
  const [round, chosen = ""] = [press.number(1), press.values[0] ?? press.parts[2]];
  if (!round || !isMove(chosen) || chosen === "missed" || chosen === "yield") return EXPIRED;
  const result = giveOrder(visit, match, { round, move: chosen, place: indexIn(press, 3) });
  if (typeof result !== "string") return showChoices(visit, result);
  if (!press.message.private) return acknowledge(visit, matchSubject(match), press);
  return { to: "update", view: (t) => note(t(`melees.move.${result}`), row(go(t, "home"))) };
}

const ON_MELEE = new Map<string, (visit: Visit, match: Match, press: Press) => Outcome>([
  ["move", move],
  ["menu", (visit, match) => showChoices(visit, choicesIn(visit, match))],
  [
    "aim",
    (visit, match, press) =>
      showChoices(visit, aim(visit, match, indexIn(press, 1) ?? -1, indexIn(press, 2) ?? -1)),
  ],
  ["yield", (visit, match) => reply("caller", mayDropOut(visit, match), dropOutQuestion)],
  [
    "yielded",
    (visit, match) =>
      reply("update", dropOut(visit, visit.member, match), (t) =>
        note(t("matches.yielded"), row(go(t, "home"))),
      ),
  ],
]);

export const meleeCommand: Command = {
  definitions: [
    slash("melee", "commands.melee")
      .addIntegerOption(
        numberOption("size", "commands.melee.size").addChoices(
          MELEE_SIZES.map((value) => ({ name: `${value}`, value })),
        ),
      )
      .addStringOption(textOption("monster", "commands.melee.monster").addChoices(MONSTER_CHOICES))
      .toJSON(),
  ],

  run(visit, args) {
    const [size, monster] = [args.choice("size", SIZES), args.choice("monster", MONSTER_NAMES)];
    if (isRefusal(size)) return size;
    return isRefusal(monster) ? monster : open(visit, size ?? DEFAULT_SIZE, monster, args.token);
  },

  press(visit, press) {
    if (["pick", "open", "rematch"].includes(press.verb)) return openByTaps(visit, press);
    if (["join", "leave", "cancel"].includes(press.verb)) return answerLobby(visit, press);
    const match = matchNumbered(visit, press.number(0) ?? 0);
    const handler = ON_MELEE.get(press.verb);
    return match && isMelee(match) && handler ? handler(visit, match, press) : EXPIRED;
  },
};
