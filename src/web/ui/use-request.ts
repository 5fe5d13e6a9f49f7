import { useState } from "react";
import type { Result } from "../../core/result.ts";

export interface FormRequest {
  /** Why the last request was refused. */
  readonly refusal: string | undefined;
  /** Does nothing while a request is under way, or after one has succeeded. */
  send<Value>(request: () => Promise<Result<Value>>, onSuccess: (value: Value) => unknown): Promise<void>;
}

/** For a form that goes away once the server has accepted its request. */
export function useRequest(): FormRequest {
  const [{ isBusy, refusal }, setState] = useState<{ isBusy?: boolean; refusal?: string }>({});
  return {
    refusal,
    async send(request, onSuccess) {
      if (isBusy) return;
      setState({ isBusy: true });
      const result = await request();
      if (result.ok) await onSuccess(result.value);
      else setState({ refusal: result.message });
    },
  };
}
