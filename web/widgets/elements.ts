// Importing this defines every element.
// The two modules' glue is nearly the same, and side by side it compresses as one.
import "glue:checker";
import "glue:sampler";
import "./exercise/exercise";
import "figures:defined";
import { courses } from "../engine/courses";
import { followPhrases } from "./base/phrases";

// Now, so that the package's own script stays the page's first course if another's comes after it.
courses();
followPhrases();
