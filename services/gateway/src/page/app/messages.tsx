import type { JSX } from 'preact';
import { useConnection } from '../api/connection.ts';
import { Message } from '../parts/message.tsx';
import { PlanProblem } from '../walk/plan-problem.tsx';
import { UnmetWishes } from '../walk/unmet-wishes.tsx';
import { useWorkspace } from './context.ts';

/** What must not be missed. It lies outside every panel, so it is always in view. */
export function Messages(): JSX.Element {
  const { plan, own, walking } = useWorkspace();
  const { isOffline } = useConnection();
  const error = !walking && plan.error;
  return (
    <section class="messages" aria-label="Messages">
      {error && <PlanProblem error={error} />}
      {own.problem && <Message key={own.problem} text={own.problem} />}
      {isOffline && !error && <Message text="No connection. You see what is kept on this device." />}
      {plan.isCurrent && !walking && <UnmetWishes walk={plan.walk!} />}
    </section>
  );
}
