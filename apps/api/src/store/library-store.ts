import { hash } from "node:crypto";
import type { Database } from "./database";
import { UNUSED_PICTURE } from "./picture-store";
import { DRAFT_FORMAT, type LibraryStore, type LibrarySummary } from "./store";

const MAX_DELETED = 1_000;
const NO_TEXT = hash("sha256", "");
const ENTRY = { id: true, title: true, format: true, updatedAt: true } as const;

const SUMMARIES = `
  SELECT library AS id, coalesce(titles, '{}') AS titles, coalesce(challenges, 0) AS challenges,
    coalesce(pictures, 0) AS pictures, greatest(saved, added) AS "lastUsedAt",
    (coalesce(written, 0) + coalesce(pictured, 0))::float8 AS bytes
  FROM (
    SELECT library, max(updated_at) AS saved, sum(octet_length(draft)) AS written,
      (count(*) FILTER (WHERE deleted_at IS NULL))::int AS challenges,
      (array_agg(title ORDER BY position) FILTER (WHERE deleted_at IS NULL))[1:3] AS titles
    FROM drafts GROUP BY library
  ) AS texts FULL JOIN (
    SELECT library, max(added_at) AS added, sum(bytes) AS pictured, count(*)::int AS pictures
    FROM pictures GROUP BY library
  ) AS images USING (library)
  WHERE library <> '' ORDER BY bytes DESC, library`;

export function libraryStore({ prisma, prepare }: Database): LibraryStore {
  const summarize = prepare<LibrarySummary>("summarize-libraries", SUMMARIES);
  const deleteDrafts = prepare("delete-drafts", "DELETE FROM drafts WHERE library = $1");
  const deletePictures = prepare(
    "delete-library-pictures",
    `DELETE FROM pictures WHERE library = $1 AND ${UNUSED_PICTURE}`,
  );

  const listLibrary: LibraryStore["listLibrary"] = (library) =>
    prisma.draft.findMany({
      where: { library, deletedAt: null },
      orderBy: [{ position: "asc" }, { id: "asc" }],
      select: ENTRY,
    });

  const listDeleted: LibraryStore["listDeleted"] = (library) =>
    prisma.draft.findMany({
      where: { library, deletedAt: { not: null } },
      orderBy: [{ deletedAt: "desc" }, { id: "asc" }],
      select: ENTRY,
    });

  const eraseDrafts: LibraryStore["eraseDrafts"] = async (library, ids) => {
    await prisma.draft.deleteMany({ where: { library, id: { in: ids } } });
  };

  return {
    listLibrary,
    listDeleted,
    eraseDrafts,
    summarizeLibraries: () => summarize([]),

    async deleteLibrary(library) {
      await deleteDrafts([library]);
      await deletePictures([library]);
      // Pictures that a table still uses are kept, with no library.
      await prisma.picture.updateMany({ where: { library }, data: { library: "" } });
    },

    readDraft: (library, id) =>
      prisma.draft.findUnique({
        where: { library_id: { library, id }, deletedAt: null },
        select: { title: true, draft: true, format: true },
      }),

    // One statement, so that of two concurrent saves from the same text only one succeeds.
    async saveDraft(library, { id, title, draft }, replaces) {
      // A tab left open must not put its draft in a library that the device has joined since.
      const mayBeNew = replaces === undefined || replaces === NO_TEXT;
      const saved = await prisma.$executeRaw`
        INSERT INTO drafts (library, id, title, draft, format, position, updated_at)
        SELECT ${library}, ${id}, ${title}, ${draft}, ${DRAFT_FORMAT}::int,
          coalesce(max(position), 0) + 1, now()
        FROM drafts WHERE library = ${library}
        HAVING ${mayBeNew}::bool OR bool_or(id = ${id})
        ON CONFLICT (library, id) DO UPDATE
        SET title = excluded.title, draft = excluded.draft, format = excluded.format,
          updated_at = excluded.updated_at, deleted_at = NULL
        WHERE ${replaces === undefined}::bool
          OR drafts.draft = excluded.draft
          OR encode(sha256(convert_to(drafts.draft, 'UTF8')), 'hex') = ${replaces ?? ""}`;
      return saved > 0;
    },

    async deleteDraft(library, id) {
      await prisma.draft.updateMany({
        where: { library, id, deletedAt: null },
        data: { deletedAt: new Date() },
      });
      const oldest = (await listDeleted(library)).slice(MAX_DELETED).map((it) => it.id);
      if (oldest.length > 0) await eraseDrafts(library, oldest);
    },

    async restoreDraft(library, id) {
      const where = { library, id };
      return (await prisma.draft.updateMany({ where, data: { deletedAt: null } })).count > 0;
    },

    async orderLibrary(library, ids) {
      const kept = (await listLibrary(library)).map(({ id }) => id);
      const order = [...new Set([...ids, ...kept])];
      await prisma.$executeRaw`
        UPDATE drafts SET position = wanted.position
        FROM unnest(${order}::text[]) WITH ORDINALITY AS wanted (id, position)
        WHERE library = ${library} AND drafts.id = wanted.id`;
    },
  };
}
