/** An attack's message, and the screen for picking a target. */

import {
  type Block,
  button,
  card,
  type Message,
  memberPicker,
  menu,
  row,
} from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { attackPick, pvpOn } from "../../core/chat/shared-controls.js";
import { SPELL_LEXICON } from "../../core/chat/translations/lexicon.js";
import {
  bold,
  levelAndClass,
  plainName,
  plainPair,
  shortPair,
  withVictoryLine,
} from "../../core/chat/views/names.js";
import { go, rulesButton } from "../../core/chat/views/navigation.js";
import { traceBlock } from "../../core/chat/views/pages.js";
import type { Named, ReasonsOf, Wordings } from "../../core/chat/views/refusals.js";
import { missText } from "../../core/chat/views/refusals.js";
import {
  capitalized,
  dotted,
  heading,
  hitPoints,
  type Line,
  lines,
  small,
  waitText,
} from "../../core/chat/views/text.js";
import type { ServerFacts } from "../../core/context.js";
import { wornRelicsText } from "../../core/gear/views/pieces.js";
import { awardText } from "../../core/honor/views/award.js";
import { hasLoot, lootRow } from "../../core/honor/views/spoils.js";
import { type Cast, conditionNotes, damageBy, deedLines } from "../../core/log/views/deeds.js";
import { moveName } from "../../core/matches/views/words.js";
import type { Hero } from "../../core/people/hero.js";
import { isBystander } from "../../core/people/members.js";
import { hasChannelRoute } from "../../core/places.js";
import type { Character } from "../../core/store/queries/people.js";
import type { Award } from "../../core/store/schema/json.js";
import type { Miss } from "../../core/typed/words.js";
import { bySeat } from "../../rules/duel/state.js";
import { foeOf, type Seat } from "../../rules/fighter.js";
import { type SpellName, spellRefusal, spellsKnown } from "../../rules/magic/spells.js";
import { trace } from "../../rules/trace.js";
import { whyFight } from "../history/controls.js";
import type { Fight } from "./attack.js";
import { attackAgain, attackAnew, attackOn, attackOwn, attackTarget } from "./controls.js";

function statusLines(t: Translator, { heroes }: Fight, { names }: Cast, seat: Seat): string {
  const { condition, fighter } = heroes[seat];
  const bars = !heroes.some(({ member }) => member.hidesBars);
  return lines(
    `${hitPoints(condition.hp, fighter.maxHp, bars)} ${bold(t, names[seat])}`,
    condition.hp > 0 && small(dotted(...conditionNotes(t, heroes[seat]))),
  );
}

function controls(t: Translator, { server }: ServerFacts, fight: Fight): Block[] {
  const { heroes, award, spell, firstEntry, events } = fight;
  const pair = { first: heroes[0].character.id, second: heroes[1].character.id };
  const why = button(
    t("common.why"),
    whyFight({ from: firstEntry, count: events.length + Number(award !== undefined) }),
  );
  // After a kill the next fight gets a message of its own, so that the award stays in view.
  if (award) {
    const again = button(t("brawls.fightAgain"), attackAnew(pair), "Primary");
    return [lootRow(t, award.spoils, true), row(again, why, go(t, "play"))];
  }
  // A friend who has never played may have no commands to type, and a phone's line holds three buttons.
  const isGuest = !hasChannelRoute(server) && isBystander(heroes[1].member);
  const castable = spell && !spellRefusal(heroes[0], spell) ? spell : undefined;
  return [
    row(
      castable &&
        button(t("brawls.castAgain"), attackAgain({ ...pair, spell: castable }), "Success"),
      button(t("brawls.attackAgain"), attackAgain(pair), "Primary"),
      button(t("brawls.fightOn"), attackOn(pair), "Danger"),
      isGuest ? go(t, "play") : why,
    ),
  ];
}

/** Nobody, if the killer was the caster of some acid and is not in this fight. */
function winnerOf({ heroes, award, killer }: Fight): Character | undefined {
  return award && !killer ? heroes[award.by].character : undefined;
}

/** With loot to show, the last blow is left to the trace, and the fallen need no bar. */
function killLines(
  t: Translator,
  serverFacts: ServerFacts,
  fight: Fight,
  award: Award,
  cast: Cast,
): [above: Line[], below: Line[]] {
  const { heroes, lastRound, killer } = fight;
  const loser = foeOf(award.by);
  const paid = killer
    ? shortPair(
        t,
        bySeat((seat) => (seat === loser ? heroes[seat].character.name : killer.name)),
      )
    : cast.names;
  const crowded = hasLoot(award.spoils);
  const shown = ([0, 1] as const).filter((seat) => !crowded || seat !== loser);
  const waitMs = (heroes[loser].character.respawnAtMs ?? 0) - serverFacts.nowMs;
  const fallen = { name: bold(t, cast.names[loser]), wait: waitText(t, waitMs) };
  return [
    [
      t("brawls.kills", { killer: bold(t, paid[award.by]), victim: bold(t, paid[loser]) }),
      withVictoryLine(
        t,
        winnerOf(fight),
        !crowded && deedLines(t, lastRound, cast, fight.firstEntry).at(-1),
      ),
    ],
    [
      ...shown.map((seat) => statusLines(t, fight, cast, seat)),
      small(t(waitMs > 0 ? "brawls.fallen" : "brawls.backAtOnce", fallen)),
      awardText(t, award, paid, serverFacts.settings, serverFacts.nowMs),
    ],
  ];
}

