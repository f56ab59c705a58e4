// The chart against a real kube-apiserver, in namespaces that enforce restricted Pod Security.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { startApiServer } from './support/api-server.ts';
import { CHART, ENDPOINTS, template } from './support/chart.ts';
import { hasTools } from './support/tools.ts';

const EVERYTHING = parse(readFileSync(new URL('everything.yaml', import.meta.url), 'utf8'));
/** Helm waits for the job of `apply`, and nothing here runs a pod. So that job is only validated. */
const INSTALLABLE = { ...EVERYTHING, apply: {} };

/** A definition that takes any fields, since the operators' own are not at hand. */
function standIn(group: string, name: string, kind: string) {
  const [singular, schema] = [
    kind.toLowerCase(),
    { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
  ];
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${singular}s.${group}` },
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind, plural: `${singular}s` },
      versions: [{ name, served: true, storage: true, schema: { openAPIV3Schema: schema } }],
    },
  };
}

describe.runIf(hasTools('etcd', 'kube-apiserver', 'kubectl', 'helm'))('the chart on Kubernetes', () => {
  let cluster: Awaited<ReturnType<typeof startApiServer>>;
  const create = (...items: object[]) =>
    cluster.command('kubectl create -f -', { apiVersion: 'v1', kind: 'List', items });

  beforeAll(async () => {
    cluster = await startApiServer();
    await create(
      standIn('monitoring.coreos.com', 'v1', 'ServiceMonitor'),
      standIn('monitoring.coreos.com', 'v1', 'PrometheusRule'),
      standIn('keda.sh', 'v1alpha1', 'ScaledObject'),
      standIn('keda.sh', 'v1alpha1', 'TriggerAuthentication'),
    );
    await cluster.command('kubectl wait --for=condition=Established --timeout=120s crd --all');
  });
  afterAll(() => cluster?.stop());

  async function restrictedNamespace(namespace: string) {
    const labels = {
      'pod-security.kubernetes.io/enforce': 'restricted',
      'pod-security.kubernetes.io/warn': 'restricted',
    };
    await create(
      { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace, labels } },
      { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'default', namespace } },
    );
    const command = (line: string, input?: object | string) =>
      cluster.command(`${line} -n ${namespace}`, input);
    return {
      command,
      get: async (what: string) => JSON.parse(await command(`kubectl get ${what} -o json`)),
      /** Helm would let a misspelled field pass, and only warn of a Deployment that breaks Pod Security. */
      validate: async (values: object) =>
        command(
          'kubectl create --dry-run=server --warnings-as-errors -f -',
          await template(values, namespace),
        ),
      install: (values: object) => command(`helm upgrade --install forage ${CHART} --values -`, values),
    };
  }

  test('the trial installs, and its secrets survive an upgrade and a rollback', async () => {
    const { validate, install, get, command } = await restrictedNamespace('trial');
    const trial = { trial: { enabled: true } };
    await validate(trial);
    expect(await install(trial)).toContain('kubectl port-forward -n trial service/forage ');
    const secrets = async () =>
      (await get('secret forage-tokens forage-mongodb')).items.map(({ data }) => data);
    const [tokens, mongodb] = await secrets();

    // An operator adds a caller.
    tokens.tokens = btoa(`${atob(tokens.tokens)}shop:read:0123456789abcdef0123\n`);
    await command(`kubectl patch secret forage-tokens --patch ${JSON.stringify({ data: tokens })}`);
    await install({ ...trial, image: { tag: 'next' } });
    expect(await secrets()).toEqual([tokens, mongodb]);
    expect((await get('deployment forage-planner')).spec.template.spec.containers[0].image).toBe(
      'forage:next',
    );
    await command('helm rollback forage 1');
    expect(await secrets()).toEqual([tokens, mongodb]);
  });

  test('the defaults install, upgrade to everything on, and roll back', async () => {
    const { validate, install, get, command } = await restrictedNamespace('production');
    await Promise.all([validate(ENDPOINTS), validate(EVERYTHING)]);
    await install(ENDPOINTS);
    await install(INSTALLABLE);
    const extras = 'ingress,scaledobject,servicemonitor,prometheusrule';
    expect((await get(extras)).items).toHaveLength(8);
    await command('helm rollback forage 1');
    expect((await get(extras)).items).toEqual([]);
  });

  test('everything on installs at once, and upgrades', async () => {
    const { install, get } = await restrictedNamespace('everything');
    await install(INSTALLABLE);
    await install({ ...INSTALLABLE, services: { gateway: { replicas: 5 } } });
    expect((await get('deployment forage-gateway')).spec.replicas).toBe(5);
  });

  test('these checks do refuse a pod that runs as root, and a misspelled field', async () => {
    const { validate } = await restrictedNamespace('refusing');
    await expect(validate({ ...ENDPOINTS, podSecurityContext: { runAsUser: 0 } })).rejects.toThrow(
      'PodSecurity',
    );
    await expect(validate({ ...ENDPOINTS, podSecurityContext: { runAsUsr: 1 } })).rejects.toThrow(
      'unknown field',
    );
  });
});
