/** The two ways to add the app: to a server, and to a user's own account. */
import {
  type APIApplication,
  type APIApplicationIntegrationTypeConfiguration,
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionFlagsBits,
  type REST,
  Routes,
} from "discord.js";
import type { HostLog } from "../../core/chat/messages.js";
import type { Installs } from "../../core/places.js";
import { failedAttempt } from "./failure.js";

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/** Its keys are the kinds of install that the application allows. Discord replaces it whole. */
type InstallSettings = APIApplication["integration_types_config"];

export interface HostChoices {
  /** The commands belong to this server alone. */
  guildId: string | undefined;
  /** Unless the host says, user installs are on for a public bot and off for a private one. */
  userInstall?: boolean;
}

export interface InstallPlan {
  /** For the host, who can add even a private bot. */
  inviteUrl: string;
  /** For players, as the application stands now. */
  offered: Installs;
  /** For the host: the link for a user install, or why there is none. */
  userInstallNote: string;
  /** What the application's settings should become, if they differ. */
  newSettings: InstallSettings;
}

/** Not Manage Roles: only a server that wants a champion's role needs to grant that. */
const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles |
  PermissionFlagsBits.CreatePublicThreads |
  PermissionFlagsBits.CreateEvents |
  PermissionFlagsBits.PinMessages |
  PermissionFlagsBits.ReadMessageHistory;

const NOT_YET_ALLOWED =
  "The application does not allow user installs yet. If a start does not turn them on, tick User Install on the Installation page of the developer portal, and start again.";

function whyOff({ bot_public }: APIApplication, choices: HostChoices): string | undefined {
  if (choices.userInstall === false) return "User installs are off, as USER_INSTALL asks.";
  if (choices.guildId)
    return "User installs are off: DISCORD_GUILD_ID keeps the commands to one server. Unset it to play in DMs.";
  if (!bot_public && !choices.userInstall)
    return "User installs are off, because the bot is private. To play in DMs, set USER_INSTALL=on.";
  return undefined;
}

/** Whether Add App uses Discord's own link. A private bot can have none, and a host can remove it. */
function hasDefaultLink(application: APIApplication): boolean {
  const forServers = application.integration_types_config?.[GuildInstall];
  const removed = forServers !== undefined && !forServers.oauth2_install_params;
  return application.bot_public && !application.custom_install_url && !removed;
}

function withBotUser({
  oauth2_install_params: params,
}: APIApplicationIntegrationTypeConfiguration = {}): APIApplicationIntegrationTypeConfiguration {
  const { ApplicationsCommands, Bot } = OAuth2Scopes;
  const scopes = [...new Set([...(params?.scopes ?? []), ApplicationsCommands, Bot])];
  const permissions = `${BigInt(params?.permissions ?? 0) | PERMISSIONS}`;
  return { oauth2_install_params: { scopes, permissions } };
}

/** Only USER_INSTALL=off takes user installs out of the settings, since players may lose theirs. */
function newSettings(application: APIApplication, choices: HostChoices): InstallSettings {
  const { [GuildInstall]: forServers, [UserInstall]: forUsers } =
    application.integration_types_config ?? {};
  const linked = hasDefaultLink(application);
  const addsBot = linked && !forServers?.oauth2_install_params?.scopes.includes(OAuth2Scopes.Bot);
  const turnsOn = !forUsers && !whyOff(application, choices);
  const turnsOff = forUsers && choices.userInstall === false;
  if (!addsBot && !turnsOn && !turnsOff) return undefined;
  const userLink = { scopes: [OAuth2Scopes.ApplicationsCommands], permissions: "0" };
  const added = linked ? { oauth2_install_params: userLink } : {};
  return {
    [GuildInstall]: addsBot ? withBotUser(forServers) : (forServers ?? {}),
    ...(!turnsOff && (forUsers || turnsOn) && { [UserInstall]: forUsers ?? added }),
  };
}

export function planInstalls(application: APIApplication, choices: HostChoices): InstallPlan {
  const authorize = `https://discord.com/oauth2/authorize?client_id=${application.id}`;
  const inviteUrl = `${authorize}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
  const userUrl = `${authorize}&integration_type=${UserInstall}&scope=applications.commands`;
  const allowed = application.integration_types_config?.[UserInstall];
  const problem = whyOff(application, choices) ?? (allowed ? undefined : NOT_YET_ALLOWED);
  const forAnyServer = hasDefaultLink(application) && !choices.guildId;
  return {
    inviteUrl,
    offered: {
      serverUrl: forAnyServer ? inviteUrl : undefined,
      userUrl: problem ? undefined : userUrl,
    },
    userInstallNote: problem ?? `Add it to your own account, to play in DMs: ${userUrl}`,
    newSettings: newSettings(application, choices),
  };
}

/** Returns whether Discord took the settings. The bot runs either way. */
export async function saveInstallSettings(
  rest: REST,
  settings: InstallSettings,
  log: HostLog,
): Promise<boolean> {
  try {
    await rest.patch(Routes.currentApplication(), { body: { integration_types_config: settings } });
    log.info(
      { userInstalls: UserInstall in { ...settings } },
      "Set up Add App, on the bot's profile",
    );
    return true;
  } catch (error) {
    const { status, code, cause, errors } = failedAttempt(error);
    log.warn(
      { status, code, cause, errors },
      "Discord did not let Add App, on the bot's profile, be set up. Add the bot with the invite link",
    );
    return false;
  }
}
