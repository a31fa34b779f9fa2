import type { Gallery, Score } from "./api";
import { finish, type Job } from "./job";
import { type MarkedPicture, type PictureBindings, PictureEngine, unmarked } from "./pictures";
import type { Request } from "./request";
import { LIMITS, type Scene } from "./scene";
import { toTheEnd, using, type Work } from "./work";

/** A picture, with what the judge makes of it. */
export interface Exhibit {
  picture: MarkedPicture;
  /** Its garment and its colour. */
  seen: string[];
  /** Whether that is what the prompt asks for, and if not, which of the two is at odds with it. */
  matches: boolean;
  strays: string[];
  /** If it is what the negative names, the words of the negative that fit. */
  offences: string[];
}

export interface Showing extends Score {
  exhibits: Exhibit[];
  clipped: number;
  calls: number;
  /** Of the real photographs that the prompt describes. */
  real: Score;
  /** The words that the negative names. */
  avoided: string[];
}

interface Hanging extends Work {
  advance(picture: number, steps: number): number;
  exhibit(): Exhibit;
  score(): Score;
  real(): Score;
}

export interface GalleryBindings extends PictureBindings {
  Gallery: new (request: Request) => Hanging;
  wordsIn(request: Request): string[];
}

export interface GalleryWatch {
  /** The picture to begin with. The rest follow in turn. */
  first?: number;
  onExhibit?: (index: number, exhibit: Exhibit) => void;
}

/** The engine of a model that comes with a judge. */
export class GalleryEngine extends PictureEngine<GalleryBindings> {
  readonly #words = new Map<string, string[]>();

  /** The words that a prompt asks for, by their first spellings. None if it cannot be read. */
  wordsIn(prompt: string): string[] {
    if (this.#words.size > 100) this.#words.clear();
    const words =
      this.#words.get(prompt) ?? this.bindings.wordsIn(this.request({ prompt: prompt.slice(0, LIMITS.promptLength) }));
    this.#words.set(prompt, words);
    return words;
  }

  gallery(scene: Scene = {}): Gallery {
    const { exhibits, real: _, avoided: __, ...figures } = finish(this.watchGallery(scene));
    return { pictures: exhibits.map(({ picture }) => unmarked(picture)), ...figures };
  }

  watchGallery(scene: Scene, { first = 0, onExhibit }: GalleryWatch = {}): Job<Showing> {
    const request = this.request(scene, "gallery");
    const { count } = request;
    const avoided = this.wordsIn(request.negative);
    return using(
      () => new this.bindings.Gallery(request),
      function* (gallery) {
        const exhibits = new Array<Exhibit>(count);
        for (let turn = 0; turn < count; turn++) {
          const index = (first + turn) % count;
          const exhibit = yield* toTheEnd(
            () => gallery.advance(index, 1),
            () => gallery.exhibit(),
          );
          exhibits[index] = exhibit;
          onExhibit?.(index, exhibit);
        }
        const clipped = exhibits.reduce((sum, { picture }) => sum + picture.clipped, 0) / count;
        return {
          exhibits,
          ...gallery.score(),
          clipped,
          calls: exhibits[0]?.picture.calls ?? 0,
          real: gallery.real(),
          avoided,
        };
      },
    );
  }
}
