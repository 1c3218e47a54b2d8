import { execFile } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { BUNDLE } from "./cluster.ts";

/** Node does not resolve `*.localhost` as browsers do, so the name goes in the Host header. */
export async function browse(url: URL | string, headers = {}, method = "GET") {
  const { host, port, pathname, search } = new URL(url);
  const call = request({ host: "127.0.0.1", port, path: pathname + search, method, headers: { host, ...headers } });
  const [response] = await once(call.end(), "response");
  return { status: response.statusCode, headers: response.headers, body: String(await buffer(response)) };
}

/** Runs `sparkshard ui`, and follows its link as a browser would. */
export async function openUi(...args: string[]) {
  let child: ReturnType<typeof execFile>;
  const url: string = await new Promise((resolve, reject) => {
    child = execFile(process.execPath, [BUNDLE, "ui", "-o", "json", ...args], reject);
    child.stdout.once("data", (line) => resolve(JSON.parse(line).url));
  });
  const [cookie] = (await browse(url)).headers["set-cookie"][0].split(";");
  return {
    url,
    get: (path: string, headers = {}) => browse(new URL(path, url), { cookie, ...headers }),
    stop: () => child.kill(),
  };
}
