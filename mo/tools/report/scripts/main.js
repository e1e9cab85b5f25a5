// Starts the page. The header comes first, since its height decides how much of the drawing is in sight.

import { byId, fill } from "dom";
import { startExplorer } from "explorer";
import { layerCounts, steps } from "summary/counts";
import { showHeader } from "summary/header";
import { verification } from "summary/verification";
import { weights } from "summary/weights";

showHeader();
fill(byId("layers"), {}, layerCounts());
fill(byId("passes"), {}, steps());
fill(byId("verification"), {}, verification());
fill(byId("weights"), {}, weights());
startExplorer();
