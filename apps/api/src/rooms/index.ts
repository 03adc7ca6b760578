export { createRooms } from "./rooms";
export { decodeRow } from "./stored";
export type { Credential, Room, Rooms } from "./types";
