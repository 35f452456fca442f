/** Makes the one response to one interaction, under a savepoint of its own. */

import {
  type APIInteraction,
  InteractionResponseType,
  InteractionType,
} from "discord-api-types/v10";
import { type AppContext, enterServer, type ServerContext, serverContext } from "../../context.js";
import { hasChannelRoute } from "../../places.js";
import { isRefusal } from "../../refusals.js";
import { claim } from "../../store/queries/log.js";
import { findServer } from "../../store/queries/servers.js";
import { savepoint } from "../../store/store.js";
import type { Languages } from "../language.js";
import { borrowToken } from "../live-messages/borrowing.js";
import { asFollowUp } from "../live-messages/replies.js";
import type { Answer } from "../messages.js";
import { answerWith, privateNotice, respond, suggestWith } from "../responses.js";
import { drawForm, drawMessage } from "../translations/labels.js";
import { withShareStamp } from "../views/navigation.js";
import { refusalMessage } from "../views/refusals.js";
import { brokenLimit, RateLimiter } from "./limits.js";
import { inPlace, isByUserInstallAlone, type ServerInteraction, visitOf } from "./place.js";
import { Preparations } from "./preparations.js";
import type { Directory } from "./route.js";
import { isBrowsing, notePeople, route, routeSuggestion } from "./route.js";
import type { SlowReplies } from "./slow-replies.js";

/** Autocomplete asks at every keystroke, so it has a higher limit of its own. */
const KEYSTROKES_PER_COMMAND = 5;

/** In ten seconds, unless flooding has no limit. */
const RATIONED_REPLIES = 2;

interface Handled {
  answer: Answer | undefined;
  /** Whether what the handler wrote is to be stored. */
  keep: boolean;
  isPublic?: boolean;
}

function senderOf({ guild_id: guildId, member }: ServerInteraction): string {
  return `${guildId}:${member.user.id}`;
}

/** Saves reading the server's row again wherever the server has added the app. */
function mayLackChannelRoute(interaction: ServerInteraction): boolean {
  const { kind, byUserInstall } = visitOf(interaction);
  return kind !== "server" || byUserInstall === true;
}

export function knownServer(
  app: AppContext,
  { guild_id: guildId }: ServerInteraction,
): ServerContext | undefined {
  const server = findServer(app.store, guildId);
  return server && serverContext(app, server);
}

export class Answerer {
  readonly #directory: Directory;
  readonly #languages: Languages;
  readonly #slowReplies: SlowReplies;
  readonly #preparations = new Preparations();
  readonly #commandLimit: RateLimiter;
  readonly #typingLimit: RateLimiter;
  readonly #rationedLimit: RateLimiter;

  constructor(
    directory: Directory,
    floodLimit: number,
    languages: Languages,
    slowReplies: SlowReplies,
  ) {
    this.#directory = directory;
    this.#languages = languages;
    this.#slowReplies = slowReplies;
    this.#commandLimit = new RateLimiter(floodLimit);
    this.#typingLimit = new RateLimiter(floodLimit * KEYSTROKES_PER_COMMAND);
    this.#rationedLimit = new RateLimiter(Math.min(floodLimit, RATIONED_REPLIES));
  }

  forgetIdle(nowMs: number): void {
    this.#commandLimit.forgetIdle(nowMs);
    this.#typingLimit.forgetIdle(nowMs);
    this.#rationedLimit.forgetIdle(nowMs);
    this.#preparations.forgetAbandoned(nowMs);
  }

  /** Whether it has no answer yet because its preparation is unfinished, and must be given again. */
  isWaiting({ id }: APIInteraction): boolean {
    return this.#preparations.isWaiting(id);
  }

  failed(interaction: APIInteraction, reference: string): Answer {
    const t = this.#languages.ofSender(interaction);
    return privateNotice(interaction, t("common.failed", { reference }));
  }

