export { type Imported, importCharacter } from "./import-character";
