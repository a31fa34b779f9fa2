// Importing this defines every element.
import "./exercise/exercise";
import "./plane/plane";
import "./density/density";
import "./line/line";
import "./shop/shop";
import "./picture/picture";
import "./gallery/gallery";
import "./settings/settings";
import "./training/distill";
import "./training/training";
