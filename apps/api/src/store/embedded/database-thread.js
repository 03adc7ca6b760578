// A thread cannot start from TypeScript. The build puts the bundled thread.ts in this file's place.
import { register } from "tsx/esm/api";

register();
await import("./thread.ts");
