import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { Button } from "../ui/button";
import { Notice } from "../ui/card";
import { Hint } from "../ui/text";

/** A panel whose code is fetched when first shown. React's `lazy` would fail the page if offline. */
export function lazyPanel<Props extends object>(
  fetchPanel: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Panel: ComponentType<Props> | undefined;

  return function LazyPanel(props: Props): ReactNode {
    const [state, setState] = useState<"fetching" | "fetched" | "failed">("fetching");
    useEffect(() => {
      if (state !== "fetching") return;
      fetchPanel().then(
        (fetched) => {
          Panel = fetched;
          setState("fetched");
        },
        () => setState("failed"),
      );
    }, [state]);

    if (Panel) return <Panel {...props} />;
    if (state !== "failed") return <Hint role="status">Opening…</Hint>;
    return (
      <Notice tone="bad">
        <p>This cannot open while you are offline.</p>
        <Button onClick={() => setState("fetching")}>Try again</Button>
      </Notice>
    );
  };
}
