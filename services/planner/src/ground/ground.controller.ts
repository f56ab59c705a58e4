import { type GetGroundRequest, type Ground, GroundServiceDefinition } from '@forage/api';
import { Serves } from '@forage/platform/host';
import { Inject } from '@nestjs/common';
import { Grounds } from './grounds.ts';

@Serves(GroundServiceDefinition)
export class GroundController {
  constructor(@Inject(Grounds) private readonly grounds: Grounds) {}

  getGround(request: GetGroundRequest): Promise<Ground> {
    return this.grounds.get(request);
  }
}
