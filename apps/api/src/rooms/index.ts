export { createRooms } from "./rooms";
export { decodeRow } from "./stored";
export type { Accepted, Credential, Room, RoomId, Rooms } from "./types";
