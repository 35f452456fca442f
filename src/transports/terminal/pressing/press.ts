/** Uses the button, the menu or the picker that a line names. */

import { readCustomId } from "../../../core/chat/control.js";
import { absence } from "../chats.js";
import { type Control, fullName } from "../discord/controls.js";
import type { History, Press } from "../discord/history.js";
import { componentInteraction, type Origin, pickerInteraction } from "../discord/interactions.js";
import type { Problem } from "../input/words.js";
import type { Session } from "../session.js";
import { submit } from "./forms.js";
import { guessed, named, underPlaceholder } from "./matching.js";
import { offeredBy, pickersFor, readPicks } from "./pickers.js";

/** Commands whose buttons only a fight's own members can use. For any other, the latest button is meant. */
const FOR_PARTICIPANTS = ["duel", "melee", "tournament"];

function purposeOf({ customId, label }: Control): string {
  return [...readCustomId(customId).slice(0, 2), label].join(":");
}

/** With several fights in view, redirects a press on another's fight to the member's own. */
export function ownPress(history: History, origin: Origin, press: Press): Press {
  const isOwn = ({ message }: Press): boolean => message.concerns?.has(origin.member.id) === true;
  const [command = ""] = readCustomId(press.control.customId);
  if (isOwn(press) || press.message.privateTo || !FOR_PARTICIPANTS.includes(command)) return press;
  const purpose = purposeOf(press.control);
  const own = history
    .inView(origin)
    .find((each) => isOwn(each) && !each.message.privateTo && purposeOf(each.control) === purpose);
  // What was picked from a menu stays picked.
  return own ? { ...own, control: { ...own.control, values: press.control.values } } : press;
}

const MOST_LISTED = 12;

/** What a line would do. Nothing has happened until it is called. */
export type Act = () => Problem | undefined;

export function listed(names: readonly string[]): string {
  const shown = names.slice(0, MOST_LISTED).map((name) => `[${name}]`);
  return [...shown, ...(names.length > MOST_LISTED ? ["…"] : [])].join(" ");
}

/** `text` is what a picker is to pick. Without it, the next line is. */
function use(session: Session, from: Origin, meant: Press, text = ""): Problem | undefined {
  const press = ownPress(session.discord.history, from, meant);
  const { message, control } = press;
  // The message may be in one of the channel's threads.
  const origin = { ...from, channel: message.channel };
  const { customId, label, picks, values } = control;
  if (control.disabled) return { problem: `"${label}" is greyed out.` };
  if (!picks) {
    return submit(
      session,
      origin,
      componentInteraction(origin, message, customId, values),
      message,
    );
  }
  if (text === "") {
    const offers = offeredBy(control, origin.server);
    session.screen.form(label, [offers.join(" ")]);
    session.question = { origin, offers, answer: (line) => use(session, origin, press, line) };
    return undefined;
  }
  const picked = readPicks(control, text, origin.server);
  if ("problem" in picked) return picked;
  const absent = picked.map(({ name }) => absence(origin, name)).find(Boolean);
  if (absent) return absent;
  const interaction = pickerInteraction(origin, message, { customId, picks }, picked);
  return submit(session, origin, interaction, message);
}

/** Asks which control is meant. Those with the same full name are listed with their positions. */
function whichOne({ discord }: Session, origin: Origin, presses: readonly Press[]): Problem {
  const atHand = discord.history.atHand(origin);
  const names = presses.map(({ control }) => fullName(control));
  const told = presses.map(({ control, message }, index) => {
    const name = fullName(control);
    if (names.every((other, at) => at === index || other !== name)) return name;
    const position = atHand.findIndex(
      (each) =>
        each.message === message &&
        each.control.customId === control.customId &&
        each.control.values?.[0] === control.values?.[0],
    );
    return position < 0
      ? name
      : `${position + 1}: ${name}${control.menu ? `, ${control.menu}` : ""}`;
  });
  return { problem: `Which one? ${listed(told)}` };
}

/** Uses the one press, or asks which of several. Nothing if there are none. */
export function oneOf(
  session: Session,
  origin: Origin,
  presses: readonly Press[],
  text?: string,
): Act | undefined {
  const [first, second] = presses;
  if (!first) return undefined;
  if (!second) return () => use(session, origin, first, text);
  const placeholders = presses.map(({ control }) => `${control.label} ${text}`);
  return () =>
    text ? { problem: `Which one? ${listed(placeholders)}` } : whichOne(session, origin, presses);
}

/** A menu's placeholder alone lists its options. A menu that takes several has commas between them. */
function fromMenu(session: Session, origin: Origin, options: Press[], text: string): Act {
  const controls = options.map(({ control }) => control);
  const { menu, most = 1 } = controls[0] ?? {};
  return () => {
    if (text === "") return session.screen.menu(controls);
    const picked: Press[] = [];
    for (const name of most > 1 ? text.split(/\s*,\s*/) : [text]) {
      const exact = named(options, name);
      const found = exact.length > 0 ? exact : guessed(options, name);
      if (found.length > 1) return whichOne(session, origin, found);
      if (found.length === 0) return { problem: `"${menu}" has no option "${name}".` };
      picked.push(...found);
    }
    const [first] = picked;
    if (!first || picked.length > most) return { problem: `"${menu}" takes at most ${most}.` };
    const values = [...new Set(picked.flatMap(({ control }) => control.values ?? []))];
    return use(session, origin, { ...first, control: { ...first.control, values } });
  };
}

/** Finds the control that a line names: by its exact label on any message, or loosely on the latest. */
export function controlFor(session: Session, origin: Origin, typed: string): Act | undefined {
  const { history } = session.discord;
  const atHand = history.atHand(origin);
  const picking = (): Act | undefined =>
    oneOf(session, origin, pickersFor(atHand, typed, origin.server), typed);
  const byPlaceholder = (): Act | undefined => {
    const found = underPlaceholder(atHand, typed);
    if (!found) return undefined;
    const { presses, rest } = found;
    return presses[0]?.control.picks
      ? oneOf(session, origin, presses, rest)
      : fromMenu(session, origin, presses, rest);
  };
  return (
    (/^[@#]/.test(typed) ? picking() : undefined) ??
    oneOf(session, origin, named(history.inView(origin), typed)) ??
    oneOf(session, origin, guessed(atHand, typed)) ??
    byPlaceholder() ??
    picking()
  );
}
