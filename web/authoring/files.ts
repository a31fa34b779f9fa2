// The only way to an author's files, which keeps to their folder.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { extname, isAbsolute, join, posix, relative, sep } from "node:path";
import { imageMeta } from "image-meta";
import { foldedName } from "../engine/exercise";
import { decode } from "../grading/decode";
import { mistake } from "./problems";

const LARGEST_ATTACHMENT = 20 * 1024;
const IMAGE = /^\.(png|jpe?g|gif|webp|avif|svg)$/;

/** A file that a text shows or links to. */
export interface Attachment {
  /** Made from its content, so that no cache holds an old one, and in ASCII, which every host serves. */
  name: string;
  bytes: Buffer;
  size?: { width: string; height: string };
}

/** An address as its author typed it, which Markdown has encoded. */
export function typed(address: string): string {
  return new URLSearchParams(`=${address.replace(/[&+]/g, encodeURIComponent)}`).get("") ?? "";
}

/** Whether it names a place on the web, and so none of the author's files. C:\ is no scheme. */
export function isRemote(address: string): boolean {
  return /^(\/\/|(?!file:)[a-z][a-z\d+.-]+:)/i.test(address);
}

function sizeOf(bytes: Buffer, path: string): Pick<Attachment, "size"> {
  try {
    const { width, height, orientation = 1 } = imageMeta(bytes);
    // From 5 up, a photograph was taken with the camera on its side.
    const [across, down] = orientation > 4 ? [height, width] : [width, height];
    return across && down ? { size: { width: String(across), height: String(down) } } : {};
  } catch {
    // An SVG need not state a size.
    if (bytes.includes("<svg")) return {};
    throw mistake("", "notImage", path);
  }
}

export class Folder {
  readonly #real: string;
  readonly #listings = new Map<string, Map<string, string[]>>();
  readonly #attachments = new Map<string, Attachment>();

  constructor(readonly path: string) {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw mistake("", "noFolder", path);
    this.#real = realpathSync(path);
  }

  /** How messages name one of its files. */
  shown(path: string): string {
    return join(this.path, path);
  }

  /** Where a path leads after any symbolic links, which must still be inside. */
  #inside(path: string): string {
    const real = realpathSync(join(this.#real, path));
    const way = relative(this.#real, real);
    if (way.split(sep)[0] === ".." || isAbsolute(way)) throw mistake("", "outside", path);
    return real;
  }

  #listing(path: string): Map<string, string[]> {
    let listing = this.#listings.get(path);
    if (listing) return listing;
    listing = new Map();
    const real = this.#inside(path);
    for (const name of statSync(real).isDirectory() ? readdirSync(real).sort() : [])
      listing.set(foldedName(name), [...(listing.get(foldedName(name)) ?? []), name]);
    this.#listings.set(path, listing);
    return listing;
  }

  /** The paths of the files in one of its folders whose names match. Hidden files and editors' copies do not count. */
  list(folder: string, pattern: RegExp): string[] {
    const path = this.find(folder);
    if (path === undefined) return [];
    const names = [...this.#listing(path).values()].flat();
    return names.filter((name) => pattern.test(name) && !/^[.~#]/.test(name)).map((name) => posix.join(path, name));
  }

  /** A path as the disk spells it. Letter case and the composition of Hangul may differ, as on Windows and macOS. */
  find(wanted: string): string | undefined {
    const steps = posix.normalize(wanted).split("/");
    if (steps[0] === ".." || steps[0] === "") throw mistake("", "outside", wanted);
    let path = "";
    for (const step of steps.filter((each) => each !== "." && each !== "")) {
      const names = this.#listing(path).get(foldedName(step));
      if (!names) return undefined;
      path = posix.join(path, names.find((name) => name.normalize() === step.normalize()) ?? (names[0] as string));
    }
    return path;
  }

  bytes(path: string, kilobytes: number): Buffer {
    const real = this.#inside(path);
    const entry = statSync(real);
    if (!entry.isFile()) throw mistake("", "noFile", path);
    if (entry.size > kilobytes * 1024)
      throw mistake("", "tooLarge", path, kilobytes < 1024 ? `${kilobytes} KB` : `${kilobytes / 1024} MB`);
    return readFileSync(real);
  }

  text(path: string, kilobytes: number): string {
    return textOf(this.bytes(path, kilobytes));
  }

  /** The file that an address in the file `from` names. */
  attachment(from: string, address: string, mustBeImage: boolean): Attachment {
    const written = typed(address.replace(/[?#].*/, "")).replaceAll("\\", "/");
    if (/^(\/|[a-z]+:)/i.test(written)) throw mistake("", "outside", typed(address));
    const path = this.find(posix.join(posix.dirname(from), written));
    if (!path) throw mistake("", written.startsWith("www.") ? "url" : "noFile", typed(address));
    const extension = extname(path)
      .toLowerCase()
      .replace(/[^.\w]/g, "");
    if (mustBeImage && !IMAGE.test(extension)) throw mistake("", "notImage", written);
    let known = this.#attachments.get(path);
    if (!known) {
      const bytes = this.bytes(path, LARGEST_ATTACHMENT);
      const name = `file-${hashOf(bytes).slice(0, 12)}${extension}`;
      known = { name, bytes, ...(IMAGE.test(extension) && sizeOf(bytes, written)) };
      this.#attachments.set(path, known);
    }
    return known;
  }
}

/** In one form, however it was saved. */
export function textOf(bytes: Buffer): string {
  return decode(bytes).text.replace(/\r\n?/g, "\n").normalize("NFC");
}

export function hashOf(content: Buffer | string): string {
  return createHash("sha256").update(content).digest("hex");
}
