import type { Walk } from '@forage/api';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useWorkspace } from '../app/context.ts';

/** Returns a function that runs one of the actions as soon as the walk answers the latest request. */
export function useOncePlanned<Name extends string>(
  actions: Record<Name, (walk: Walk) => void>,
): (name: Name) => void {
  const { walk, isCurrent, isLoading } = useWorkspace().plan;
  const [waiting, setWaiting] = useState<Name>();
  useLayoutEffect(() => {
    if (!waiting || isLoading) return;
    setWaiting(undefined);
    if (isCurrent) actions[waiting](walk!);
  }, [waiting, isLoading]);
  return setWaiting;
}
