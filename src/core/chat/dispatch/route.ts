/** Finds the handler for an interaction, and decides where its reply may go. */

import {
  type APIApplicationCommandAutocompleteGuildInteraction,
  InteractionType,
  PermissionFlagsBits as May,
  MessageFlags,
} from "discord-api-types/v10";
import type { MemberContext, Person, ServerContext, ServerFacts } from "../../context.js";
import type { Feature } from "../../feature.js";
import { noteArrival } from "../../matches/turns.js";
import { countLocale } from "../../people/locales.js";
import {
  ensureGuest,
  ensureMember,
  ensurePlayer,
  findMember,
  isBystander,
} from "../../people/members.js";
import { notePresence } from "../../people/standing.js";
import { isChat } from "../../places.js";
import { EXPIRED, isRefusal, type Refusal } from "../../refusals.js";
import { isAmong, permissionToSend } from "../../settings/guild-cache.js";
import { barOf } from "../../store/queries/bar-reasons.js";
import type { View } from "../blocks.js";
import { copyOf } from "../bodies.js";
import type { Access, Calculation, Command, Destination, Outcome, Suggestion } from "../command.js";
import { type Handler, handlersByKey, on, readCustomId, withAccess } from "../control.js";
import type { Translator } from "../language.js";
import { messageCancel, messageShare } from "../shared-controls.js";
import { cancelledMessage } from "../views/navigation.js";
import { Args, type CommandData, type Picked, type Press, personOf, personPicked } from "./args.js";
import { InteractionGuildCache } from "./guild-cache.js";
import type { ServerInteraction } from "./place.js";

type ControlInteraction = ServerInteraction & {
  type: InteractionType.MessageComponent | InteractionType.ModalSubmit;
};

export interface Directory {
  commands: ReadonlyMap<string, Command>;
  controls: ReadonlyMap<string, Handler>;
}

/** It throws if a control has two handlers. */
export function directoryOf(commands: readonly Command[], features: readonly Feature[]): Directory {
  return {
    commands: new Map(
      commands.flatMap((command) =>
        command.definitions.map(({ name }) => [name, command] as const),
      ),
    ),
    controls: handlersByKey([
      ...MESSAGE_HANDLERS,
      ...features.flatMap(({ controls }) => controls ?? []),
    ]),
  };
}

function memberContext(
  ctx: ServerContext,
  interaction: ServerInteraction,
  { admit = ensurePlayer }: Access,
): MemberContext {
  const member = admit(ctx, personOf(interaction.member.user, interaction.member));
  const channelId = interaction.channel?.id ?? interaction.channel_id ?? "";
  const { permissions, roles: roleIds, user } = interaction.member;
  const caller = {
    discordId: user.id,
    permissions,
    roleIds,
    bot: user.bot,
    inChat: isChat(ctx.server),
    forcedPrivate: ctx.server.userInstallOnly && !mayUseOwnApps(interaction),
  };
  const guildCache = ctx.guildCache && new InteractionGuildCache(ctx.guildCache, interaction);
  // Under Node 20, each property that follows a spread and is new costs a microsecond.
  const made = Object.assign({ member, caller, channelId }, ctx, { guildCache });
  if (ctx.server.watchesRoles) for (const feature of ctx.features) feature.onRolesSeen?.(made);
  return made;
}

/** Private replies are allowed anywhere, so that a member can always look things up or opt out. */
function whyNotPublic(ctx: MemberContext, { channel }: ServerInteraction): Refusal | undefined {
  if (ctx.member.barred) return { refused: "barred" };
  const { channels } = ctx.settings;
  const parentId = channel && "parent_id" in channel ? channel.parent_id : undefined;
  if (channels === null || isAmong(channels, ctx.guildCache, ctx.channelId, parentId))
    return undefined;
  return { refused: "wrong-channel", channels };
}

