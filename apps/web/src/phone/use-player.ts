import type { ChallengeView, Declaration, Member } from "@rollward/protocol";
import { aptitudesFor, tableAptitudes } from "@rollward/room";
import type { Aptitude } from "@rollward/rules";
import { type Room, useRoom } from "../client/use-room";

export interface Player extends Room {
  me: Member;
  /** Every skill and tool that this table, or this sheet, adds. */
  custom: readonly Aptitude[];
  declaration?: Declaration;
}

/** The room, as the character that this phone plays. */
export function usePlayer(): Player {
  const room = useRoom();
  const { characters, you, settings, challenge } = room.view;
  const me = characters.find(({ id }) => id === you.seat);
  if (!me) throw new Error("This seat has no character.");
  return {
    ...room,
    me,
    custom: aptitudesFor(me, tableAptitudes(settings, challenge)),
    declaration: challenge?.declarations.find(({ characterId }) => characterId === me.id),
  };
}

export interface InChallenge {
  challenge: ChallengeView;
}
