export { importCharacter } from "./import-character";
