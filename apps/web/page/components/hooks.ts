import { useEffect, useState } from "preact/hooks";

/** The latest answer to a question, which is asked again and again while the component is shown. */
export function usePolled<Answer>(
  ask: () => Promise<Answer>,
  milliseconds: number,
  subject: unknown[],
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let isWanted = true;
    const poll = async () => {
      if (!isWanted) return;
      const next = await ask();
      if (isWanted) setAnswer(next);
      if (Number.isFinite(milliseconds)) setTimeout(() => void poll(), milliseconds);
    };
    setAnswer(undefined);
    void poll();
    return () => (isWanted = false);
  }, subject);
  return answer;
}
