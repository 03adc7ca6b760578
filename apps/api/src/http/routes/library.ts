import { draftId, LIMITS, type Library, type Refusal } from "@rollward/protocol";
import { refuse } from "@rollward/text/refusals/server";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { DRAFT_FORMAT, type LibraryEntry } from "../../store/store";
import { deviceOf } from "../guards/credentials";
import { BY_DEVICE, routeGroup } from "../openapi";
import type { App, Services } from "../services";

const draftParams = z.object({ id: draftId });

function listed(entries: LibraryEntry[]): Library["challenges"] {
  return entries.map((entry) => ({ ...entry, updatedAt: entry.updatedAt.toISOString() }));
}

/** A DM's saved challenges. They belong to no table, so they serve all of that DM's. */
export function libraryRoutes(app: App, { store, guards }: Services): void {
  const route = routeGroup(app, "Library", BY_DEVICE);
  const libraryOf = (request: FastifyRequest, reply: FastifyReply): Promise<string> =>
    store.libraryOf(guards.ensureDevice(request, reply));

  async function wasSignedOut({ headers }: FastifyRequest): Promise<boolean> {
    const device = deviceOf(headers);
    return device !== undefined && store.wasSignedOut(device);
  }

  /** The refusal for a challenge that is not in the caller's library. */
  async function whyMissing(request: FastifyRequest): Promise<Refusal> {
    return (await wasSignedOut(request))
      ? refuse("signed-out-of-library")
      : refuse("unknown-draft");
  }

  async function hasRoomFor(library: string, id: string): Promise<boolean> {
    const entries = await store.listLibrary(library);
    return entries.length < LIMITS.library || entries.some((entry) => entry.id === id);
  }

  route("GET /library", {
    operationId: "listLibrary",
    summary: "List the challenges in this device's library",
    async handler(request, reply) {
      const device = guards.ensureDevice(request, reply);
      const library = await store.libraryOf(device);
      const contents = {
        challenges: listed(await store.listLibrary(library)),
        deleted: listed(await store.listDeleted(library)),
      };
      if (library === device) {
        return { ...contents, signedOut: (await store.wasSignedOut(device)) || undefined };
      }
      const setAside = (await store.listLibrary(device)).length;
      return { ...contents, shared: { devices: await store.countDevices(library), setAside } };
    },
  });

  route("PUT /library", {
    operationId: "orderLibrary",
    summary: "Reorder them",
    async handler(request, reply) {
      await store.orderLibrary(await libraryOf(request, reply), request.body.order);
    },
  });

  route("GET /library/:id", {
    operationId: "readSavedChallenge",
    summary: "Read one",
    params: draftParams,
    async handler(request, reply) {
      const found = await store.readDraft(await libraryOf(request, reply), request.params.id);
      if (!found) return whyMissing(request);
      const { format, title, draft } = found;
      return format > DRAFT_FORMAT ? refuse("draft-too-new") : { title, draft };
    },
  });

  route("PUT /library/:id", {
    operationId: "saveChallenge",
    summary: "Save one, finished or not",
    params: draftParams,
    config: { stores: true },
    async handler(request, reply) {
      const { id } = request.params;
      const { replaces, ...draft } = request.body;
      const library = await libraryOf(request, reply);
      if (!(await hasRoomFor(library, id))) return refuse("library-full");
      if (!(await store.saveDraft(library, { id, ...draft }, replaces))) {
        const isMissing = !(await store.readDraft(library, id));
        return isMissing && (await wasSignedOut(request))
          ? refuse("signed-out-of-library")
          : refuse("draft-changed");
      }
    },
  });

  route("DELETE /library/:id", {
    operationId: "deleteSavedChallenge",
    summary: "Delete one. It can be brought back",
    params: draftParams,
    async handler(request, reply) {
      const { id } = request.params;
      const library = await libraryOf(request, reply);
      const isMissing = !(await store.readDraft(library, id));
      if (isMissing && (await wasSignedOut(request))) return refuse("signed-out-of-library");
      await store.deleteDraft(library, id);
    },
  });

  route("POST /library/:id/restore", {
    operationId: "restoreSavedChallenge",
    summary: "Bring back a deleted one",
    params: draftParams,
    async handler(request, reply) {
      const { id } = request.params;
      const library = await libraryOf(request, reply);
      if (!(await hasRoomFor(library, id))) return refuse("library-full");
      if (!(await store.restoreDraft(library, id))) return whyMissing(request);
    },
  });

  route("POST /library/erase-deleted", {
    operationId: "eraseDeletedChallenges",
    summary: "Erase the deleted ones for good",
    async handler(request, reply) {
      const library = await libraryOf(request, reply);
      const ids = (await store.listDeleted(library)).map(({ id }) => id);
      await store.eraseDrafts(library, ids);
    },
  });
}
