import {
  BuildServiceDefinition,
  BuildState,
  GuideServiceDefinition,
  NoticeKind,
  PlannerServiceDefinition,
} from '@forage/api';
import { describe, expect, test } from 'vitest';
import { gridOfWays } from '../../bench/support/ground.ts';
import { buildSite, plantSite, smallSite } from '../support/simulated.ts';
import { useCluster, walkRequest } from './support/cluster.ts';
import { PATIENCE, shared } from './support/servers.ts';

describe.skipIf(!shared)('the places service in a cluster', () => {
  const cluster = useCluster(() => ({}));
  const site = smallSite();
  const siteId = 'park';

  test('a new planner follows the map while it is down, and a build waits for it', async () => {
    const { forage, stack } = cluster;
    const [[places], [planner]] = [stack.replicasOf('places'), stack.replicasOf('planner')];
    const plan = () => forage.to(PlannerServiceDefinition).planWalk(walkRequest(siteId, site.center));
    await plantSite(forage, siteId, site);
    await buildSite(forage, siteId);
    await plan();
    await forage.to(GuideServiceDefinition).setWays({ siteId, ways: { ways: gridOfWays(site.bounds) } });
    const walk = await plan();
    expect(walk.notices.map(({ kind }) => kind)).not.toContain(NoticeKind.STRAIGHT_LINES);

    await Promise.all([places.stop('SIGKILL'), planner.stop('SIGKILL')]);
    await planner.start();
    await expect.poll(plan, PATIENCE).toEqual(walk);

    const builds = forage.to(BuildServiceDefinition);
    const { version } = await builds.createBuild({ siteId });
    await expect.poll(() => cluster.ok('status'), PATIENCE).toMatch(/no probe walk/);
    await places.start();
    await expect
      .poll(async () => (await builds.getBuild({ siteId, version })).state, PATIENCE)
      .toBe(BuildState.PUBLISHED);
    await expect.poll(plan, PATIENCE).toMatchObject({ modelVersion: version, legs: walk.legs });
  });
});
