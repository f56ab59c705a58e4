// A real Prometheus, set up from a release's ServiceMonitor and PrometheusRule as the operator would.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, GuardedProcess, LOOPBACK } from '@forage/local-cluster';
import { NAMESPACE, selects } from './chart.ts';
import type { Pods } from './pods.ts';

export async function startPrometheus(pods: Pods, folder: string) {
  const { selector, endpoints } = pods.release.all('ServiceMonitor')[0].spec;
  const [{ port: portName, relabelings }] = endpoints;
  const targets = pods.release
    .all('Service')
    .filter(({ metadata }) => selects(selector.matchLabels, metadata.labels))
    .filter(({ spec }) => spec.ports.some(({ name }) => name === portName))
    .map(({ metadata }) => {
      const { pod, address } = pods.resolve(metadata.name, portName);
      const podLabels = Object.entries(pod.labels).map(([name, value]) => [
        `__meta_kubernetes_pod_label_${name.replace(/\W/g, '_')}`,
        value,
      ]);
      return { targets: [address], labels: { namespace: NAMESPACE, ...Object.fromEntries(podLabels) } };
    });
  const relabelConfigs = relabelings.map(({ sourceLabels, targetLabel, ...others }) => ({
    ...others,
    source_labels: sourceLabels,
    target_label: targetLabel,
  }));
  const config = {
    global: { scrape_interval: '2s', evaluation_interval: '2s' },
    rule_files: ['rules.yaml'],
    scrape_configs: [{ job_name: 'monitor', static_configs: targets, relabel_configs: relabelConfigs }],
  };
  writeFileSync(join(folder, 'rules.yaml'), JSON.stringify(pods.release.all('PrometheusRule')[0].spec));
  writeFileSync(join(folder, 'prometheus.yaml'), JSON.stringify(config));

  const address = `${LOOPBACK}:${await freePort()}`;
  const server = new GuardedProcess([
    'prometheus',
    `--config.file=${join(folder, 'prometheus.yaml')}`,
    `--storage.tsdb.path=${join(folder, 'prometheus')}`,
    `--web.listen-address=${address}`,
  ]);
  await server.printed(/Server is ready/);
  return {
    /** The labels of each series in the answer. */
    async query(query: string): Promise<Record<string, string>[]> {
      const response = await fetch(
        `http://${address}/api/v1/query?${String(new URLSearchParams({ query }))}`,
      );
      const { data, error } = await response.json();
      if (error) throw new Error(`${query}: ${error}`);
      return data.result.map(({ metric }) => metric);
    },
    stop: () => server.stop('SIGKILL'),
  };
}
