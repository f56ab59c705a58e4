import type { JSX } from 'preact';
import type { CallState } from '../api/use-call.ts';
import { Problem } from './problem.tsx';

interface Props<Value> {
  call: CallState<Value>;
  /** As in "Loading spots". */
  what: string;
  children: (value: Value) => JSX.Element;
}

/** A call's answer, its error, or word that it is on its way. */
export function Loaded<Value>({ call, what, children }: Props<Value>): JSX.Element {
  if (call.error) return <Problem error={call.error} />;
  if (call.value) return children(call.value);
  return (
    <p class="loading" role="status">
      Loading {what}…
    </p>
  );
}