  /** A preparation is left unfinished after `sliceMs`. */
  answer(app: AppContext, asked: APIInteraction, sliceMs: number): Answer | undefined {
    const { store, nowMs, written } = app;
    const own = this.#languages.ofSender(asked);
    const interaction = inPlace(asked);
    if (!interaction) return privateNotice(asked, own("common.outsideServer"));
    if (app.installs && !app.installs.userUrl && isByUserInstallAlone(asked))
      return privateNotice(asked, own("common.userInstallsOff"));
    const limit = brokenLimit(interaction, this.#directory.commands);
    if (limit) return privateNotice(interaction, own("common.tooLong", { limit }));
    const enter = (): ServerContext => enterServer(app, interaction.guild_id, visitOf(interaction));
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      if (!this.#typingLimit.admits(senderOf(interaction), nowMs))
        return suggestWith(interaction, []);
      const suggest = (): Answer => {
        const ctx = enter();
        const t = this.#languages.in(ctx, interaction.locale);
        return suggestWith(interaction, routeSuggestion(t, ctx, this.#directory, interaction));
      };
      return savepoint(store, suggest, () => false);
    }

    if (!this.#preparations.resume(interaction.id)) {
      // Outside the savepoint, so that a refusal or a failure is not tried again either.
      if (!claim(store, interaction.id, interaction.guild_id, nowMs)) return undefined;
      if (!this.#commandLimit.admits(senderOf(interaction), nowMs))
        return privateNotice(interaction, own("common.flooding"));
    }
    const before = written.length;
    const { answer, keep, isPublic } = savepoint(
      store,
      () => this.#handle(enter, interaction, sliceMs),
      (handled) => handled.keep,
    );
    if (!keep) written.length = before;
    const ctx = !isPublic && knownServer(app, interaction);
    if (ctx) notePeople(ctx, interaction);
    const place = answer && mayLackChannelRoute(interaction) && knownServer(app, interaction);
    if (place && !hasChannelRoute(place.server)) borrowToken(place, interaction, answer);
    return answer;
  }

  /** The reply is drawn here too, so that a view that throws undoes what its handler wrote. */
  #handle(enter: () => ServerContext, interaction: ServerInteraction, sliceMs: number): Handled {
    const ctx = enter();
    const t = this.#languages.in(ctx, interaction.locale);
    const keep = !isBrowsing(ctx, this.#directory, interaction);
    const routed = route(t, ctx, this.#directory, interaction);
    if (isRefusal(routed))
      return {
        answer: answerWith(
          interaction,
          "caller",
          drawMessage((t) => refusalMessage(t, ctx, routed), t),
        ),
        keep: false,
      };
    switch (routed.to) {
      case "nobody": {
        const type = InteractionResponseType.DeferredMessageUpdate;
        return { answer: respond(interaction, { type }), keep, isPublic: true };
      }
      case "nowhere":
        return { answer: privateNotice(interaction, t("common.cannotPost")), keep: false };
      case "form": {
        const type = InteractionResponseType.Modal;
        return { answer: respond(interaction, { type, data: drawForm(routed.view, t) }), keep };
      }
      case "prepare":
        return this.#preparations.advance(interaction.id, routed, ctx.nowMs, sliceMs)
          ? this.#handle(enter, interaction, sliceMs)
          : { answer: undefined, keep: true };
      case "calculate": {
        // It begins again if a name is removed meanwhile, since it may have read that name.
        const work = {
          key: `${interaction.id} ${ctx.server.nameRemovedAtMs}`,
          steps: routed.steps,
        };
        const done = this.#preparations.advance(interaction.id, work, ctx.nowMs, sliceMs);
        const message =
          done && withShareStamp(drawMessage(done.value, t), ctx.server.nameRemovedAtMs);
        return {
          answer: message ? answerWith(interaction, routed.shownTo, message) : undefined,
          keep,
        };
      }
      case "caller, later": {
        const slow = { asked: interaction, sender: senderOf(interaction), steps: routed.steps, t };
        if (routed.rationed && !this.#rationedLimit.admits(slow.sender, ctx.nowMs))
          return { answer: privateNotice(interaction, t("common.flooding")), keep: false };
        const queued = this.#slowReplies.add(slow);
        return { answer: queued ? undefined : privateNotice(interaction, t("common.busy")), keep };
      }
      default: {
        const { to, view, audience, receipt } = routed;
        const drawn = drawMessage(view, audience ? this.#languages.in(audience) : t);
        const message = withShareStamp(drawn, ctx.server.nameRemovedAtMs);
        const answer = answerWith(interaction, to, message, receipt);
        if (receipt && answer.menuReset) answer.receipt = asFollowUp(ctx, receipt);
        return { answer, keep, isPublic: audience !== undefined };
      }
    }
  }
}
