// The script of the one-file edition.
import "../../widgets/elements";
import { enliven, showProgress } from "./reading";

enliven();
void showProgress();