/** Anyone who can see a message can press its buttons, even where they may not write. */
function maySend({ member, channel }: ServerInteraction): boolean {
  const needed = May[permissionToSend(channel?.type)];
  return (BigInt(member.permissions) & (needed | May.Administrator)) !== 0n;
}

/** In a server that has not added the app, Discord makes the replies to anyone else private. */
function mayUseOwnApps(interaction: ServerInteraction): boolean {
  const held = BigInt(interaction.member.permissions);
  return maySend(interaction) && (held & (May.UseExternalApps | May.Administrator)) !== 0n;
}

function pickedIn({ type, data }: ControlInteraction): Picked {
  if (type === InteractionType.MessageComponent) return "values" in data ? data : { values: [] };
  const boxes = data.components.flatMap((each) => ("component" in each ? each.component : []));
  const answers = boxes.map((box) => [box.custom_id, "value" in box ? box.value : box.values[0]]);
  return {
    values: boxes.flatMap((box) => ("value" in box ? String(box.value) : [])),
    fields: Object.fromEntries(answers.map(([id, value]) => [id, String(value ?? "")])),
  };
}

function pressOf(t: Translator, { message, token }: ControlInteraction): Press {
  const hidden = ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  const body = { content: message?.content, components: message?.components };
  return { message: { id: message?.id ?? "", private: hidden, body }, token, t };
}

/** Share and Cancel, which act on the private message that they are under, whatever made it. */
const MESSAGE_HANDLERS = withAccess({ admit: ensureGuest }, [
  on(messageCancel, () => ({ to: "update", view: cancelledMessage })),
  on(messageShare, ({ server }, { stamp = 0 }, { message }) => {
    const copy = copyOf(message.body);
    if (!copy) return EXPIRED;
    if (stamp === server.nameRemovedAtMs) return { to: "channel", view: () => copy };
    return { to: "caller", view: (t) => t("privacy.shareOutdated") };
  }),
]);

function isAutocompleted(
  { definitions: [slash] }: Command,
  subcommand: string | undefined,
  name: string,
): boolean {
  const top = (slash && "options" in slash && slash.options) || [];
  const branch = top.find((option) => option.name === subcommand);
  const options = branch && "options" in branch ? (branch.options ?? []) : top;
  return options.some(
    (option) => option.name === name && "autocomplete" in option && option.autocomplete,
  );
}

function argsOf(
  t: Translator,
  ctx: MemberContext,
  command: Command,
  { data, token }: ServerInteraction,
): Args {
  const args = new Args(data as CommandData, token, t);
  args.resolveLabels((option) =>
    isAutocompleted(command, args.subcommand, option)
      ? command.suggest?.(ctx, { t, option, typed: "", args })
      : undefined,
  );
  return args;
}

/**
 * Stores what even a refused interaction shows: that a fighter has come to their match, or that
 * someone whom a command names has left, returned or is timed out.
 */
export function notePeople(ctx: ServerContext, interaction: ServerInteraction): void {
  let people: Person[];
  if (interaction.type === InteractionType.ApplicationCommand) {
    people = new Args(interaction.data as CommandData, interaction.token).people();
  } else if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return;
  else {
    const presser = findMember(ctx, interaction.member.user.id);
    if (presser) noteArrival(ctx, presser);
    people = [personPicked(pickedIn(interaction)) ?? []].flat();
  }
  for (const person of people) {
    const member = findMember(ctx, person.discordId);
    if (member) notePresence(ctx, member, person);
  }
}

/** What a handler returned, with any choice between public and private made. */
type Routed =
  | Exclude<Outcome, { to: Destination | "calculate" }>
  | { to: "calculate"; shownTo: "caller" | "update"; steps: Calculation["steps"] }
  /** It would be posted where its caller cannot send messages, so it is undone. */
  | { to: "nowhere" }
  /** `audience` is set for a public message, and gives its language. */
  | { to: "channel" | "caller" | "update"; audience?: ServerFacts; view: View; receipt?: string };

