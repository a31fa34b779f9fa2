import { define } from "./base/widget";
import { PlaneWidget } from "./plane/plane";

define("guidance-plane", PlaneWidget);
