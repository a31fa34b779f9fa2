import { galleryIn } from "text:gallery";
import type { Exhibit, Showing } from "../../engine/gallery";
import { REMEDY_NAMES } from "../../engine/remedies";
import type { Scene } from "../../engine/scene";
import type { gallery } from "../../text/en/gallery";
import type { labels as Labels } from "../../text/en/labels";
import { colours, garments } from "../../text/en/wardrobe";
import type { Language } from "../../text/language";
import { fixed, percent, short } from "../../text/numbers";
import { type Common, inOwnWords } from "../base/prompts";

/** How the gallery speaks of its scenes, pictures and figures. */
export class Wording {
  readonly text: typeof gallery;

  constructor(
    private readonly language: Language,
    readonly common: Common,
    private readonly labels: typeof Labels,
    /** Whether the judge's findings are shown. */
    readonly isJudged: boolean,
  ) {
    this.text = galleryIn(language);
  }

  readonly prompt = (words: string): string => inOwnWords(words, this.language, "wardrobe");

  /** The engine's words as one phrase, such as "red/blue coat". */
  #phrase(words: string[]): string {
    const ofKind = (kind: object) =>
      words
        .filter((word) => word in kind)
        .map(this.prompt)
        .join("/");
    return `${ofKind(colours)} ${ofKind(garments)}`.trim();
  }

  /** Everything that sets a scene apart but its seeds. */
  caption(scene: Scene): string {
    const { prompt = "", negative = "", scale = 1, perpNeg, sampler } = scene;
    const tidy = (words: string) => this.prompt(words).replace(/\s*,\s*/g, ", ");
    const parts = [
      tidy(prompt) || this.common.none,
      negative && this.common.against(tidy(negative)),
      this.text.scale(short(scale)),
      perpNeg !== undefined && `Perp\u2011Neg ${short(perpNeg)}`,
      ...REMEDY_NAMES.map((name) => scene[name] !== undefined && this.labels[name]),
      sampler && JSON.stringify(sampler).replace(/["{}]/g, "").replace(/[:,]/g, "$& "),
    ];
    return parts.filter(Boolean).join(" · ");
  }

  describe({ seen }: Exhibit, seed: number): string {
    return this.text.seeds(seed, seed) + (this.isJudged ? ` · ${this.text.verdict(this.#phrase(seen))}` : "");
  }

  /** Why the judge marks a picture, if it does. */
  faultOf({ matches, strays, offences }: Exhibit) {
    if (!this.isJudged) return undefined;
    if (!matches) return { sign: "✕", colour: "warning", words: this.#phrase(strays), why: this.text.notAsked };
    if (offences.length === 0) return undefined;
    return { sign: "−", colour: "negative", words: this.#phrase(offences), why: this.text.unwanted };
  }

  figures({ exhibits, variety, clipped, avoided }: Showing): [name: string, value: string][] {
    const { text } = this;
    const share = (holds: (exhibit: Exhibit) => boolean) => text.outOf(exhibits.filter(holds).length, exhibits.length);
    const figures: [string, string][] = [
      [text.match, share(({ matches }) => matches)],
      [text.variety, exhibits.length > 1 ? fixed(variety, 2) : "–"],
      [this.common.clipped, percent(clipped)],
    ];
    const offending = share(({ offences }) => offences.length > 0);
    return avoided.length > 0 ? [...figures, [text.negativeSeen(this.#phrase(avoided)), offending]] : figures;
  }
}
