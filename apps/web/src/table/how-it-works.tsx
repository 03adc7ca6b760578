"use client";

import type { StageView } from "@rollward/protocol";
import { CircleHelp } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { IconButton } from "../ui/button";

const Primer = lazy(async () => ({ default: (await import("./primer")).Primer }));

/** A button that opens the one-minute rules for this kind of stage. */
export function HowItWorks({ kind }: { kind: StageView["kind"] }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton label="How this works" icon={<CircleHelp />} onClick={() => setOpen(true)} />
      {open && (
        <Suspense>
          <Primer kind={kind} onClose={() => setOpen(false)} />
        </Suspense>
      )}
    </>
  );
}
