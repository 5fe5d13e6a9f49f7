import { useRef, useState } from "react";

/** State that can also be read between renders, so that keys which arrive together each see the last one's work. */
export function useLatest<Value>(
  initial: () => Value,
): [value: Value, latest: () => Value, set: (next: Value) => void] {
  const [value, setValue] = useState(initial);
  const latest = useRef(value);
  const set = (next: Value): void => {
    latest.current = next;
    setValue(next);
  };
  return [value, () => latest.current, set];
}
