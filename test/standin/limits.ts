/**
 * Discord's limits on payloads, as pure checks. Each returns what Discord would refuse, or nothing.
 * Lengths are UTF-16 units, which is never looser than Discord's own count.
 */
import type {
  APIAllowedMentions,
  APIEmbed,
  APIInteractionResponse,
  RESTPostAPIApplicationCommandsJSONBody,
} from "discord-api-types/v10";

export interface Component {
  type: number;
  style?: number;
  label?: string;
  emoji?: object;
  url?: string;
  custom_id?: string;
  disabled?: boolean;
  placeholder?: string;
  min_values?: number;
  max_values?: number;
  options?: { label: string; value: string; description?: string }[];
  components?: Component[];
  accessory?: Component;
  content?: string;
  items?: { media: { url: string }; description?: string }[];
  file?: { url: string };
  media?: { url: string };
  description?: string;
  accent_color?: number;
  spacing?: number;
  /** What a modal's label is around. */
  component?: Component;
  value?: string;
  max_length?: number;
}

export interface Body {
  content?: string | null;
  embeds?: APIEmbed[] | null;
  components?: Component[] | null;
  attachments?: { id: string | number; filename?: string }[];
  allowed_mentions?: APIAllowedMentions | null;
  flags?: number;
  nonce?: string | number;
}

export interface Modal {
  title?: string;
  custom_id?: string;
  components?: Component[];
}

interface Choice {
  name_localizations?: Record<string, string>;
  name: string;
  value: string | number;
}

interface Option {
  type?: number;
  name: string;
  description?: string;
  description_localizations?: Record<string, string>;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  options?: Option[];
}

export const PRIVATE = 64;
export const V2 = 32768;
const MESSAGE_FLAGS = PRIVATE | 4 | 4096 | V2;
const [SECTION, TEXT, GALLERY, FILE, SEPARATOR, CONTAINER, LABEL] = [9, 10, 12, 13, 14, 17, 18];
const [ROW, BUTTON, STRING_SELECT, TEXT_INPUT, THUMBNAIL, LINK_STYLE] = [1, 2, 3, 4, 11, 5];
const SELECTS = [STRING_SELECT, 5, 6, 7, 8];
const RADIOS_AND_CHECKBOXES = [21, 22, 23];
const [SUBCOMMAND, GROUP] = [1, 2];

const when = (broken: unknown, fault: string): string[] => (broken ? [fault] : []);
const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

function size(
  what: string,
  value: { length: number } | null | undefined,
  min: number,
  max: number,
) {
  const length = value?.length ?? 0;
  return when(length < min || length > max, `${what} has length ${length}, not ${min} to ${max}`);
}

function repeats(what: string, values: unknown[]): string[] {
  return values
    .filter((value, index) => values.indexOf(value) !== index)
    .map((value) => `${what} ${value} is used twice`);
}

function embedFaults(embeds: APIEmbed[]): string[] {
  const texts = embeds.flatMap((embed): [string, string | undefined, number, number][] => [
    ["embed title", embed.title, 0, 256],
    ["embed author", embed.author?.name, 0, 256],
    ["embed description", embed.description, 0, 4096],
    ["embed footer", embed.footer?.text, 0, 2048],
    ...(embed.fields ?? []).flatMap((field): [string, string, number, number][] => [
      ["field name", field.name, 1, 256],
      ["field value", field.value, 1, 1024],
    ]),
  ]);
  const total = sum(texts.map(([, text]) => text?.length ?? 0));
  return [
    ...size("embeds", embeds, 0, 10),
    ...embeds.flatMap((embed) => size("embed fields", embed.fields, 0, 25)),
    ...texts.flatMap((text) => size(...text)),
    ...when(total > 6000, `embeds hold ${total} characters, over 6000`),
  ];
}

