import type { Exhibit, Showing } from "../../engine/gallery";
import type { Scene } from "../../engine/scene";
import { gallery as en } from "../../text/en/gallery";
import type { labels as Labels } from "../../text/en/labels";
import { gallery as ko } from "../../text/ko/gallery";
import type { Language } from "../../text/language";
import { fixed, percent, short } from "../../text/numbers";
import { type Common, inOwnWords } from "../base/prompts";
import { REMEDIES } from "../base/remedies";

/** How the gallery speaks of its scenes, pictures and figures. */
export class Wording {
  readonly text: typeof en;

  constructor(
    private readonly language: Language,
    readonly common: Common,
    private readonly labels: typeof Labels,
  ) {
    this.text = { ko, en }[language];
  }

  readonly prompt = (words: string): string => inOwnWords(words, this.language, "wardrobe");

  caption(scene: Scene): string {
    const { prompt = "", negative = "", scale = 1, perpNeg } = scene;
    const parts = [
      this.prompt(prompt) || this.common.none,
      negative && this.common.against(this.prompt(negative)),
      this.common.scale(short(scale)),
      perpNeg !== undefined && "Perp\u2011Neg",
      ...REMEDIES.map((name) => scene[name] !== undefined && this.labels[name]),
    ];
    return parts.filter(Boolean).join(" · ");
  }

  describe({ seen }: Exhibit, seed: number): string {
    return this.text.picture(seed, seen.map(this.prompt).reverse().join(" "));
  }

  /** Why the judge marks a picture, if it does. */
  faultOf({ matches, strays, offences }: Exhibit) {
    const words = (names: string[]) => names.map(this.prompt).reverse().join(" ");
    if (!matches) return { sign: "✕", colour: "warning", words: words(strays), why: this.text.notAsked };
    if (offences.length === 0) return undefined;
    return { sign: "−", colour: "negative", words: words(offences), why: this.text.unwanted };
  }

  figures({ exhibits, variety, clipped }: Showing, { negative }: Scene): [name: string, value: string][] {
    const { text } = this;
    const share = (holds: (exhibit: Exhibit) => boolean) => text.outOf(exhibits.filter(holds).length, exhibits.length);
    const figures: [string, string][] = [
      [text.match, share(({ matches }) => matches)],
      [text.variety, exhibits.length > 1 ? fixed(variety, 2) : "–"],
      [this.common.clipped, percent(clipped)],
    ];
    return negative ? [...figures, [text.negativeSeen, share(({ offences }) => offences.length > 0)]] : figures;
  }
}
