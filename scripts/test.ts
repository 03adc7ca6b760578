import { findChrome } from "./chrome";
import { run } from "./shell";

const CHECKS = "lint typecheck check:scripts check:unused check:messages check:migrations";

run(`turbo run build ${CHECKS} --output-logs=errors-only`);
run("vitest run");
run("playwright test", { CHROME_PATH: findChrome() });
