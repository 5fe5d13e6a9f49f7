import { useEffect, useState } from "react";
import { messageOf } from "../../core/result.ts";
import type { Device } from "../device.ts";
import { type Progress, type Reviewer, trackProgress } from "../practice/progress.ts";

/** A person's progress in every game. It fills in as their matches are reviewed, until the screen goes. */
export function useProgress(
  device: Device,
  name: string | undefined,
  review?: Reviewer,
): { progress?: Progress; failure?: string } {
  const [state, setState] = useState<{ progress?: Progress; failure?: string }>({});
  useEffect(() => {
    let isWanted = true;
    const track = async (): Promise<void> => {
      for await (const progress of trackProgress(device, { games: device.games, name }, review)) {
        if (!isWanted) return;
        setState({ progress });
      }
    };
    track().catch((error: unknown) => isWanted && setState({ failure: messageOf(error) }));
    return () => {
      isWanted = false;
    };
  }, [device, name, review]);
  return state;
}
