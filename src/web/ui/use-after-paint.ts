import { useEffect, useState } from "react";

/** Follows a value one paint late, so that slow drawing does not hold up an input. Preact's `useDeferredValue` does not defer. */
export function useAfterPaint<Value>(value: Value, initial: Value = value): Value {
  const [painted, setPainted] = useState(initial);
  useEffect(() => setPainted(value), [value]);
  return painted;
}
