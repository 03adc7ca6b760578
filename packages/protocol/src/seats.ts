/** `dm`, `display`, or the id of the character that a player plays. */
export type Seat = string;

export const DM: Seat = "dm";
export const DISPLAY: Seat = "display";

/** With the device cookie, this header names which of the device's seats is speaking. */
export const SEAT_HEADER = "rollward-seat";