/** One round is told blow by blow, and several as a sum. */
function roundLines(t: Translator, fight: Fight, cast: Cast): [above: Line[], below: Line[]] {
  const { heroes, rounds, events, protectedMs } = fight;
  const [attacker, defender] = bySeat((seat) => bold(t, heroes[seat].character.name));
  const dealt = (seat: Seat): string =>
    t("brawls.deals", { name: bold(t, cast.names[seat]), damage: damageBy(seat, events) });
  return [
    [
      t("brawls.attacks", { attacker, defender, rounds }),
      ...(rounds === 1 ? deedLines(t, events, cast, fight.firstEntry) : bySeat(dealt)),
    ],
    [
      ...bySeat((seat) => statusLines(t, fight, cast, seat)),
      protectedMs > 0 &&
        small(
          t("brawls.protected", { name: bold(t, cast.names[1]), wait: waitText(t, protectedMs) }),
        ),
    ],
  ];
}

export function fightMessage(t: Translator, serverFacts: ServerFacts, fight: Fight): Message {
  const { heroes, events, lastRound, award } = fight;
  const names = bySeat((seat) => heroes[seat].character.name);
  const cast = {
    names: shortPair(t, names),
    fighters: bySeat((seat) => heroes[seat].fighter),
    classes: bySeat((seat) => heroes[seat].character.className),
    ruleset: serverFacts.settings.ruleset,
  };
  const [above, below] = award
    ? killLines(t, serverFacts, fight, award, cast)
    : roundLines(t, fight, cast);
  const inTrace = plainPair(t, names);
  const traced = serverFacts.settings.detail === "full" ? events : lastRound;
  const traces = traceBlock(
    t,
    traced.map((event) => trace(event, inTrace)),
  );
  return card(
    award ? (winnerOf(fight)?.colour ?? "victory") : "brawl",
    lines(...above, traces, ...below),
    ...controls(t, serverFacts, fight),
  );
}

/** `/attack` by taps. The chosen `spell`, if any, is cast at whoever is picked next. */
export function targetPicker(
  t: Translator,
  { settings }: ServerFacts,
  hero: Hero,
  own: readonly Character[],
  spell?: SpellName,
): Message {
  const spells = spellsKnown(hero.fighter).map(({ name }) => ({
    label: capitalized(moveName(t, name)),
    value: name,
    description: t(`names.spellDoes.${name}`),
    chosen: name === spell,
  }));
  const others = own
    .filter(({ id }) => id !== hero.character.id)
    .map((each) => ({
      label: plainName(t, each.name),
      value: each.id,
      description: levelAndClass(t, each),
    }));
  return card(
    "brawl",
    lines(
      heading(t("brawls.pick.title")),
      t("brawls.pick.about"),
      small(wornRelicsText(t, hero.sheet, settings)),
    ),
    spells.length > 0 &&
      menu(t("brawls.pick.spell"), attackPick.picking(), [
        { label: t("brawls.pick.weapon"), value: "weapon" },
        ...spells,
      ]),
    memberPicker(t("brawls.pick.target"), attackTarget.picking({ spell })),
    menu(t("brawls.pick.own"), attackOwn.picking({ spell }), others),
    row(go(t, "odds"), go(t, "home")),
  );
}

export const BRAWL_REFUSALS = {
  "target-self": (t, { others }: { others: (string | null)[] }) =>
    others.length > 0
      ? t("refusals.targetSelf", {
          names: t.list(
            others.map((name) => bold(t, name)),
            "or",
          ),
        })
      : [t("refusals.targetOnlySelf"), go(t, "spar"), go(t, "characters")],
  "character-of-another": (t) => t("refusals.characterOfAnother"),
  "duels-only": (t) => [t("refusals.duelsOnly"), go(t, "duel", "Primary")],
  "target-bystander": (t, { name }: Named) => [
    t("refusals.targetBystander", { name: bold(t, name) }),
    go(t, "duel", "Primary"),
  ],
  "opted-out": (t) => [t("refusals.optedOut"), button(t("refusals.optIn"), pvpOn())],
  "target-opted-out": (t, { name }: Named) => [
    t("refusals.targetOptedOut", { name: bold(t, name) }),
    go(t, "duel", "Primary"),
  ],
  "target-fallen": (t, { name, waitMs }: { name: string | null; waitMs: number }) =>
    t("refusals.targetFallen", { name: bold(t, name), wait: waitText(t, waitMs) }),
  cooldown: (t, { waitMs }: { waitMs: number }) =>
    t("refusals.cooldown", { wait: waitText(t, waitMs) }),
  "not-your-fight": (t) => [t("refusals.notYourFight"), go(t, "attack")],
  "unknown-spell": (t, miss: Miss<string>) => [
    missText(t, SPELL_LEXICON.reconsider(t, miss), "spell", SPELL_LEXICON),
    rulesButton(t("refusals.spells"), "spells"),
  ],
} satisfies Wordings;

declare module "../../core/refusals.js" {
  interface Reasons extends ReasonsOf<typeof BRAWL_REFUSALS> {}
}
