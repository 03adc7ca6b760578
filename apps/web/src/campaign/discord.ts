import type { Beat, Story } from "./story";

const MESSAGE_LIMIT = 2_000;
/** Escaping can double a passage, which must still fit in one message with its own marks. */
const PASSAGE = /(?=\S).{1,900}(?=\s|$)|\S{1,900}/gu;

/** Nobody's words can format, link, ping or turn into an emoji. A zero-width space breaks a mention. */
function plain(text: string): string {
  return text
    .replace(/[\\*_~`|<>[\]#-]|:(?=\S)|(?<=^\s*\d+)\./g, "\\$&")
    .replaceAll("@", "@\u200b");
}

/** Escaped lines, each short enough for one message. */
function passages(text: string): string[] {
  return text.match(PASSAGE)?.map(plain) ?? [];
}

const oneLine = (text: string): string => passages(text).join(" ");
const quoted = (text = ""): string[] => passages(text).map((line) => `> ${line}`);

function linesOf({ who, text, quote, narration, turningPoint }: Beat): string[] {
  if (narration) return passages(text).map((line) => `*${line.trim()}*`);
  const [first = "", ...rest] = passages(text);
  const lead = [turningPoint && "⚡ __The turning point:__", who && `**${oneLine(who)}**`, first];
  return [lead.filter(Boolean).join(" "), ...rest, ...quoted(quote)];
}

/** The story as Markdown, in as few messages as Discord's limit on length allows. */
export function discordMessages({ title, summary, honours, chapters }: Story): string[] {
  const lines = [
    `# ${oneLine(title)}`,
    ...passages(summary),
    ...chapters.flatMap(({ title, scene, beats, ending }) => [
      `## ${oneLine(title)}`,
      ...quoted(scene),
      ...beats.flatMap(linesOf),
      ...(ending ? [`**${ending}**`] : []),
    ]),
    ...honours.map(({ title, who, deed }) => `🏅 ${title}: **${oneLine(who)}**, ${deed}`),
  ];
  const messages: string[] = [];
  for (const line of lines) {
    const last = messages.at(-1);
    const joined = `${last}\n${line}`;
    if (last !== undefined && [...joined].length <= MESSAGE_LIMIT)
      messages[messages.length - 1] = joined;
    else messages.push(line);
  }
  return messages;
}
