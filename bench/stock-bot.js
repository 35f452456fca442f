// The yardstick: discord.js as its guide sets it up, replying with a constant and storing nothing.
import { Client, Events, GatewayIntentBits } from "discord.js";

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
client.once(Events.ClientReady, () => console.log('{"msg":"Connected to Discord"}'));
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isChatInputCommand()) await interaction.reply("Pong!");
});
await client.login(process.env.DISCORD_TOKEN);
