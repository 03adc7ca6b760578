import { LIMITS } from "@rollward/protocol";
import { refuse } from "@rollward/text/refusals/server";
import { z } from "zod";
import { acceptUploads, Upload, validatorFor } from "../bodies";
import { routeGroup } from "../openapi";
import type { App, Services } from "../services";

/** CPU-heavy routes that need no room. They run in the worker process. */
export async function toolRoutes(app: App, { worker }: Services): Promise<void> {
  const route = routeGroup(app, "Tools");
  const odds = worker.queue("odds", refuse("odds-too-costly"));
  const character = worker.queue("character", refuse("character-file-too-costly"));
  const challenges = worker.queue("challenges", refuse("notes-too-costly"));

  route("POST /odds", {
    operationId: "odds",
    summary: "The odds of a stage for a party",
    config: { rate: "odds", bodyRate: "kilobyte" },
    // Only the size is checked here. A large party takes a while, so the worker checks the rest.
    validatorCompiler: () => validatorFor(z.unknown()),
    handler: ({ body, headers }) =>
      odds(body, Number(headers["content-length"] ?? LIMITS.bodyBytes)),
  });

  await app.register(async (files: App) => {
    acceptUploads(files);
    const fileRoute = routeGroup(files, "Tools");
    fileRoute("POST /characters/import", {
      operationId: "importCharacter",
      summary: "Read a character from a file or pasted text",
      bodyLimit: LIMITS.fileBytes,
      config: { rate: "import", bodyRate: "kilobyte" },
      handler: async ({ body, query }) =>
        body instanceof Upload
          ? character({ path: body.path, ...query }, body.bytes)
          : refuse("file-needed"),
    });
    fileRoute("POST /challenges/import", {
      operationId: "importChallenges",
      summary: "Read challenges from a challenge file or from a DM's notes",
      bodyLimit: LIMITS.bodyBytes,
      config: { rate: "import", bodyRate: "kilobyte", stores: true },
      handler: async ({ body, query }) =>
        body instanceof Upload
          ? challenges({ path: body.path, ...query }, body.bytes)
          : refuse("file-needed"),
    });
  });
}
