import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { Invitation } from './invitation.tsx';
import { SpotWishes } from './spot-wishes.tsx';
import { WalkForm } from './walk-form.tsx';
import { WalkResult } from './walk-result.tsx';

export function WalkPanel(): JSX.Element {
  const { request, walk, isLoading, error } = useWorkspace().plan;
  return (
    <>
      {!request && <Invitation />}
      <WalkForm />
      <SpotWishes />
      {request && (
        <section class="result" aria-label="Your walk" aria-busy={isLoading}>
          {walk && error && <small>This is the last walk that could be planned.</small>}
          {walk && <WalkResult walk={walk} />}
          {!walk && !error && (
            <p class="loading" role="status">
              Loading your walk…
            </p>
          )}
        </section>
      )}
    </>
  );
}
