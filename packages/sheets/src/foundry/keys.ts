import { aptitudeNamed } from "../names";
import { excerpt } from "../unreadable";

export const SKILL_NAMES = new Map(
  Object.entries({
    acr: "Acrobatics",
    ani: "Animal Handling",
    arc: "Arcana",
    ath: "Athletics",
    dec: "Deception",
    his: "History",
    ins: "Insight",
    inv: "Investigation",
    itm: "Intimidation",
    med: "Medicine",
    nat: "Nature",
    per: "Persuasion",
    prc: "Perception",
    prf: "Performance",
    rel: "Religion",
    slt: "Sleight of Hand",
    ste: "Stealth",
    sur: "Survival",
  }),
);

/** The tools whose key is not the first word of their name. */
const TOOL_NAMES = new Map(
  Object.entries({
    air: "Air Vehicles",
    art: "Artisan's Tools",
    card: "Playing Cards",
    chess: "Dragonchess Set",
    disg: "Disguise Kit",
    forg: "Forgery Kit",
    game: "Gaming Set",
    herb: "Herbalism Kit",
    music: "Musical Instrument",
    navg: "Navigator's Tools",
    pois: "Poisoner's Kit",
    space: "Space Vehicles",
    thief: "Thieves' Tools",
    vehicle: "Vehicles",
  }),
);

export function toolName(key: string): string {
  const spellings = ["", "tools", "supplies", "utensils", "set", "vehicles"];
  const standard = spellings.flatMap((noun) => aptitudeNamed(key + noun) ?? []);
  return TOOL_NAMES.get(key) ?? standard[0]?.name ?? excerpt(key);
}
