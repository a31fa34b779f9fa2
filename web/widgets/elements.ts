// Importing this defines every element.
// The two modules' glue is nearly the same, and side by side it compresses as one.
import "glue:checker";
import "glue:sampler";
import "./exercise/exercise";
import "./plane/plane";
import "./density/density";
import "./line/line";
import "./arrows/arrows";
import "./shop/shop";
import "./picture/picture";
import "./gallery/gallery";
import "./settings/settings";
import "./training/distill";
import "./training/training";
import { courses } from "../engine/courses";
import { followPhrases } from "./base/phrases";

// Now, so that the package's own script stays the page's first course if another's comes after it.
courses();
followPhrases();
