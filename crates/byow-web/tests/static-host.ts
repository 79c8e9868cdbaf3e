// A static host whose files can be replaced, and which can be cut off.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";

/** Contents by path. */
export type Files = Map<string, Buffer>;

export const FOLDER = "/some/folder/";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export function filesOf(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return new Map(files.map((path) => [path, readFileSync(join(folder, path))]));
}

/** The paths that only the maker's page uses, and the others that the service worker stores. */
export function partsOf(files: Files): { game: string[]; maker: string[] } {
  const paths = [...files.keys()].filter((path) => path !== "service-worker.js");
  const script = files.get(paths.find((path) => /maker-.*\.js$/.test(path)) ?? "");
  const isMakers = (path: string) =>
    path.includes("maker") || (/worker-|_bg-/.test(path) && script?.includes(basename(path)));
  return { game: paths.filter((path) => !isMakers(path)), maker: paths.filter(isMakers) };
}

export interface StaticHost {
  /** The address of `FOLDER`. */
  url: string;
  /** What each folder holds. A request goes to the deepest one that it is in. */
  folders: Map<string, Files>;
  /** Unless a test changes it, no HTTP cache can stand in for the service worker. */
  cacheControl: string;
  /** Redirects `index.html` to the folder and `maker.html` to `maker`, as some hosts do. */
  hidesExtensions: boolean;
  reachable: boolean;
  /** Every file sent so far, once for each time. */
  sent: { path: string; body: Buffer }[];
}

export async function staticHost(
  test: { after(hook: () => void): void },
  files: Files,
): Promise<StaticHost> {
  const server = createServer((request, response) => {
    if (!host.reachable) return void request.socket.destroy();
    const { pathname } = new URL(request.url ?? "", host.url);
    if (host.hidesExtensions && pathname.endsWith(".html")) {
      const location = pathname.replace(/(index)?\.html$/, "");
      return void response.writeHead(308, { location }).end();
    }
    const folder = [...host.folders.keys()].sort().findLast((it) => pathname.startsWith(it)) ?? "";
    const name = pathname.slice(folder.length) || "index.html";
    const path = host.hidesExtensions && !extname(name) ? `${name}.html` : name;
    const body = host.folders.get(folder)?.get(path);
    if (!body) return void response.writeHead(404).end();
    host.sent.push({ path, body });
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": host.cacheControl }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  const host: StaticHost = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    folders: new Map([[FOLDER, files]]),
    cacheControl: "no-store",
    hidesExtensions: false,
    reachable: true,
    sent: [],
  };
  return host;
}
