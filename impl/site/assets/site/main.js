// The script of every page of the site but the replays.
import { startFilter } from "./filter.js";
import { colourListing } from "./listing.js";

startFilter();
colourListing();