function buttonFaults(button: Component): string[] {
  const style = button.style ?? 0;
  return [
    ...size("button label", button.label, button.emoji ? 0 : 1, 80),
    ...when(style < 1 || style > LINK_STYLE, `button style ${style} is unknown`),
    ...(style === LINK_STYLE
      ? [...size("button url", button.url, 1, 512), ...when(button.custom_id, "link has custom_id")]
      : [...size("custom_id", button.custom_id, 1, 100), ...when(button.url, "button has a url")]),
  ];
}

function selectFaults(select: Component): string[] {
  const { options = [], min_values: least = 1, max_values: most = 1 } = select;
  const offered = select.type === STRING_SELECT ? options.length || 1 : 25;
  return [
    ...when(!SELECTS.includes(select.type), `component ${select.type} is not a select`),
    ...when(most < Math.max(1, least) || most > offered, `a select takes ${least} to ${most}`),
    ...size("custom_id", select.custom_id, 1, 100),
    ...size("placeholder", select.placeholder, 0, 150),
    ...(select.type === STRING_SELECT ? size("select options", options, 1, 25) : []),
    ...options.flatMap((option) => [
      ...size("option label", option.label, 1, 100),
      ...size("option value", option.value, 1, 100),
      ...size("option description", option.description, 0, 100),
    ]),
    ...repeats(
      "option value",
      options.map((option) => option.value),
    ),
  ];
}

function rowFaults(rows: Component[]): string[] {
  const controls = rows.flatMap((row) => row.components ?? []);
  return [
    ...size("rows", rows, 0, 5),
    ...rows.flatMap(({ type, components = [] }) => [
      ...when(type !== ROW, "a component stands outside a row"),
      ...size("row", components, 1, components.every((each) => each.type === BUTTON) ? 5 : 1),
    ]),
    ...controls.flatMap((each) => (each.type === BUTTON ? buttonFaults(each) : selectFaults(each))),
    ...repeats(
      "custom_id",
      controls.flatMap((each) => each.custom_id ?? []),
    ),
  ];
}

export function flattened(components: Component[]): Component[] {
  return components.flatMap((each) => [
    each,
    ...flattened([...(each.components ?? []), ...(each.accessory ? [each.accessory] : [])]),
  ]);
}

function blockFaults(block: Component, body: Body): string[] {
  const children = block.components ?? [];
  const unattached = (url = ""): string[] =>
    when(
      !body.attachments?.some(({ filename }) => url === `attachment://${filename}`),
      `${url} is not attached`,
    );
  switch (block.type) {
    case ROW:
      return rowFaults([block]);
    case TEXT:
      return size("text display", block.content?.trim(), 1, 4000);
    case SECTION:
      return [
        ...size("section", children, 1, 3),
        ...children.flatMap((each) =>
          each.type === TEXT ? blockFaults(each, body) : ["a section holds only text"],
        ),
        ...(block.accessory?.type === BUTTON
          ? buttonFaults(block.accessory)
          : when(block.accessory?.type !== THUMBNAIL, "a section needs a button or a thumbnail")),
      ];
    case GALLERY:
      return [
        ...size("gallery", block.items, 1, 10),
        ...(block.items ?? []).flatMap(({ media, description }) => [
          ...unattached(media.url),
          ...size("alt text", description, 1, 1024),
        ]),
      ];
    case FILE:
      return unattached(block.file?.url);
    case SEPARATOR:
      return when(![1, 2].includes(block.spacing ?? 1), "a separator's spacing is 1 or 2");
    case CONTAINER:
      return [
        ...size("container", children, 1, 40),
        ...when((block.accent_color ?? 0) >>> 24, "an accent is not a colour"),
        ...children.flatMap((each) =>
          each.type === CONTAINER ? ["a container holds a container"] : blockFaults(each, body),
        ),
      ];
    default:
      return [`component ${block.type} cannot stand outside a row`];
  }
}

