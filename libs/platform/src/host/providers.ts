import type { ForageError } from '@forage/api';
// Nest's providers, typed: a dependency that is missing, swapped or of another type does not compile.
import type { FactoryProvider, InjectionToken } from '@nestjs/common';
import type { Logger } from '../logger.ts';
import { repeat } from '../repeat.ts';
import type { PlatformConfig } from '../settings.ts';

/** Hears of work in the background. A server logs it, and a command tells the person at its terminal. */
export interface HostObserver {
  onProgress: (line: string) => void;
  /** An outage has paused some work. */
  onOutage?: (error: ForageError) => void;
}

/** Names what can be injected: a class, or a value that was given a token. */
export type Token<Value> = { prototype: Value } | (symbol & { readonly injects: Value });

export type ValueOf<Of> = Of extends { injects: infer Value }
  ? Value
  : Of extends { prototype: infer Value }
    ? Value
    : never;

/** A token for each parameter. */
type TokensOf<Parameters extends unknown[]> = NoInfer<{
  [Index in keyof Parameters]: Token<Parameters[Index]>;
}>;

export function token<Value>(description: string): symbol & { readonly injects: Value } {
  return Symbol(description) as symbol & { injects: Value };
}

export const CONFIG = token<PlatformConfig>('config');
export const LOGGER = token<Logger>('logger');
export const OBSERVER = token<HostObserver>('observer');
/** Tells whether this process is the only one that could answer from its store. */
export const IS_ALONE = token<() => boolean>('is alone');

export function provideFrom<Value, Dependencies extends unknown[]>(
  provided: Token<Value>,
  inject: { [Index in keyof Dependencies]: Token<Dependencies[Index]> },
  useFactory: (...dependencies: Dependencies) => NoInfer<Value | Promise<Value>>,
): FactoryProvider {
  return {
    provide: provided as InjectionToken,
    inject: inject as InjectionToken[],
    useFactory: useFactory as (...dependencies: unknown[]) => unknown,
  };
}

/** Provides a plain class, which then needs no import from Nest. Nest still calls its lifecycle hooks. */
export function provide<Dependencies extends unknown[]>(
  type: new (...dependencies: Dependencies) => object,
  inject: TokensOf<Dependencies>,
): FactoryProvider {
  return provideFrom<object, Dependencies>(type, inject, (...dependencies) => new type(...dependencies));
}

export interface Loop {
  /** Before each run. */
  pauseMs: number | (() => number);
  run(): Promise<unknown>;
}

/**
 * Runs a task again and again for as long as its host does.
 * @param failure What the log says when a run fails.
 */
export function provideLoop<Dependencies extends unknown[]>(
  failure: string,
  inject: { [Index in keyof Dependencies]: Token<Dependencies[Index]> },
  loopOf: (...dependencies: Dependencies) => Loop,
): FactoryProvider {
  return provideFrom<object, [Logger, ...Dependencies]>(
    token(failure),
    [LOGGER, ...inject] as never,
    (logger, ...dependencies) => {
      const loop = loopOf(...dependencies);
      let stop: (() => Promise<void>) | undefined;
      return {
        onApplicationBootstrap(): void {
          stop = repeat(
            loop.pauseMs,
            () => loop.run(),
            (error) => logger.warn({ err: error }, failure),
          );
        },
        onModuleDestroy: () => stop?.(),
      };
    },
  );
}
