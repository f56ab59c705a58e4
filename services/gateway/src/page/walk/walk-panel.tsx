import type { Walk } from '@forage/api';
import type { JSX } from 'preact';
import type { CallState } from '../api/use-call.ts';
import { useWorkspace } from '../app/context.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Invitation } from './invitation.tsx';
import { SpotWishes } from './spot-wishes.tsx';
import { WalkForm } from './walk-form.tsx';
import { WalkResult } from './walk-result.tsx';

export function WalkPanel({ call, walks }: { call: CallState<Walk>; walks: Walk[] }): JSX.Element {
  const { wish, walk } = useWorkspace();
  return (
    <>
      <WalkForm />
      <SpotWishes />
      <section class="result" aria-label="Your walk" aria-busy={call.isLoading}>
        {wish.from ? (
          <Loaded call={call} what="your walk">
            {() => <WalkResult walk={walk!} walks={walks} />}
          </Loaded>
        ) : (
          <Invitation />
        )}
      </section>
    </>
  );
}
