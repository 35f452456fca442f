import type { Feature } from "../core/feature.js";
import { announcementsFeature } from "./announcements/index.js";
import { boardsFeature } from "./boards/index.js";
import { brawlsFeature } from "./brawls/index.js";
import { charactersFeature } from "./characters/index.js";
import { collectionFeature } from "./collection/index.js";
import { dailyFeature } from "./daily/index.js";
import { duelsFeature } from "./duels/index.js";
import { fightsFeature } from "./fights/index.js";
import { gauntletFeature } from "./gauntlet/index.js";
import { helpFeature } from "./help/index.js";
import { historyFeature } from "./history/index.js";
import { homeFeature } from "./home/index.js";
import { housesFeature } from "./houses/index.js";
import { leaguesFeature } from "./leagues/index.js";
import { meleesFeature } from "./melees/index.js";
import { moderationFeature } from "./moderation/index.js";
import { oddsFeature } from "./odds/index.js";
import { privacyFeature } from "./privacy/index.js";
import { rivalsFeature } from "./rivals/index.js";
import { seasonsFeature } from "./seasons/index.js";
import { settingsFeature } from "./settings/index.js";
import { shadesFeature } from "./shades/index.js";
import { shopFeature } from "./shop/index.js";
import { sparsFeature } from "./spars/index.js";
import { tournamentsFeature } from "./tournaments/index.js";

/**
 * Hooks run in this order, and the home screen's buttons stand in it. Tournaments must drop a
 * member before `fights` ends their match, and `rivals` deletes an erased member's matches only after that.
 * A league must leave a deleted channel before its tournament starts there.
 */
export const features: readonly Feature[] = [
  leaguesFeature,
  tournamentsFeature,
  fightsFeature,
  shadesFeature,
  duelsFeature,
  sparsFeature,
  brawlsFeature,
  meleesFeature,
  dailyFeature,
  gauntletFeature,
  charactersFeature,
  collectionFeature,
  shopFeature,
  seasonsFeature,
  boardsFeature,
  housesFeature,
  announcementsFeature,
  historyFeature,
  oddsFeature,
  helpFeature,
  settingsFeature,
  moderationFeature,
  rivalsFeature,
  privacyFeature,
  homeFeature,
];
