import { type ComponentType, createContext, type ReactNode, use, useState } from "react";
import { toast } from "../ui/toast";

export interface SheetProps {
  onClose: () => void;
  /** Leaves the seat for the door. */
  onStandUp: () => void;
}

type Sheet = ComponentType<SheetProps>;

/** Nothing here is needed for the first screen, so each is fetched when it is asked for. */
const SHEETS = {
  boost: async (): Promise<Sheet> => (await import("./sheets/boost-sheet")).BoostSheet,
  effect: async (): Promise<Sheet> => (await import("./sheets/effect-sheet")).EffectSheet,
  help: async (): Promise<Sheet> => (await import("./sheets/help-sheet")).HelpSheet,
  spell: async (): Promise<Sheet> => (await import("./sheets/spell-sheet")).SpellSheet,
  log: async (): Promise<Sheet> => (await import("./sheets/log-sheet")).LogSheet,
  menu: async (): Promise<Sheet> => (await import("./sheets/menu-sheet")).MenuSheet,
};

const OpenSheet = createContext<(name: keyof typeof SHEETS) => void>(() => {});

export function useOpenSheet(): (name: keyof typeof SHEETS) => void {
  return use(OpenSheet);
}

/** Shows one bottom sheet at a time over its children. */
export function SheetHost({
  onStandUp,
  children,
}: Pick<SheetProps, "onStandUp"> & { children: ReactNode }): ReactNode {
  const [shown, setShown] = useState<{ Sheet: Sheet }>();

  function open(name: keyof typeof SHEETS): void {
    SHEETS[name]().then(
      (Sheet) => setShown({ Sheet }),
      () => toast("That cannot open while you are offline.", "bad"),
    );
  }

  return (
    <OpenSheet value={open}>
      {children}
      {shown && <shown.Sheet onClose={() => setShown(undefined)} onStandUp={onStandUp} />}
    </OpenSheet>
  );
}
