// The files on the grading page. They add up, but a copy of one would count its students twice.
import type { InputFile } from "../../grading/files";
import type { Source } from "../../grading/intake";

export interface Dropped extends InputFile {
  /** Undefined until it has been read. */
  sources?: Source[] | undefined;
}

/** Its bytes are kept, since a browser will not read a file again once it has changed on the disk. */
function dropped(file: File): Dropped {
  let bytes: Promise<Uint8Array> | undefined;
  const read = async () => new Uint8Array(await file.arrayBuffer());
  return { name: file.name.normalize("NFC"), size: file.size, bytes: () => (bytes ??= read()) };
}

function isCopy(file: Dropped, other: Dropped): Promise<boolean> {
  return Promise.all([file.bytes(), other.bytes()]).then(
    ([own, others]) => own.every((byte, i) => byte === others[i]),
    () => false,
  );
}

export function isBroken({ sources }: Dropped): boolean {
  return sources?.some(({ failure }) => failure !== undefined) ?? false;
}

export class Pile {
  files: Dropped[] = [];
  /** The names of the copies in the last drop. */
  repeats: string[] = [];
  #adding = Promise.resolve();

  /** One drop at a time, or two quick ones of the same file would both be new. */
  add(files: File[]): Promise<void> {
    this.#adding = this.#adding.then(() => this.#add(files.map(dropped)));
    return this.#adding;
  }

  async #add(files: Dropped[]): Promise<void> {
    const names = new Set(files.map(({ name }) => name));
    // A file that could not be read is dropped again because it has been mended.
    this.files = this.files.filter((file) => !(isBroken(file) && names.has(file.name)));
    this.repeats = [];
    for (const file of files) {
      let isNew = true;
      for (const other of this.files.filter(({ size }) => size === file.size)) isNew &&= !(await isCopy(file, other));
      if (isNew) this.files.push(file);
      else this.repeats.push(file.name);
    }
  }

  remove(files: Dropped[]): void {
    const removed = new Set(files);
    this.files = this.files.filter((file) => !removed.has(file));
    this.repeats = [];
  }
}