/** For a message in Components V2. */
function layoutFaults(body: Body): string[] {
  const all = flattened(body.components ?? []);
  const urls = all.flatMap(({ file, media, items = [] }) =>
    [file, media, ...items.map((item) => item.media)].map((each) => each?.url),
  );
  return [
    ...(body.attachments ?? []).flatMap(({ filename }) =>
      when(!urls.includes(`attachment://${filename}`), `no component shows ${filename}`),
    ),
    ...when(body.content || body.embeds?.length, "Components V2 excludes content and embeds"),
    ...size("components", all, 1, 40),
    ...size("all the text", all.map(({ content = "" }) => content).join(""), 0, 4000),
    ...(body.components ?? []).flatMap((block) => blockFaults(block, body)),
    ...repeats(
      "custom_id",
      all.flatMap((each) => each.custom_id ?? []),
    ),
  ];
}

function fieldFaults(field: Component | undefined): string[] {
  if (!field) return ["a label is around nothing"];
  if (SELECTS.includes(field.type)) return selectFaults(field);
  const { type, custom_id, style, label, value, placeholder, max_length: longest = 4000 } = field;
  if (type !== TEXT_INPUT) {
    return when(!RADIOS_AND_CHECKBOXES.includes(type), `a label cannot hold component ${type}`);
  }
  return [
    ...size("custom_id", custom_id, 1, 100),
    ...when(style !== 1 && style !== 2, `text input style ${style} is unknown`),
    ...when(label, "a text input inside a label has a label of its own"),
    ...when(longest < 1 || longest > 4000, `max_length ${longest} is not 1 to 4000`),
    ...size("text input value", value, 0, longest),
    ...size("placeholder", placeholder, 0, 100),
  ];
}

function modalFaults({ title, custom_id, components = [] }: Modal): string[] {
  return [
    ...size("modal title", title, 1, 45),
    ...size("custom_id", custom_id, 1, 100),
    ...size("modal", components, 1, 5),
    ...components.flatMap((each) =>
      each.type === TEXT
        ? blockFaults(each, {})
        : [
            ...when(each.type !== LABEL, "a modal holds only labels and text"),
            ...size("label", each.label, 1, 45),
            ...size("label description", each.description, 0, 100),
            ...fieldFaults(each.component),
          ],
    ),
    ...repeats(
      "custom_id",
      components.flatMap(({ component }) => component?.custom_id ?? []),
    ),
  ];
}

function mentionFaults(mentions: APIAllowedMentions): string[] {
  return (["users", "roles"] as const).flatMap((kind) => [
    ...size(`allowed ${kind}`, mentions[kind], 0, 100),
    ...when(
      mentions[kind]?.length && mentions.parse?.some((parsed) => parsed === kind),
      `allowed_mentions both parses and lists ${kind}`,
    ),
  ]);
}

/** An edit may leave fields out, and so cannot be called empty without the message that it edits. */
export function editFaults(body: Body): string[] {
  return [
    ...size("content", body.content, 0, 2000),
    ...(body.embeds ? embedFaults(body.embeds) : []),
    ...((body.flags ?? 0) & V2 ? layoutFaults(body) : rowFaults(body.components ?? [])),
    ...(body.allowed_mentions ? mentionFaults(body.allowed_mentions) : []),
    ...size("attachments", body.attachments, 0, 10),
    ...size("nonce", String(body.nonce ?? ""), 0, 25),
    ...when((body.flags ?? 0) & ~MESSAGE_FLAGS, `flags ${body.flags} cannot be set`),
  ];
}

/** What is wrong with an edit, given the message as it stands. */
export function changeFaults(before: Body, edit: Body): string[] {
  const [was, asks] = [before, edit].map(({ flags = 0 }) => flags & V2);
  const { content, embeds } = { ...before, ...edit };
  return [
    ...when(was && !asks && edit.flags !== undefined, "Components V2 cannot be taken off"),
    ...when(
      (was || asks) && (content || embeds?.length),
      "a message in Components V2 would be left with content or embeds",
    ),
  ];
}

export function isEmpty({ content, embeds, components, attachments }: Body): boolean {
  return !(content?.trim() || embeds?.length || components?.length || attachments?.length);
}

