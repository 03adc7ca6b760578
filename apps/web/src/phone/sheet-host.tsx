import { createContext, type ReactNode, use, useState } from "react";
import { onDemand } from "../client/on-demand";

export interface SheetProps {
  onClose: () => void;
  /** Leaves the seat for the door. */
  onStandUp: () => void;
}

/** Nothing here is needed for the first screen. */
const SHEETS = {
  boost: onDemand(async () => (await import("./sheets/boost-sheet")).BoostSheet),
  quickBoost: onDemand(async () => (await import("./sheets/boost-sheet")).QuickBoostSheet),
  effect: onDemand(async () => (await import("./sheets/effect-sheet")).EffectSheet),
  help: onDemand(async () => (await import("./sheets/help-sheet")).HelpSheet),
  spell: onDemand(async () => (await import("./sheets/spell-sheet")).SpellSheet),
  log: onDemand(async () => (await import("./sheets/log-sheet")).LogSheet),
  menu: onDemand(async () => (await import("./sheets/menu-sheet")).MenuSheet),
};

type SheetName = keyof typeof SHEETS;

const OpenSheet = createContext<(name: SheetName) => void>(() => {});

export function useOpenSheet(): (name: SheetName) => void {
  return use(OpenSheet);
}

/** Shows one bottom sheet at a time over its children. */
export function SheetHost({
  onStandUp,
  children,
}: Pick<SheetProps, "onStandUp"> & { children: ReactNode }): ReactNode {
  const [shown, show] = useState<SheetName>();
  const Sheet = shown && SHEETS[shown];
  return (
    <OpenSheet value={show}>
      {children}
      {Sheet && <Sheet onClose={() => show(undefined)} onStandUp={onStandUp} />}
    </OpenSheet>
  );
}
