import { type PastSeason, Seasons, seasonRows } from "../store/annals.js";
import type { Asker, Debt, Trouble } from "../store/facts.js";
import { Members } from "../store/members.js";
import { Outbox } from "../store/outbox.js";
import { Servers } from "../store/servers.js";
import { readAudit, recordAct } from "./audit.js";
import type { Scene, Visit } from "./scene.js";
import type { Settings } from "./settings/table.js";
import { honorPage, type Page, pageOf } from "./standings.js";

function endOf(startMs: number, { seasonLengthMs }: Settings): number | null {
  return seasonLengthMs === null ? null : startMs + seasonLengthMs;
}

/** A length that the running season has already passed counts from now, rather than end it unwarned. */
export function scheduleSeasonEnd({ store, server, settings, nowMs, channelId }: Visit): void {
  const { seasonLengthMs: lengthMs } = settings;
  const fromMs =
    server.seasonStartedAtMs + (lengthMs ?? 0) > nowMs ? server.seasonStartedAtMs : nowMs;
  Servers.change(store, server, {
    seasonEndsAtMs: endOf(fromMs, settings),
    homeChannelId: channelId,
  });
}

function owe({ store, server }: Scene, debt: Debt): void {
  Outbox.add(store, { serverId: server.id, debt });
}

/** Takes the role back from its holder. The bot cannot list who has a role, so it remembers. */
export function uncrown(scene: Scene, asker: Asker = {}): void {
  const { store, server } = scene;
  const { crownedId, crownRoleId: roleId } = server;
  const userId = crownedId === null ? null : Members.get(store, crownedId).discordId;
  if (userId !== null && roleId !== null)
    owe(scene, { kind: "role", userId, roleId, grant: false, ...asker });
  Servers.change(store, server, { crownedId: null, crownRoleId: null });
}

function crown(scene: Scene, memberId: number | undefined, asker: Asker): void {
  const { store, server, settings } = scene;
  const { championRole: roleId } = settings;
  if (server.crownedId !== memberId || server.crownRoleId !== roleId) uncrown(scene, asker);
  const userId = memberId === undefined ? null : Members.get(store, memberId).discordId;
  if (userId === null || roleId === null) return;
  owe(scene, { kind: "role", userId, roleId, grant: true, ...asker });
  Servers.change(store, server, { crownedId: memberId, crownRoleId: roleId });
}

/** The ending and its announcement are one commit, which is why it is announced once. */
function endSeason(scene: Scene, token?: string): PastSeason {
  const { store, server, settings, nowMs } = scene;
  const { id: serverId, season: number, seasonStartedAtMs: startedAtMs } = server;
  const [leader] = honorPage(scene, "season", 1).rows;
  const champion = { championId: leader?.character.id ?? null, honor: leader?.honor ?? 0 };
  Seasons.add(store, { serverId, number, startedAtMs, endedAtMs: nowMs, ...champion });
  Servers.change(store, server, {
    season: number + 1,
    seasonStartedAtMs: nowMs,
    seasonEndsAtMs: endOf(nowMs, settings),
  });
  const channelId =
    settings.announceChannel ?? settings.channels?.[0] ?? server.homeChannelId ?? undefined;
  if (channelId) owe(scene, { kind: "announce", channelId, season: number, token });
  crown(scene, leader?.character.memberId, { token, channelId });
  return pastSeason(scene, number);
}

/** In a server that has gone quiet, one empty season is enough: the next runs on until someone plays. */
export function passSeasonEnd(scene: Scene): void {
  const { store, server, settings, nowMs } = scene;
  const lastWasEmpty =
    server.season > 1 && pastSeason(scene, server.season - 1).season.championId === null;
  if (lastWasEmpty && honorPage(scene, "season", 1).rows.length === 0) {
    Servers.change(store, server, { seasonEndsAtMs: endOf(nowMs, settings) });
  } else endSeason(scene);
}

export function endSeasonNow(visit: Visit, token: string): PastSeason {
  const { store, server, channelId } = visit;
  Servers.change(store, server, { homeChannelId: channelId });
  recordAct(visit, { kind: "end-season", number: server.season });
  return endSeason(visit, token);
}

export function pastSeason({ store, server }: Scene, number: number): PastSeason {
  const [season] = seasonRows(store, server.id, number, 1);
  if (!season) throw new Error(`Season ${number} has not ended`);
  return season;
}

export function championsPage({ store, server }: Scene, page: number): Page<PastSeason> {
  const ended = server.season - 1;
  return pageOf(
    page,
    (offset, limit) => seasonRows(store, server.id, ended - offset, limit),
    () => ended,
  );
}

/** Discord refused a role or an announcement: it goes in the audit, and an admin is told if possible. */
export function noteTrouble(scene: Scene, debt: Debt): void {
  if (debt.kind !== "role" && debt.kind !== "announce") return;
  const { token, channelId } = debt;
  const trouble: Trouble =
    debt.kind === "role"
      ? { kind: "role-failed", roleId: debt.roleId }
      : { kind: "announce-failed", channelId: debt.channelId };
  recordAct(scene, trouble);
  owe(scene, {
    kind: "complaint",
    trouble,
    token,
    channelId: debt.kind === "role" ? channelId : undefined,
  });
}

/** What went wrong at the last season's end, unless an admin has acted since. */
export function latestTrouble(scene: Scene): Trouble | undefined {
  const act = readAudit(scene, 0, 1)[0]?.act;
  return act?.kind === "role-failed" || act?.kind === "announce-failed" ? act : undefined;
}
