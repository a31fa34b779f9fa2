// Importing this defines every element.
import "./exercise/exercise";
import "./plane/plane";
