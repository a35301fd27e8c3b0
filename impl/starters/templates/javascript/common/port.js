import { serve } from "./adapter.js";
import { Engine } from "./engine.js";

await serve(Engine);
