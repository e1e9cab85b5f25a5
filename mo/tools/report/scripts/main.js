// Starts the page. The header comes first, since its height decides how much of the drawing is in sight.

import { startExplorer } from "explorer";
import { showSummary } from "summary";

showSummary();
startExplorer();
