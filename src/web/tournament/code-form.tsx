import { type ReactNode, useState } from "react";
import { refuse } from "../../core/result.ts";
import { isServerAvailable, SERVER } from "../online/server.ts";
import { go, href } from "../routes.ts";
import { NOT_LOADED } from "../ui/deferred.tsx";
import { useSignal } from "../ui/signal.ts";
import { useRequest } from "../ui/use-request.ts";

/** For somebody who cannot scan the projector's QR code. */
export function CodeForm(): ReactNode {
  const [code, setCode] = useState("");
  const { refusal, send } = useRequest();
  if (!useSignal(isServerAvailable)) return null;
  return (
    <form
      className="field code-form"
      onSubmit={(event) => {
        event.preventDefault();
        void send(
          () =>
            import("../../client/tournament/find-by-code.ts").then(
              ({ findByCode }) => findByCode(SERVER, code),
              () => refuse("unreachable", NOT_LOADED),
            ),
          ({ id }) => go(href("t", id)),
        );
      }}
    >
      <div className="stepper">
        <input
          type="text"
          aria-label="Tournament code"
          placeholder="Tournament code"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
        <button type="submit">Go</button>
      </div>
      <p role="status" className="refusal">
        {refusal}
      </p>
    </form>
  );
}