function withBarTerms({ store, member }: MemberContext, refusal: Refusal): Refusal {
  return refusal.refused === "barred" ? { ...refusal, bar: barOf(store, member) } : refusal;
}

function placed(
  ctx: MemberContext,
  interaction: ServerInteraction,
  outcome: Outcome,
  press?: Press,
): Routed {
  if (isRefusal(outcome)) return withBarTerms(ctx, outcome);
  // After the handler, which may have made its caller a player.
  const audience = countLocale(ctx, interaction.locale);
  const underPrivate = press?.message.private ?? false;
  const privately = (to: Destination): "caller" | "update" =>
    to !== "caller" && underPrivate ? "update" : "caller";
  if (outcome.to === "calculate") return { ...outcome, shownTo: privately(outcome.shownTo) };
  if (!("view" in outcome) || outcome.to === "form") return outcome;
  const { to, view, receipt } = outcome;
  if (to === "caller" || to === "screen" || (to === "update" && underPrivate)) {
    return { to: privately(to), view };
  }
  // An update with a receipt redraws a live message, which the outbox would do wherever it is.
  const refusal = to === "update" && receipt ? undefined : whyNotPublic(ctx, interaction);
  const silenced = to !== "update" && (ctx.caller.forcedPrivate || !maySend(interaction));
  if (to === "anywhere" && (refusal ? refusal.refused === "wrong-channel" : silenced))
    return { to: "caller", view };
  if (refusal) return withBarTerms(ctx, refusal);
  if (silenced) return maySend(interaction) ? { refused: "forced-private" } : { to: "nowhere" };
  return { to: to === "update" ? to : "channel", audience, view, receipt };
}

/** Hands a command, a press, a pick or a form to its handler. `t` is the caller's own language. */
export function route(
  t: Translator,
  serverCtx: ServerContext,
  directory: Directory,
  interaction: ServerInteraction,
): Routed {
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return EXPIRED;
  if (interaction.type === InteractionType.ApplicationCommand) {
    const command = directory.commands.get(interaction.data.name);
    if (!command) return EXPIRED;
    const ctx = memberContext(serverCtx, interaction, command);
    return placed(ctx, interaction, command.run(ctx, argsOf(t, ctx, command, interaction)));
  }
  const { handler, texts } = addressed(directory, interaction.data.custom_id);
  const parts = handler?.parse(texts, pickedIn(interaction));
  if (!handler || !parts) return EXPIRED;
  const [ctx, press] = [memberContext(serverCtx, interaction, handler), pressOf(t, interaction)];
  return placed(ctx, interaction, handler.handle(ctx, parts, press), press);
}

function addressed({ controls }: Directory, id: string): { handler?: Handler; texts: string[] } {
  const [command, verb, ...texts] = readCustomId(id);
  return { handler: controls.get(`${command}:${verb}`), texts };
}

/** Whether someone who has never played is only looking something up, which must store nothing. */
export function isBrowsing(
  ctx: ServerContext,
  directory: Directory,
  interaction: ServerInteraction,
): boolean {
  const { data } = interaction;
  const access =
    "custom_id" in data
      ? addressed(directory, data.custom_id).handler
      : directory.commands.get(data.name);
  if (!access?.onlyReads) return false;
  const member = findMember(ctx, interaction.member.user.id);
  return !member || isBystander(member);
}

export function routeSuggestion(
  t: Translator,
  serverCtx: ServerContext,
  directory: Directory,
  interaction: ServerInteraction & APIApplicationCommandAutocompleteGuildInteraction,
): Suggestion[] {
  const command = directory.commands.get(interaction.data.name);
  if (!command?.suggest) return [];
  const ctx = memberContext(serverCtx, interaction, { admit: ensureMember });
  const args = argsOf(t, ctx, command, interaction);
  const option = args.focused;
  return command.suggest(ctx, { t, option, typed: args.text(option) ?? "", args });
}
