// Answers a browser from the latest build, and tells its pages when there is another.
import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { lookup } from "mrmime";
import { typed } from "../authoring/files";
import { escapeHtml } from "../authoring/markdown/parse";
import type { Kit } from "../site/kit";
import type { Files } from "../site/site";

/** It takes the place of any worker that was here, which would answer with the pages that it had kept. */
const IDLE_WORKER = "self.oninstall = () => self.skipWaiting();";
const PANEL =
  "position:fixed;z-index:9;inset:auto 0 0;max-height:45vh;margin:0;padding:14px 16px;overflow:auto;border-top:3px solid;font:14px/1.6 system-ui,sans-serif;white-space:pre-wrap;overflow-wrap:anywhere";
const COLOURS = { problems: "background:#fff4f2;color:#8a1414", doubts: "background:#fff9e0;color:#5c4400" };

export class Preview {
  #files: Files = new Map();
  #problems = "";
  #failed = false;
  #build = "";
  readonly #listeners = new Set<ServerResponse>();

  /** Without the kit, pages are served just as they would be uploaded. */
  constructor(
    private readonly kit: Kit | undefined,
    private readonly noPage: string,
  ) {}

  /** A failed build has no files, and its problems are shown over the last that did. A sound one may have doubts. */
  show(files: Files | undefined, problems = ""): void {
    this.#files = files ?? this.#files;
    this.#problems = problems;
    this.#failed = !files;
    this.#build = randomUUID();
    for (const listener of this.#listeners) this.#tell(listener);
  }

  #tell(listener: ServerResponse): void {
    listener.write(`retry: 500\ndata: ${this.#build}\n\n`);
  }

  #live(page: string): string {
    const panel =
      this.#problems &&
      `<div role="alert" id="problems" style="${PANEL};${COLOURS[this.#failed ? "problems" : "doubts"]}">${escapeHtml(this.#problems)}</div>`;
    const end = page.lastIndexOf("</body>");
    const script = `<script data-build="${this.#build}">${this.kit?.read("kit/preview.js")}</script>`;
    return page.slice(0, end) + panel + script + page.slice(end);
  }

  readonly answer = (request: IncomingMessage, response: ServerResponse): void => {
    const path = typed((request.url ?? "").replace(/\?.*/s, ""))
      .slice(1)
      .replace(/(^|\/)$/, "$1index.html")
      .normalize();
    const send = (status: number, type: string, body: Buffer | string) =>
      void response
        .writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" })
        .end(body);
    const make = this.#files.get(path);
    if (this.kit && path === ".preview/builds") {
      this.#listeners.add(response.writeHead(200, { "content-type": "text/event-stream" }));
      response.on("close", () => this.#listeners.delete(response));
      this.#tell(response);
    } else if (this.kit && path === "sw.js") {
      send(200, "text/javascript", IDLE_WORKER);
    } else if (this.kit && path.endsWith(".html")) {
      // A page that is not there yet appears as soon as it is.
      const blank = `<!doctype html><meta name="viewport" content="width=device-width"><title>${escapeHtml(path)}</title><body>${this.#failed ? "" : `<p><a href="/">${this.noPage}</a></p>`}</body>`;
      send(make ? 200 : this.#failed ? 500 : 404, "text/html", this.#live(make?.().toString() ?? blank));
    } else if (make) {
      send(200, lookup(path) ?? "application/octet-stream", make());
    } else if (this.#files.has(`${path}/index.html`)) {
      response.writeHead(302, { location: `/${path}/` }).end();
    } else {
      send(404, "text/plain", "404");
    }
  };
}
