// The script of the one-file edition. The language is settled before any element starts.
import "./unpack";
import "../../widgets/elements";
import { enliven, showProgress } from "./reading";

enliven();
void showProgress();
