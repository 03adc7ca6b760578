import { Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "../../ui/card";
import { Row } from "../../ui/layout";
import { OrderButton } from "../buttons";
import { useDashboard } from "../use-dashboard";

/** These have no key: a seat should not change hands on a press meant for a check. */
export function Claims(): ReactNode {
  const { view, presence, nameOf } = useDashboard();
  return view.claims?.map(({ id, characterId }) => (
    <Notice key={id} role="status" tone="magic">
      <Row wrap>
        <Smartphone />
        <p style={{ flex: "1 1 12rem" }}>
          A new device says it is <strong>{nameOf(characterId)}</strong>.{" "}
          {presence[characterId] && "They are also online on another, so ask first."}
        </p>
        <OrderButton size="small" order={{ type: "claim.resolve", claimId: id, approve: true }}>
          Let them in
        </OrderButton>
        <OrderButton
          size="small"
          variant="ghost"
          order={{ type: "claim.resolve", claimId: id, approve: false }}
        >
          Turn away
        </OrderButton>
      </Row>
    </Notice>
  ));
}
