import { type ReactNode, useMemo } from "react";
import { encode } from "uqr";

interface QrCodeProps {
  value: string;
  label: string;
  /** Any CSS length. */
  size?: string;
}

/** Dark on white in either theme, since some cameras cannot read the reverse. */
export function QrCode({ value, label, size = "11rem" }: QrCodeProps): ReactNode {
  const { data } = useMemo(() => encode(value, { border: 3 }), [value]);
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${data.length} ${data.length}`}
      shapeRendering="crispEdges"
      style={{ width: size, maxWidth: "100%", borderRadius: "6%", background: "#fff" }}
    >
      <path d={modules.join("")} fill="#14101f" />
    </svg>
  );
}
