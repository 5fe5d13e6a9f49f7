/** Asks for a server's password, and shows a dot for each character. */
import { type ReactNode, useState } from "react";
import type { PasswordQuestion } from "../../client/device.ts";
import { wrap } from "../../terminal/text.ts";
import { useKeys } from "../hooks.ts";
import { type Draw, Panel } from "../parts/canvas.tsx";
import { drawLine, type Line, typingKeys } from "../parts/editing.ts";
import { Page } from "../parts/page.tsx";
import { accent, bad, bold } from "../theme.ts";

interface PasswordProps extends PasswordQuestion {
  answer(password: string | undefined): void;
}

export function Password({ text, mistake = "", answer }: PasswordProps): ReactNode {
  const [line, change] = useState<Line>({ text: "", caret: 0 });
  useKeys([
    typingKeys({ label: "write", line, reservedKeys: "", change }),
    line.text !== "" && { keys: ["enter"], label: "continue", run: () => answer(line.text) },
  ]);
  const draw: Draw = ({ width }) => [
    ...wrap(text, width),
    "",
    drawLine({ ...line, text: line.text.replace(/./gu, "●") }, width),
    "",
    ...wrap(mistake, width).map((each) => bold(bad)(each)),
  ];
  return (
    <Page
      title="This server has a password"
      status="Type or paste it, and press Enter."
      leave={{ label: "cancel", run: async () => answer(undefined) }}
    >
      <Panel title="Password" paint={accent} draw={draw} />
    </Page>
  );
}
