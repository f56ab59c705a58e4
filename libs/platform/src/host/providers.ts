import type { FactoryProvider, InjectionToken } from '@nestjs/common';

/** Injects the `PlatformConfig`. */
export const CONFIG = Symbol('config');
/** Injects the `Logger`. */
export const LOGGER = Symbol('logger');
/** Injects the `Surroundings`. */
export const SURROUNDINGS = Symbol('surroundings');

/** Provides a plain class, which then needs no import from Nest. Nest still calls its lifecycle hooks. */
export function provide(
  type: new (...dependencies: never[]) => object,
  inject: InjectionToken[],
): FactoryProvider {
  return { provide: type, inject, useFactory: (...dependencies: never[]) => new type(...dependencies) };
}
