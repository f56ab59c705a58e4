import {
  checkMayNameUser,
  type ListSpotTopicsRequest,
  type ListSpotTopicsResponse,
  type ListTopicsRequest,
  type ListTopicsResponse,
  type MatchTasteRequest,
  ProfilingServiceDefinition,
  type TasteMatch,
} from '@forage/api';
import { type Call, Serves } from '@forage/platform/host';
import { Profiles } from './profiles.ts';

@Serves(ProfilingServiceDefinition, [Profiles])
export class ProfilingController {
  constructor(private readonly profiles: Profiles) {}

  listTopics(request: ListTopicsRequest, call: Call): Promise<ListTopicsResponse> {
    return this.profiles.topics(request, call);
  }

  listSpotTopics(request: ListSpotTopicsRequest, call: Call): Promise<ListSpotTopicsResponse> {
    return this.profiles.spotTopics(request, call);
  }

  matchTaste(request: MatchTasteRequest, call: Call): Promise<TasteMatch> {
    checkMayNameUser(call, request.userId);
    return this.profiles.taste(request, call);
  }
}
