/** Draws whatever the tour draws again in every language, without playing it again. */

import { commands } from "../../commands/index.js";
import { CATALOGS } from "../../locales/index.js";
import { render } from "../../src/core/chat/bodies.js";
import { ENGLISH, Languages } from "../../src/core/chat/language.js";
import { collectRequests } from "../../src/core/chat/outbox/sending.js";
import { shapeOf } from "../../src/core/chat/translations/shape.js";
import { refusalMessage } from "../../src/core/chat/views/refusals.js";
import { isRefusal } from "../../src/core/refusals.js";
import { retryAllJobs } from "../../src/core/store/queries/outbox.js";
import { commit, createStore, savepoint } from "../../src/core/store/store.js";
import { features } from "../../src/features/index.js";
import { editFaults, responseFaults } from "../standin/limits.js";

/** A language whose every message is its key, which shows where each message is put. */
const KEYS = Object.assign((key) => `⟦${key}⟧`, { list: ENGLISH.list, locale: ENGLISH.locale });
KEYS.own = KEYS;

const [BUTTON, LABEL, GALLERY] = [2, 18, 12];

/** Each text of a form or of a message's controls, with Discord's limit on it. */
function labelsIn(body) {
  const labels = [];
  JSON.stringify(body, (_, part) => {
    if (part?.type === GALLERY) return undefined;
    const { type, label, description, placeholder, title } = part ?? {};
    const limit = { [BUTTON]: 80, [LABEL]: 45 }[type] ?? 100;
    labels.push([label, limit], [description, 100], [placeholder, 150], [title, 45]);
    return part;
  });
  return labels.filter(([text]) => typeof text === "string");
}

function cutShort(bodies) {
  return labelsIn(bodies).flatMap(([text, limit]) =>
    text.length >= limit - 1 && text.endsWith("…") ? text : [],
  );
}

export class EveryLanguage {
  /** What Discord would refuse, what was cut to fit, and what fell back to English. */
  readonly faults = new Set<string>();
  /** Each message that labels a control, with the lowest of Discord's limits on those controls. */
  readonly labelLimits = new Map<string, number>();
  drawn = 0;
  readonly #catalogs;
  readonly #translators;
  readonly #longest = new Map<string, number>();
  readonly #labelsSeen = new Set<string>();
  #store;

  constructor(catalogs = CATALOGS) {
    this.#catalogs = catalogs;
    const languages = new Languages(catalogs, (key, error) => this.faults.add(`${key}: ${error}`));
    this.#translators = Object.keys(catalogs)
      .map((locale) => languages.of(locale))
      .filter((t) => t !== ENGLISH);
  }

  /**
   * `draw` gives bodies. They are drawn in every language if they have a message that is new, or one
   * that has so far been seen only on screens shorter by a twentieth or more.
   */
  #check(draw, faultsOf = editFaults) {
    const keys = new Set<string>();
    const noting = (key, values) => keys.add(key) && ENGLISH(key, values);
    const original = draw(Object.assign(noting, { ...ENGLISH }));
    this.#noteLimits(draw, original);
    const { length } = JSON.stringify(original);
    if ([...keys].every((key) => length < (this.#longest.get(key) ?? 0) * 1.05)) return;
    for (const key of keys) this.#longest.set(key, Math.max(length, this.#longest.get(key) ?? 0));
    this.drawn++;
    for (const t of this.#translators) {
      const bodies = draw(t);
      const cut = cutShort(bodies);
      for (const fault of bodies.flatMap(faultsOf)) this.faults.add(`${t.locale}: ${fault}`);
      if (cut.length > cutShort(original).length)
        this.faults.add(`${t.locale}: cut short: ${cut.join(" | ")}`);
    }
  }

  /** If the English bodies have a new label, finds out which messages their labels are made of. */
  #noteLimits(draw, original) {
    const known = this.#labelsSeen.size;
    for (const [text, limit] of labelsIn(original))
      this.#labelsSeen.add(`${limit} ${text.replace(/\d+/g, "")}`);
    if (this.#labelsSeen.size === known) return;
    for (const [text, limit] of labelsIn(draw(KEYS))) {
      for (const [, key] of text.matchAll(/⟦(.*?)⟧/g))
        this.labelLimits.set(key, Math.min(limit, this.labelLimits.get(key) ?? limit));
    }
  }

  /** The labels, in any language, whose longest wording is over the limit, drawn that way or not. */
  longLabels(): string[] {
    return Object.entries(this.#catalogs).flatMap(([locale, catalog]) =>
      [...this.labelLimits].flatMap(([key, limit]) => {
        const [, area, name] = /^(.+?)\.(.+)$/.exec(key);
        const { length } = shapeOf(catalog[area]?.[name] ?? "");
        return length > limit
          ? `${locale} ${key}: has ${length} characters, and Discord takes ${limit}`
          : [];
      }),
    );
  }

  #view(view) {
    this.#check((t) => [render(view(t)).body]);
    return view;
  }

  *#steps(steps) {
    return this.#view(yield* steps);
  }

  #outcome(outcome) {
    if (outcome.to === "prepare") return outcome;
    if (isRefusal(outcome)) this.#view((t) => refusalMessage(t, { features }, outcome));
    else if (outcome.steps) return { ...outcome, steps: this.#steps(outcome.steps) };
    else if (outcome.to === "form") {
      const faultsOf = (data) => responseFaults({ type: 9, data });
      this.#check((t) => [outcome.view(t)], faultsOf);
    } else if (outcome.view) this.#view(outcome.view);
    return outcome;
  }

  /** The bot's commands, with each reply drawn here too. */
  readonly commands = commands.map((command) => ({
    ...command,
    run: (...given) => this.#outcome(command.run(...given)),
  }));

  /** The features, likewise with the reply to each control. */
  readonly features = features.map((feature) => ({
    ...feature,
    controls: feature.controls?.map((handler) => ({
      ...handler,
      handle: (...given) => this.#outcome(handler.handle(...given)),
    })),
  }));

  /** The posts and edits that have just been asked for, which stay in the outbox until reported. */
  outbox(game) {
    this.#store ??= createStore(game.sqlite);
    const store = this.#store;
    const world = {
      store,
      features,
      nowMs: game.nowMs,
      guildCacheOf: () => game.guildCache,
      written: [],
    };
    const draw = (t) => {
      retryAllJobs(store);
      const { requests } = collectRequests(world, { in: () => t }, (_, work) => work());
      return requests.flatMap(({ body }) => body ?? []);
    };
    const undone = (t) =>
      savepoint(
        store,
        () => draw(t),
        () => false,
      );
    commit(store, () => this.#check(undone));
  }
}
