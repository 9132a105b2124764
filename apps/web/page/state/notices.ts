import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** What went wrong. A notice that has one stays until it is closed. */
  cause?: string;
  isGreeting?: boolean;
  action?: { label: string; run: () => void };
}

const millisecondsShown = 9000;

export const unchanged = "That changed nothing.";

export const notice = signal<Notice | null>(null);

export function tell(next: Notice): void {
  if (notice.value?.cause !== undefined && next.cause === undefined) return;
  notice.value = next;
  if (next.cause !== undefined) return;
  setTimeout(() => {
    if (notice.value === next) notice.value = null;
  }, millisecondsShown);
}

/** Does the work, or says why it failed. Resolves to whether it was done. */
export async function attempt(failure: string, work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    // What failed before has now worked.
    if (failure === unchanged && notice.value?.text === failure) notice.value = null;
    return true;
  } catch (fault) {
    tell({ text: failure, cause: fault instanceof Error ? fault.message : String(fault) });
    return false;
  }
}
