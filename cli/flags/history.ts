import { LOG_URL_FIELDS, logUrl } from "../../lib/job/links.ts";
import { flag } from "./flag.ts";

/** Status holds ten of each. */
const MAX_URL_LENGTH = 512;
const PLACEHOLDERS = LOG_URL_FIELDS.map((name) => `{{$${name}}}`).join(", ");

function urlFlag(usage: string, help: string, fill = (text: string) => text) {
  return flag.custom<string | undefined>(usage, help, undefined, (text) => {
    if (text === "") return undefined;
    const filled = fill(text);
    if (/{{\s*\$/.test(filled)) throw new Error(`Only --log-url-format takes placeholders: ${PLACEHOLDERS}.`);
    const url = URL.canParse(filled) ? new URL(filled) : undefined;
    if (url && /^https?:$/.test(url.protocol) && !url.password && text.length <= MAX_URL_LENGTH) return text;
    throw new Error(`Use an http or https URL of at most ${MAX_URL_LENGTH} characters, with no password.`);
  });
}

export const historyFlags = {
  quoteLogs: flag.boolean("--quote-driver-logs", "let a diagnosis quote the driver's log, redacted", true),
  progressEvents: flag.boolean(
    "--progress-events",
    "also record an Event for each usual step of an application, such as its driver starting to run",
    false,
  ),
  historyServerUrl: urlFlag(
    "--history-server-url <url>",
    "link each attempt that has ended to this Spark history server",
  ),
  logUrlFormat: urlFlag(
    "--log-url-format <format>",
    `link each attempt that has ended to this URL, with ${PLACEHOLDERS} filled in`,
    (text) => logUrl(text, { appName: "a", appNamespace: "a" }),
  ),
};
