import type { ReactNode } from "react";
import { Stack } from "../../ui/layout";
import { Hint } from "../../ui/text";

interface SettingProps {
  title: string;
  about: string;
  children: ReactNode;
}

export function Setting({ title, about, children }: SettingProps): ReactNode {
  return (
    <Stack as="section" gap={2}>
      <h3>{title}</h3>
      <Hint>{about}</Hint>
      {children}
    </Stack>
  );
}
