import { type GetGroundRequest, type Ground, GroundServiceDefinition } from '@forage/api';
import { type Call, Serves } from '@forage/platform/host';
import { Grounds } from './grounds.ts';

@Serves(GroundServiceDefinition, [Grounds])
export class GroundController {
  constructor(private readonly grounds: Grounds) {}

  getGround(request: GetGroundRequest, call: Call): Promise<Ground> {
    return this.grounds.get(request, call);
  }
}
