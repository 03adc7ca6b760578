import {
  LIMITS,
  libraryOrderSchema,
  librarySchema,
  refuse,
  savedChallengeId,
  savedChallengeSchema,
} from "@rollward/protocol";
import { z } from "zod";
import { answers, BY_DEVICE, NO_CONTENT } from "../openapi";
import type { App, Services } from "../services";

const ABOUT = { tags: ["Library"], security: BY_DEVICE };
const params = z.object({ id: savedChallengeId });

const NOT_SAVED = refuse("not-found", "That challenge is not in your library.");
const FULL = refuse("full", "Your library is full. Export and delete a few challenges first.");

/** A DM's saved challenges. They belong to the device, so they serve all of its tables. */
export function libraryRoutes(app: App, { store, guards }: Services): void {
  app.get(
    "/library",
    {
      schema: {
        ...ABOUT,
        operationId: "listLibrary",
        summary: "List this device's saved challenges",
        response: answers(200, librarySchema),
      },
    },
    async (request, reply) => {
      const entries = await store.listLibrary(guards.keepDevice(request, reply));
      return {
        challenges: entries.map((it) => ({ ...it, updatedAt: it.updatedAt.toISOString() })),
      };
    },
  );

  app.put(
    "/library",
    {
      schema: {
        ...ABOUT,
        operationId: "orderLibrary",
        summary: "Reorder them",
        body: libraryOrderSchema,
        response: answers(204, NO_CONTENT),
      },
    },
    async (request, reply) => {
      await store.orderLibrary(guards.keepDevice(request, reply), request.body.order);
      reply.code(204);
    },
  );

  app.get(
    "/library/:id",
    {
      schema: {
        ...ABOUT,
        operationId: "readSavedChallenge",
        summary: "Read one",
        params,
        response: answers(200, savedChallengeSchema),
      },
    },
    async (request, reply) => {
      const saved = await store.readDraft(guards.keepDevice(request, reply), request.params.id);
      return saved ? { title: saved.title, draft: saved.draft } : NOT_SAVED;
    },
  );

  app.put(
    "/library/:id",
    {
      schema: {
        ...ABOUT,
        operationId: "saveChallenge",
        summary: "Save one, finished or not",
        params,
        body: savedChallengeSchema,
        response: answers(204, NO_CONTENT),
      },
    },
    async (request, reply) => {
      const { id } = request.params;
      const device = guards.keepDevice(request, reply);
      const others = (await store.listLibrary(device)).filter((entry) => entry.id !== id);
      if (others.length >= LIMITS.library) return FULL;
      await store.saveDraft(device, { id, ...request.body });
      reply.code(204);
    },
  );

  app.delete(
    "/library/:id",
    {
      schema: {
        ...ABOUT,
        operationId: "deleteSavedChallenge",
        summary: "Delete one",
        params,
        response: answers(204, NO_CONTENT),
      },
    },
    async (request, reply) => {
      await store.deleteDraft(guards.keepDevice(request, reply), request.params.id);
      reply.code(204);
    },
  );
}
