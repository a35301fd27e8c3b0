// The static program for Linux on x86-64.
import { testArchive, testStaticProgram } from "./archives.js";
import { testSameResults } from "./same-results.js";
import { Archive } from "./support.js";

const archive = new Archive("linux-x86_64");
testArchive(archive, archive.withLibrary("library-port"));
testStaticProgram(archive);
testSameResults(archive);
