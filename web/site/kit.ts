// The scripts that come ready in the package, so that building a course needs no compiler and no bundler.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** Names within a site's assets folder, from scripts/kit.mjs. */
export interface Assets {
  lesson: string;
  /** That script and what it needs at once, so that it all loads in one round trip. */
  preload: string[];
  /** What else each widget needs, its engine included. */
  widgets: Record<string, string[]>;
  /** All that a lesson may come to need. */
  forLessons: string[];
  grade: string;
  /** What the grading page loads with its first file. */
  report: string;
  embed: string;
  watch: string;
  wardrobe: string;
}

export class Kit {
  readonly assets: Assets;

  constructor(private readonly dist: string) {
    this.assets = JSON.parse(this.read("kit/assets.json").toString());
  }

  sizeOf(asset: string): number {
    return statSync(join(this.dist, "kit/assets", asset)).size;
  }

  read(path: string): Buffer {
    return readFileSync(join(this.dist, path));
  }
}