export function messageFaults(body: Body): string[] {
  return [...editFaults(body), ...when(isEmpty(body), "the message is empty")];
}

/** Each translation is held to the same limit, and the longest counts towards a command's total. */
function longest(text = "", translations: Record<string, string> = {}): string {
  return Object.values(translations).reduce((a, b) => (b.length > a.length ? b : a), text);
}

function choiceFaults(choices: Choice[]): string[] {
  return [
    ...size("choices", choices, 0, 25),
    ...choices.flatMap(({ name, name_localizations, value }) => [
      ...size("choice name", longest(name, name_localizations), 1, 100),
      ...size("choice value", String(value), 1, 100),
    ]),
  ];
}

export function responseFaults(response: APIInteractionResponse): string[] {
  const { type, data = {} } = response as { type: number; data?: Body & { choices?: Choice[] } };
  switch (type) {
    case 4:
      return messageFaults(data);
    case 5:
      return when((data.flags ?? 0) & ~PRIVATE, "a deferred message takes only flag 64");
    case 6:
      return [];
    case 7:
      return editFaults(data);
    case 8:
      return data.choices ? choiceFaults(data.choices) : ["choices are missing"];
    case 9:
      return modalFaults(data as Modal);
    default:
      return [`callback ${type} is not one that the stand-in knows`];
  }
}

function slashFaults(option: Option, path: string): string[] {
  const { name, choices = [], options = [] } = option;
  const nested = options.filter(({ type }) => type === SUBCOMMAND || type === GROUP);
  const firstOptional = options.findIndex(({ required }) => !required);
  const own = [
    ...when(!/^[-_'\p{L}\p{N}]{1,32}$/u.test(name) || name !== name.toLowerCase(), "invalid name"),
    ...size("description", longest(option.description, option.description_localizations), 1, 100),
    ...size("options", options, 0, 25),
    ...choiceFaults(choices),
    ...when(option.autocomplete && choices.length, "autocomplete excludes choices"),
    ...when(nested.length && nested.length < options.length, "subcommands mix with options"),
    ...when(
      firstOptional >= 0 && options.slice(firstOptional).some(({ required }) => required),
      "a required option follows an optional one",
    ),
    ...when(
      option.type === GROUP
        ? options.some(({ type }) => type !== SUBCOMMAND)
        : option.type !== undefined && nested.length,
      "nesting is command, group, subcommand",
    ),
    ...repeats(
      "name",
      options.map((each) => each.name),
    ),
  ];
  return [
    ...own.map((fault) => `${path}: ${fault}`),
    ...options.flatMap((each) => slashFaults(each, `${path} ${each.name}`)),
  ];
}

function textLength({ name, choices = [], options = [], ...option }: Option): number {
  const description = longest(option.description, option.description_localizations);
  const chosen = choices.map(
    (choice) =>
      longest(choice.name, choice.name_localizations).length + String(choice.value).length,
  );
  return name.length + description.length + sum(chosen) + sum(options.map(textLength));
}

function definitionFaults({ type = 1, ...command }: Option): string[] {
  const { name, description, options } = command;
  if (type !== 1) {
    return [
      ...size(`${name}: name`, name, 1, 32),
      ...when(description || options?.length, `${name}: a menu entry has only a name`),
    ];
  }
  return [
    ...slashFaults(command, `/${name}`),
    ...when(textLength(command) > 8000, `/${name}: over 8000 characters`),
  ];
}

export function commandFaults(
  definitions: readonly RESTPostAPIApplicationCommandsJSONBody[],
): string[] {
  return [
    ...[100, 15, 15].flatMap((most, index) => {
      const names = definitions
        .filter(({ type = 1 }) => type === index + 1)
        .map(({ name }) => name);
      return [...size(`commands of type ${index + 1}`, names, 0, most), ...repeats("name", names)];
    }),
    ...definitions.flatMap((definition) => definitionFaults(definition as Option)),
  ];
}
