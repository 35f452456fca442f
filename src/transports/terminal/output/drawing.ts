import type { APIEmbed } from "discord-api-types/v10";
import { textOf } from "../../../chat/components.js";
import type { TextFile } from "../../../chat/messages.js";
import { type Control, type ControlRow, controlRows } from "../discord/controls.js";
import type { Message } from "../discord/history.js";
import { harmless, type Palette, renderMarkdown } from "./markdown.js";

function embedLines(
  { author, title, description, fields = [], footer }: APIEmbed,
  palette: Palette,
): string[] {
  const parts = [
    author?.name,
    title && `# ${title}`,
    description,
    ...fields.flatMap(({ name, value }) => [`# ${name}`, value]),
  ];
  const lines = parts.flatMap((part) => renderMarkdown(part ?? "", palette));
  return footer ? [...lines, palette.colors.dim(oneLine(footer.text))] : lines;
}

function oneLine(text: string): string {
  return harmless(text.replaceAll("\n", " "));
}

function rowLines({ placeholder, controls }: ControlRow, { colors }: Palette): string[] {
  const key = ({ label, disabled }: Control): string =>
    disabled ? colors.dim(`(${oneLine(label)})`) : colors.green(`[${oneLine(label)}]`);
  if (placeholder === undefined) return [controls.map(key).join(" ")];
  const options = controls.map((control) =>
    `  ${key(control)} ${colors.dim(oneLine(control.description ?? ""))}`.trimEnd(),
  );
  return [`▾ ${oneLine(placeholder)}`, ...options];
}

function fileLine({ name, text }: TextFile, { colors }: Palette): string {
  const size = `${Math.ceil(Buffer.byteLength(text) / 1000)} kB`;
  return `📎 ${oneLine(name)} ${colors.dim(`(${size}; type "open" or "save")`)}`;
}

/** A message behind a bar, so that nothing the bot says can pass for a prompt. */
export function drawMessage(
  message: Message,
  notes: readonly string[],
  palette: Palette,
): string[] {
  const { body, files, privateTo } = message;
  const { dim, magenta } = palette.colors;
  const heading = [...notes, ...(privateTo ? [`only ${privateTo.name} sees this`] : [])];
  const lines = [
    ...(heading.length > 0 ? [dim(oneLine(`(${heading.join(", ")})`))] : []),
    ...renderMarkdown(textOf(body), palette),
    ...(body.embeds ?? []).flatMap((embed) => embedLines(embed, palette)),
    ...files.flatMap((file) => ("text" in file ? fileLine(file, palette) : [])),
    ...controlRows(body).flatMap((row) => rowLines(row, palette)),
  ];
  const bar = privateTo ? magenta("┆") : dim("│");
  return lines.map((line) => `${bar} ${line}`.trimEnd());
}
