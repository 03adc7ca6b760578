import { run } from "./shell";

// Loose, so that settings such as DATABASE_URL reach the server.
run("turbo run dev --env-mode=loose");
