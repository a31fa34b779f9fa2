// Importing this defines every element.
import "./exercise/exercise";
import "./plane/plane";
import "./density/density";
import "./line/line";
import "./settings/settings";
import "./shop/shop";
