import type { Board, Character, Member } from "@rollward/protocol";

/** Those who are neither away nor benched. */
export function playing({ characters, attendance }: Board): Member[] {
  return characters.filter(({ id }) => (attendance[id] ?? "playing") === "playing");
}

export function playingSheets(board: Board): Character[] {
  return playing(board).map(({ sheet }) => sheet);
}
